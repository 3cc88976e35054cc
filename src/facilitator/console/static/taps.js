// A tap means what was on the screen when the finger went down. It goes to the kernel with the
// number of that screen, and the second half of a double tap goes nowhere.

const SLIP_MS = 250;
const SETTLE_MS = 600;
const NEAR_PX = 12;

/** `typing` has `pending()`, and `after(action)` for a tap that must not overtake keystrokes. */
function watchTaps({ model, app, listen, typing }) {
  let epoch = null; // goes up when a phone, a clock or another window changes the screen
  let waiting = false; // a move has been sent, and its screen has not been drawn yet
  let pressed = null;
  let last = { at: -Infinity };

  const near = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < NEAR_PX;

  function describe(event) {
    const button = event.target.closest?.("button");
    const listed = button && "tap" in button.dataset;
    const slot = (listed ? button.closest("[class*='fc-taps-']") : button)?.className.match(/fc-taps-(\d+)/);
    return {
      button,
      message: slot && !button.disabled && { slot: Number(slot[1]), value: button.dataset.tap },
      is: (name) => Boolean(button?.classList.contains(`fc-${name}`)),
      epoch: typing.pending() ? null : epoch,
      early: waiting,
      count: event.detail,
      at: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
    };
  }

  function isSlip(tap) {
    // Several voters in a row may pick one player, so there only a very quick second tap is a slip.
    const meant = tap.is("repeats") && tap.button === last.button && tap.at - last.at > SLIP_MS;
    const doubled = tap.count > 1 && (tap.is("move") || last.moved) && !meant;
    const unseen = tap.is("settles") && tap.count && tap.at - last.at < SETTLE_MS && near(tap, last);
    return doubled || unseen || (tap.is("move") && (tap.early || waiting));
  }

  function take(tap) {
    const slip = isSlip(tap);
    last = { ...tap, moved: slip ? last.moved : tap.is("move") };
    if (slip || !tap.message) return !slip;
    waiting ||= tap.is("move");
    typing.after(() => model.send({ ...tap.message, epoch: tap.epoch }));
    return true;
  }

  listen("pointerdown", (event) => {
    pressed = !event.button && app()?.contains(event.target) ? describe(event) : null;
  });
  listen("mousedown", (event) => pressed && (pressed.count = event.detail));
  listen("pointercancel", () => (pressed = null));
  // If the button was redrawn or pushed away under a still finger, no click would reach it.
  listen("pointerup", ({ clientX: x, clientY: y }) => {
    if (!pressed?.message || !near(pressed, { x, y })) return;
    if (document.elementFromPoint(x, y)?.closest("button") === pressed.button) return;
    take(pressed);
    pressed.taken = true;
  });

  listen("click", (event) => {
    if (!app()?.contains(event.target)) return;
    const now = describe(event);
    const down = event.detail ? pressed : null;
    const tap = down?.button === now.button ? { ...down, count: event.detail } : now;
    if (down?.taken || !take(tap) || tap.message) event.stopPropagation();
    pressed = null;
    // A clicked button keeps no focus: Space would press it again, and it would betray a vote.
    if (event.detail && now.button) app().focus({ preventScroll: true });
  });

  return (drawn) => {
    waiting = false;
    epoch = drawn ?? epoch;
  };
}
