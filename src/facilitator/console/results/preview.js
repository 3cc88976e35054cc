// The page runs no script of its own: this one listens to it from outside.

function render({ model, el }) {
  const frame = Object.assign(document.createElement("iframe"), { title: model.get("label") });
  frame.setAttribute("sandbox", "allow-same-origin");
  const next = Object.assign(document.createElement("button"), { className: "fc-button", hidden: true });
  next.append(model.get("next_label"));
  let last = -1; // among all marked words, so that deciding one does not skip the next

  const marked = () => [...frame.contentDocument.querySelectorAll("[data-word]")];
  const isDoubtful = (word) => word.classList.contains("is-doubtful");

  // Replacing the content, and not the document, keeps the scroll position.
  function show() {
    const shown = frame.contentDocument;
    if (!shown?.body) return;
    const page = new DOMParser().parseFromString(model.get("page"), "text/html");
    const focused = marked().indexOf(shown.activeElement);
    const top = frame.contentWindow.scrollY;
    shown.documentElement.lang = page.documentElement.lang;
    shown.head.replaceChildren(...page.head.childNodes);
    shown.body.replaceChildren(...page.body.childNodes);
    marked()[focused]?.focus({ preventScroll: true });
    const back = () => frame.contentWindow?.scrollTo(0, top);
    back();
    Promise.allSettled([...shown.images].map((image) => image.decode())).then(back);
    next.hidden = !marked().some(isDoubtful);
  }

  frame.addEventListener("load", () => {
    frame.contentDocument.addEventListener("click", (event) => {
      const word = event.target.closest("[data-word]");
      if (word && event.detail < 2) model.send({ event: "word", values: [word.dataset.word] });
    });
    show();
  });
  next.addEventListener("click", () => {
    const words = marked();
    const word = words.slice(last + 1).find(isDoubtful) ?? words.find(isDoubtful);
    last = words.indexOf(word);
    word?.scrollIntoView({ block: "center" });
    word?.focus({ preventScroll: true });
  });
  frame.srcdoc = "<!doctype html>";
  el.append(frame, next);
  model.on("change:page", show);
  return () => model.off("change:page", show);
}

export default { render };
