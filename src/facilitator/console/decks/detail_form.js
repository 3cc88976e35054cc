// The fields of one detail. Their messages and the photo's taps reach the kernel in the order in
// which they were made, and no answer from it overwrites what is typed meanwhile.

function render({ model, el }) {
  const words = model.get("words");
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const texts = [0, 1, 2].map(() => make("input", { type: "text", autocomplete: "off", dir: "auto" }));
  const [statement, category, twin] = texts;
  const critical = make("input", { type: "checkbox" });
  const field = (name, input) => make("label", { className: `fc-field is-${name}` }, make("span", {}, words[name]), input);
  const chips = make("div", { className: "fc-chips" });
  const save = make("button", { className: "fc-button fc-primary fc-key fc-key-enter" }, words.save);
  statement.placeholder = words.example;
  el.append(
    field("statement", statement),
    field("category", category),
    make("label", { className: "is-critical" }, critical, words.critical),
    chips,
    field("twin", twin),
    save,
  );

  const send = (event) => model.send({ event, values: [...texts.map((each) => each.value), critical.checked] });
  const focus = () => statement.focus({ preventScroll: true });

  function fill(values) {
    texts.forEach((each, at) => (each.value = values[at]));
    critical.checked = values[3];
    focus();
  }

  function enter() {
    send("entered");
    if (statement.value.trim()) fill(["", "", "", false]);
    else focus();
  }

  function drawChips() {
    const chip = (name) => {
      const onclick = () => {
        category.value = name;
        send("typed");
        focus();
      };
      return make("button", { className: "fc-chip", tabIndex: -1, onclick }, name);
    };
    chips.replaceChildren(...model.get("categories").map(chip));
  }

  el.addEventListener("input", () => send("typed"));
  el.addEventListener("keydown", (event) => {
    // Safari ends an input method's word with an Enter that only its key code tells apart.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    enter();
  });
  save.addEventListener("click", enter);
  critical.addEventListener("click", (event) => event.detail && focus());

  function onPhoto(event) {
    if (!event.target.closest?.(".fc-canvas .fc-frame")) return;
    event.preventDefault(); // which would take the cursor out again
    focus();
  }
  document.addEventListener("mousedown", onPhoto);

  const propose = () => (category.placeholder = model.get("proposed"));
  model.on("change:filling", () => fill(model.get("typed")));
  model.on("change:proposed", propose);
  model.on("change:categories", drawChips);
  fill(model.get("typed"));
  propose();
  drawChips();
  setTimeout(() => el.contains(document.activeElement) || focus(), 150); // once it is on the page
  return () => document.removeEventListener("mousedown", onPhoto);
}

export default { render };
