// The time left to a stored deadline. views/static/clock.js is put in front of this file.

function render({ model, el }) {
  el.setAttribute("role", "timer");
  let stop;

  function show(seconds) {
    const words = clockText(seconds);
    if (el.textContent !== words) el.textContent = words;
    el.classList.toggle("is-low", seconds <= 10);
  }

  function start() {
    stop?.();
    const deadline = model.get("deadline");
    el.classList.toggle("is-stopped", deadline === null);
    if (deadline === null) show(model.get("paused") ?? 0);
    else stop = countDown(1000 * deadline, show);
  }

  model.on("change:deadline", start);
  model.on("change:paused", start);
  start();
  return () => stop?.();
}

export default { render };
