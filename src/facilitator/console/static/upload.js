// Sends the chosen files one piece at a time, each after the kernel has taken the last.

const PIECE = 2_000_000;

function render({ model, el }) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const input = make("input", { type: "file", hidden: true });
  const button = make("button", { className: "fc-button", textContent: model.get("label") });
  const bar = make("progress", { hidden: true });
  const status = make("span", { role: "status" });
  Object.assign(input, { accept: model.get("accept"), multiple: model.get("multiple") });
  el.append(input, button, bar, status);

  const say = (what, values) => model.get("words")[what].replace(/{(\w+)}/g, (_, name) => values[name]);
  let taken = () => {};
  model.on("msg:custom", () => taken());

  async function sendFile(file) {
    const size = Math.min(file.size, model.get("limit") + 1);
    let start = 0;
    do {
      const end = Math.min(start + PIECE, size);
      const piece = await file.slice(start, end).arrayBuffer();
      await new Promise((resolve) => {
        taken = resolve;
        const message = { event: "piece", name: file.name, first: start === 0, last: end === size };
        model.send(message, undefined, [piece]);
      });
      bar.value += (end - start) / (size || 1);
      start = end;
    } while (start < size);
  }

  async function sendAll(files) {
    const unread = [];
    Object.assign(bar, { hidden: false, max: files.length, value: 0 });
    button.disabled = true;
    for (const [index, file] of files.entries()) {
      status.textContent = say("progress", { number: index + 1, total: files.length, name: file.name });
      await sendFile(file).catch(() => unread.push(file.name));
    }
    bar.hidden = true;
    button.disabled = false;
    status.textContent = unread.length ? say("unread", { names: unread.join(", ") }) : "";
    input.value = "";
    model.send({ event: "done" });
  }

  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => input.files.length && sendAll([...input.files]));

  // Files may also be dropped anywhere on the .fc-drop-zone that the button lies in.
  const listening = new AbortController();
  function onDrag(event) {
    const zone = el.closest(".fc-drop-zone");
    if (!zone || !event.dataTransfer?.types.includes("Files")) return;
    const inside = zone.contains(event.target);
    zone.classList.toggle("is-under-files", inside && event.type === "dragover");
    if (!inside) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    if (event.type === "drop" && files.length && !button.disabled) sendAll(files);
  }
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, onDrag, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

export default { render };
