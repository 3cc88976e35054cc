// The judge's tag for the turn under way: a tap on the photo, or a line of the key.

import { post } from "./moves.js";
import { screen, setText } from "./page.js";

export class Tagger {
  constructor() {
    screen.addEventListener("click", (event) => this.tapped(event));
    screen.addEventListener("input", ({ target }) => {
      if (target.matches("[data-text]")) sessionStorage.setItem(this.section.id, JSON.stringify([this.move, target.value]));
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.suggest().catch(() => {}), 300);
    });
    this.clear();
  }

  /** Once the turn is ruled. */
  forget() {
    sessionStorage.removeItem(this.section?.id);
    this.clear();
  }

  clear() {
    this.tag = {};
    this.offers = []; // other details under the same tap
    this.suggestions = [];
    for (const input of screen.querySelectorAll("[data-text]")) input.value = "";
  }

  fields() {
    return { ...this.tag, text: this.find("[data-text]")?.value || undefined };
  }

  find(selector) {
    return this.section?.querySelector(selector);
  }

  /** The lines of the key, each with the tag that it stands for. */
  key() {
    return [...this.section.querySelectorAll("li [data-detail]")].map((button) => ({
      button,
      card: Number(button.dataset.of) || undefined,
      detail: button.dataset.detail,
      text: button.firstElementChild.textContent,
      used: "used" in button.dataset,
      box: button.dataset.region?.split(" ").map(Number),
    }));
  }

  tapped(event) {
    const photo = event.target.closest("[data-card]");
    const line = event.target.closest("[data-detail]");
    if (photo) {
      const frame = photo.getBoundingClientRect();
      const within = (value) => Math.min(1, Math.max(0, value));
      const x = within((event.clientX - frame.left) / frame.width);
      const y = within((event.clientY - frame.top) / frame.height);
      const card = Number(photo.dataset.card);
      this.offers = this.key()
        .filter((each) => each.card === card && each.box && holds(each.box, x, y))
        .sort((a, b) => a.box[2] * a.box[3] - b.box[2] * b.box[3]);
      this.tag = { card, x, y, detail: this.offers[0]?.detail };
    } else if (line) {
      const chosen = { card: Number(line.dataset.of) || undefined, detail: line.dataset.detail };
      const offered = line.closest("[data-offers]");
      const again = same(chosen, this.tag);
      this.tag = again ? {} : { ...(offered && this.tag), ...chosen };
      if (!offered) this.offers = [];
      if (!again && !offered && this.find("[data-tag-line]")) {
        this.find("details.key").open = false;
        this.find("details.key summary").focus({ preventScroll: true });
        scrollTo(0, 0);
      }
    } else return;
    this.paint(this.section);
  }

  async suggest() {
    const { text } = this.fields();
    const answer = text && this.find("[data-suggestions]") && (await post("suggest", { game: Number(this.section.dataset.game), text }));
    const found = answer?.ok ? await answer.json() : [];
    if (text !== this.fields().text) return;
    const key = this.key();
    this.suggestions = found.flatMap(([card, detail]) => key.filter((k) => same(k, { card, detail })));
    this.paint(this.section);
  }

  paint(section) {
    this.section = section;
    const turn = `${section.id} ${section.dataset.turn}`;
    if (turn !== this.turn) this.clear();
    this.turn = turn;
    // Half-typed words outlast a reload, and a look at another table.
    this.move = section.dataset.moves;
    const input = this.find("[data-text]");
    const [move, words] = (input && JSON.parse(sessionStorage.getItem(section.id))) || [];
    if (words && move === this.move && !input.value) input.value = words;

    const key = this.key();
    const chosen = key.find((each) => same(each, this.tag));
    for (const each of key) each.button.setAttribute("aria-pressed", each === chosen);
    for (const photo of section.querySelectorAll("[data-card]")) {
      const here = Number(photo.dataset.card) === this.tag.card;
      const [x, y, width, height] = (here && chosen?.box) || [0, 0, 0, 0];
      place(photo.querySelector("rect"), { x, y, width, height });
      const spot = here && this.tag.x !== undefined;
      place(photo.querySelector("circle"), spot ? { cx: this.tag.x, cy: this.tag.y, r: 0.02 } : { r: 0 });
    }
    const line = this.find("[data-tag-line]");
    if (!line) return;
    const untagged = this.tag.card ? `✓ ${line.dataset.spot}` : line.dataset.untagged;
    const repeat = chosen?.used ? ` ${line.dataset.repeat}` : "";
    setText(line, chosen ? `✓ ${chosen.text}${repeat}` : untagged);
    line.classList.toggle("is-set", Boolean(chosen || this.tag.card));
    line.classList.toggle("is-repeat", Boolean(repeat));
    const others = this.offers.filter((each) => !same(each, this.tag));
    for (const [place, details] of [["[data-offers]", others], ["[data-suggestions]", this.suggestions]]) {
      const list = this.find(place);
      list?.replaceChildren(...details.map((each) => offer(each, list.dataset.label)));
    }
  }
}

function same(a, b) {
  return a.detail === b.detail && a.card === b.card;
}

function holds([left, top, width, height], x, y) {
  return left <= x && x <= left + width && top <= y && y <= top + height;
}

function place(shape, fractions) {
  for (const [name, value] of Object.entries(fractions)) shape.setAttribute(name, `${value * 100}%`);
}

function offer({ card, detail, text }, label) {
  const button = Object.assign(document.createElement("button"), { type: "button", dir: "auto" });
  button.textContent = label.replace("{detail}", () => text);
  Object.assign(button.dataset, { detail, of: card });
  return button;
}
