// A text to read, and a button that copies it.

function render({ model, el }) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const words = model.get("words");
  const text = make("textarea", { readOnly: true, rows: 3, ariaLabel: words.label });
  const button = make("button", { className: "fc-button", textContent: words.copy });
  const status = make("span", { role: "status" });
  const row = make("div", { className: "fc-row" });
  row.append(button, status);
  el.append(text, row);

  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      status.textContent = words.copied;
    } catch {
      text.focus();
      text.select();
      status.textContent = words.refused;
    }
  });

  function show() {
    text.value = model.get("text");
    status.textContent = "";
  }
  model.on("change:text", show);
  show();
}

export default { render };
