// Each of these names wherever it is drawn: its size in pixels, and what is wrong with it, if anything.

window.measure = (names, pages) => {
  const escaped = names.toSorted((a, b) => b.length - a.length).map((n) => n.replace(/[.()[\]]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${escaped.join("|")})(?![\\p{L}\\d])`, "gu");
  const boxes = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  };
  // A font's box is higher than its letters.
  const ink = ({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;

  function isCut(element, lines) {
    let scrolls = false; // then it can be brought into view
    for (; element; element = element.parentElement) {
      const { overflowY } = getComputedStyle(element);
      const whole = element === document.documentElement;
      if (!whole && (overflowY === "visible" || element === document.body)) continue;
      scrolls ||= overflowY === "auto" || (whole && location.pathname === "/phone/");
      const frame = whole ? new DOMRect(0, 0, innerWidth, innerHeight) : element.getBoundingClientRect();
      const beside = (box) => box.left < frame.left - 1 || box.right > frame.right + 1;
      const beyond = (box) => box.top < frame.top || box.bottom > frame.bottom;
      if (lines.some((box) => beside(box) || (!scrolls && beyond(box)))) return true;
    }
    return false;
  }

  const found = [];
  for (let page = 0; page < pages; page++) {
    if (page) turnPage();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!node.data.trim() || node.parentElement.closest(".fc-hidden, [hidden], #full-screen") || !node.parentElement.checkVisibility()) continue;
      const layer = node.parentElement.closest(".fc-scroll, .dock, .request");
      texts.push({ node, layer, lines: boxes(node, 0, node.length).map(ink) });
    }
    for (const { node, layer } of texts) {
      for (const { 0: name, index } of node.data.matchAll(pattern)) {
        const lines = boxes(node, index, index + name.length).map(ink);
        const words = [...name.matchAll(/[A-Za-zÀ-ÿ]+/g)].map((word) => boxes(node, index + word.index, index + word.index + word[0].length));
        const others = texts.filter((text) => text.node !== node && text.layer === layer).flatMap((text) => text.lines);
        let fault = "";
        if (!lines.length || isCut(node.parentElement, lines)) fault = "cut";
        else if (others.some((other) => lines.some((line) => meet(line, other)))) fault = "overlapped";
        else if (words.some((word) => word.some((box) => box.top > word[0].top + 4))) fault = "split";
        found.push({ name, fault, size: parseFloat(getComputedStyle(node.parentElement).fontSize), text: node.data.trim() });
      }
    }
  }
  return found;
};
