// A photo with marks, to tap or to drag a box on. views/static/clock.js is put in front of this.

const SMALLEST_BOX = 0.012;
const DOUBLE_TAP_MS = 500;

function place(element, x, y, width, height) {
  const percent = (fraction) => `${100 * fraction}%`;
  Object.assign(element.style, { left: percent(x), top: percent(y) });
  if (width) Object.assign(element.style, { width: percent(width), height: percent(height) });
}

function render({ model, el }) {
  const frame = Object.assign(document.createElement("div"), { className: "fc-frame" });
  const image = Object.assign(document.createElement("img"), { draggable: false });
  const layer = document.createElement("div");
  frame.append(image, layer);
  let stopClock;
  let last = {}; // the tap before

  function release() {
    if (image.src) URL.revokeObjectURL(image.src);
    image.removeAttribute("src");
    frame.remove();
  }

  function show() {
    release();
    image.alt = model.get("alt");
    image.src = URL.createObjectURL(new Blob([model.get("jpeg")], { type: "image/jpeg" }));
    watchDeadline();
  }

  function watchDeadline() {
    stopClock?.();
    const until = model.get("until");
    if (until !== null) stopClock = countDown(1000 * until, () => {}, release);
  }

  function drawMarks() {
    frame.dataset.mode = model.get("mode");
    const marks = model.get("marks").map(([x, y, width, height, label, tone]) => {
      const mark = document.createElement("div");
      mark.className = `fc-mark ${width ? "is-box" : "is-pin"} is-${tone}`;
      place(mark, x, y, width, height);
      if (label || !width) mark.appendChild(document.createElement("span")).append(label);
      return mark;
    });
    layer.replaceChildren(...marks);
  }

  function spot(event) {
    const box = frame.getBoundingClientRect();
    const within = (value) => Math.min(1, Math.max(0, value));
    return [within((event.clientX - box.left) / box.width), within((event.clientY - box.top) / box.height)];
  }

  frame.addEventListener("pointerdown", (down) => {
    if (!model.get("mode") || down.button) return;
    const [x, y] = spot(down);
    const outline = Object.assign(document.createElement("div"), { className: "fc-mark is-box is-chosen" });
    const boxTo = ([x2, y2]) => [Math.min(x, x2), Math.min(y, y2), Math.abs(x2 - x), Math.abs(y2 - y)];
    const boxing = model.get("mode") === "box";
    frame.setPointerCapture(down.pointerId);
    frame.onpointermove = (move) => {
      if (boxing) place(layer.appendChild(outline), ...boxTo(spot(move)));
    };
    frame.onpointerup = frame.onpointercancel = (up) => {
      frame.onpointermove = frame.onpointerup = frame.onpointercancel = null;
      outline.remove();
      if (up.type === "pointercancel") return;
      const box = boxTo(spot(up));
      const dragged = boxing && box[2] > SMALLEST_BOX && box[3] > SMALLEST_BOX;
      const near = Math.hypot(up.clientX - last.x, up.clientY - last.y) < 12;
      const doubled = !dragged && near && up.timeStamp - last.at < DOUBLE_TAP_MS;
      last = { x: up.clientX, y: up.clientY, at: up.timeStamp };
      if (!doubled) model.send(dragged ? { event: "box", values: box } : { event: "spot", values: [x, y] });
    };
  });

  image.addEventListener("load", () => {
    frame.style.setProperty("--ratio", image.naturalWidth / image.naturalHeight);
    if (image.hasAttribute("src")) el.append(frame);
  });
  model.on("change:jpeg", show);
  model.on("change:until", () => (image.hasAttribute("src") ? watchDeadline() : show()));
  model.on("change:marks", drawMarks);
  model.on("change:mode", drawMarks);
  show();
  drawMarks();
  return () => {
    stopClock?.();
    release();
  };
}

export default { render };
