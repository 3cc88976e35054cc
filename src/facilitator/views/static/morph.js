// Change the page into the new screen in place. What stays keeps its focus, its typed text and its
// loaded photo, which may not be cached and so would otherwise be fetched again on every move.

export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, template.content);
}

function morphChildren(parent, wanted) {
  let next = parent.firstChild;
  for (const child of [...wanted.childNodes]) {
    const match = child.id ? withId(next, child.id) : next;
    if (!match || match.nodeName !== child.nodeName || match.id !== child.id) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next !== match) next = removed(next);
    next = match.nextSibling;
    morphNode(match, child);
  }
  while (next) next = removed(next);
}

function morphNode(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    const ours = name === "open" || name === "style"; // set by the reader, or by a script here
    if (!ours && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, wanted);
}

function withId(node, id) {
  while (node && node.id !== id) node = node.nextSibling;
  return node;
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
