// The console's page-wide behaviour. views/static/clock.js is put in front of this file.

const KEY_NAMES = { " ": "space", arrowleft: "left", arrowright: "right", pageup: "left", pagedown: "right" };
const SILENT_SECONDS = 5;
const SLIP_MS = 250;

function render({ model, el }) {
  const listening = new AbortController();
  const listen = (type, handler) =>
    document.addEventListener(type, handler, { capture: true, signal: listening.signal });
  const alone = Boolean(document.body.dataset.voila);
  const app = () => el.closest(".fc-app");
  let ours = true; // in JupyterLab: whether the last click was on the console
  let waiting = false; // a move has been sent, and its screen has not been drawn yet
  let lastClickMoved = false;
  let lastClickAt = 0;
  let silence = 0;

  const banner = lostBanner(alone, model.get("words"));
  el.append(banner);
  el.classList.add("fc-shell");

  // ipywidgets holds keystrokes back while the kernel is busy, but sends a click or Enter at once,
  // which would save half a sentence. So each keystroke is followed by a question to the kernel,
  // and a click or Enter waits until all are answered.
  let unanswered = 0;
  let lastTypedAt = 0;
  let held = null;
  function answered(left) {
    unanswered = left;
    if (left || !held) return;
    setTimeout(held);
    held = null;
  }
  listen("input", (event) => {
    if (!app()?.contains(event.target)) return;
    unanswered += 1;
    lastTypedAt = performance.now();
    setTimeout(() => model.send({ event: "typed" }));
  });
  listen("keypress", (event) => {
    const field = event.target;
    if (!unanswered || event.key !== "Enter" || !app()?.contains(field) || !field.matches("input")) return;
    event.stopPropagation();
    held = () => field.dispatchEvent(new KeyboardEvent("keypress", { keyCode: 13, bubbles: true }));
  });

  function holdFocus() {
    const root = app();
    if (!root) return;
    // Without this attribute JupyterLab takes the keys: x would cut the console's cell.
    root.setAttribute("data-lm-suppress-shortcuts", "true");
    root.tabIndex = -1;
    root.dataset.drawn ??= 0;
    if (ours && document.activeElement === document.body) root.focus({ preventScroll: true });
  }

  listen("pointerdown", (event) => {
    ours = alone || Boolean(app()?.contains(event.target));
  });

  listen("click", (event) => {
    const button = event.target.closest?.("button");
    if (!app()?.contains(event.target)) return;
    const projector = event.target.closest("a[target=projector]");
    // A window of its own, not a tab, can be dragged to the second screen or shared on a call.
    if (projector && window.open(projector.href, "projector", "popup,width=1280,height=720")) {
      event.preventDefault();
    }
    const isMove = Boolean(button?.classList.contains("fc-move"));
    // Several voters in a row may pick one player, so there only a very quick second tap is a slip.
    const meant = button?.classList.contains("fc-repeats") && event.timeStamp - lastClickAt > SLIP_MS;
    const doubled = event.detail > 1 && (isMove || lastClickMoved) && !meant;
    lastClickAt = event.timeStamp;
    if (doubled || (isMove && waiting)) {
      event.stopPropagation();
      return;
    }
    lastClickMoved = isMove;
    if (!button) return;
    if (unanswered && !button.closest(".fc-lost")) {
      event.stopPropagation();
      held = () => button.click();
      return;
    }
    waiting ||= isMove;
    if (button.classList.contains("fc-full-screen")) {
      if (document.fullscreenElement) document.exitFullscreen();
      else app().requestFullscreen();
    }
    const list = button.closest("[class*='fc-taps-']");
    if (list && "tap" in button.dataset) {
      model.send({ slot: Number(list.className.match(/fc-taps-(\d+)/)[1]), value: button.dataset.tap });
    }
    // A clicked button keeps no focus: Space would press it again, and it would betray a vote.
    if (event.detail) app().focus({ preventScroll: true });
  });

  listen("keydown", (event) => {
    const root = app();
    const target = event.target;
    if (!root || !(root.contains(target) || (ours && target === document.body))) return;
    if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
    const key = KEY_NAMES[event.key.toLowerCase()] ?? event.key.toLowerCase();
    if (target.matches("input:not([type=checkbox]), textarea, select")) {
      const done = key === "escape" || (key === "enter" && target.closest(".fc-enter-leaves"));
      if (done) root.focus({ preventScroll: true });
      return;
    }
    if (target.matches("button, a, input") && (key === "enter" || key === "space")) return;
    const buttons = /^\w+$/.test(key) ? root.querySelectorAll(`.fc-key-${key}:not(:disabled)`) : [];
    const bound = [...buttons].find((button) => button.offsetParent);
    if (!bound) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) bound.click();
  });

  function receive(message, buffers) {
    silence = 0;
    banner.hidden = true;
    if (message.event === "drawn") {
      waiting = false;
      if (app()) app().dataset.drawn = Number(app().dataset.drawn ?? 0) + 1;
      setTimeout(holdFocus, 100);
    } else if (message.event === "typed") {
      answered(Math.max(0, unanswered - 1));
    } else if (message.event === "beat" && !message.busy) {
      // An idle kernel owes no answer, so one that was lost must not block the console for good.
      waiting = false;
      if (performance.now() - lastTypedAt > 2000) answered(0);
    } else if (message.event === "chime") {
      chime();
    } else if (message.event === "download") {
      download(message.name, buffers[0]);
    }
  }
  model.on("msg:custom", receive);

  // Counted in ticks, not by the clock, so that waking from sleep raises no false alarm.
  const watch = setInterval(() => {
    silence += 1;
    banner.hidden = silence <= SILENT_SECONDS;
    holdFocus();
  }, 1000);
  setTimeout(holdFocus);
  if (!alone) setTimeout(() => app()?.scrollIntoView({ block: "center" }), 300);

  return () => {
    listening.abort();
    clearInterval(watch);
    model.off("msg:custom", receive);
  };
}

function lostBanner(alone, words) {
  const banner = Object.assign(document.createElement("div"), { className: "fc-lost", hidden: true });
  banner.setAttribute("role", "alert");
  banner.append(`${words.lost} ${alone ? words.restart : words.rerun}`);
  if (alone) {
    const reload = Object.assign(document.createElement("button"), { className: "fc-button" });
    reload.append(words.reload);
    reload.addEventListener("click", () => location.reload());
    banner.append(reload);
  }
  return banner;
}

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default { render };
