// Typed text. A draft survives a reload, and what is sent waits in an outbox until it is saved.

import { newId, sendMove } from "./moves.js";

const OUTBOX = `${location.pathname}outbox`;

const read = (key, usual) => JSON.parse(localStorage.getItem(key)) ?? usual;
const write = (key, value) => localStorage.setItem(key, JSON.stringify(value));
const draftOf = (form) => `${location.pathname}draft ${form}`;
const refusedIn = (form) => `${location.pathname}refused ${form}`;
const sentFrom = (form) => `${location.pathname}sent ${form}`;

export class Forms {
  /** `refused` is told the reason, and `repaint` draws the screen's own parts again. */
  constructor(screen, { refused, repaint }) {
    Object.assign(this, { screen, refused, repaint });
    screen.addEventListener("input", ({ target }) => {
      if (target.form?.dataset.send) write(draftOf(target.form.id), target.value);
    });
    screen.addEventListener("submit", (event) => {
      if (event.target.dataset.send) this.submit(event.target, event.submitter);
    });
    // The keyboard stays up for the next line.
    screen.addEventListener("mousedown", (event) => {
      if (event.target.matches("form[data-send] button") && document.activeElement.form) event.preventDefault();
    });
    this.pump();
  }

  submit(form, button) {
    const field = form.elements.text;
    const answer = field ? { text: field.value } : { value: Number(button.value) };
    if (field && !field.value.trim()) return;
    const move = { ...JSON.parse(form.dataset.send), ...answer, id: newId() };
    write(OUTBOX, [...read(OUTBOX, []), { form: form.id, move, words: answer.text ?? button.textContent.trim() }]);
    localStorage.removeItem(draftOf(form.id));
    if (field) field.value = "";
    this.refused("");
    this.repaint();
    this.pump();
  }

  /** One at a time, so that lines keep their order. */
  async pump() {
    if (this.pumping) return;
    this.pumping = true;
    for (let next; (next = read(OUTBOX, [])[0]); ) {
      const refusal = await sendMove(next.move);
      if (refusal === document.body.dataset.unanswered) continue;
      write(OUTBOX, read(OUTBOX, []).filter(({ move }) => move.id !== next.move.id));
      if (refusal) {
        if (next.move.text) write(refusedIn(next.form), [...read(refusedIn(next.form), []), next.move.text]);
        this.refused(refusal);
      } else write(sentFrom(next.form), next);
      this.repaint();
    }
    this.pumping = false;
  }

  paint() {
    const outbox = read(OUTBOX, []);
    for (const form of this.screen.querySelectorAll("form[data-send]")) {
      const field = form.elements.text;
      // What was refused comes back into the field, one by one, to be put right or sent again.
      const refused = read(refusedIn(form.id), []);
      if (field && !field.value) {
        if (refused.length && !read(draftOf(form.id), "")) {
          write(draftOf(form.id), refused.shift());
          write(refusedIn(form.id), refused);
        }
        field.value = read(draftOf(form.id), "");
      }
      if (field?.value) form.closest("details")?.setAttribute("open", "");
      const waiting = outbox.filter((each) => each.form === form.id).reverse();
      form.querySelector("[data-outbox]").replaceChildren(
        ...refused.map((words) => item(words, "unsent")),
        ...waiting.map(({ words }) => item(words, "sending")),
      );
      // Only this phone knows its own answer: the laptop keeps no link to it.
      const place = form.querySelector("[data-sent]");
      const sent = place && read(sentFrom(form.id));
      if (!sent) continue;
      place.hidden = waiting.length > 0;
      place.querySelector("bdi").textContent = sent.words;
      for (const button of form.querySelectorAll("button[value]")) {
        button.setAttribute("aria-pressed", Number(button.value) === sent.move.value);
      }
    }
  }
}

function item(words, note) {
  const row = Object.assign(document.createElement("li"), { textContent: words, dir: "auto" });
  row.dataset.note = document.body.dataset[note];
  return row;
}
