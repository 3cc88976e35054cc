// The line to the server: whole screens come down it, and it mends itself when it breaks.

const SILENCE = 10_000; // the server pings every four seconds
const ANSWER_EVERY = 7_000;

export function fetchWithin(milliseconds, address, options = {}) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), milliseconds);
  return fetch(address, { ...options, signal: abort.signal });
}

export class Link {
  /** `page` has show(html), online(bool) and shut(message). */
  constructor(page) {
    this.page = page;
    this.offset = 0; // the laptop's clock minus this device's
    this.heard = this.answered = this.failures = 0;
    const wake = () => {
      if (!document.hidden && (!this.source || Date.now() - this.heard > SILENCE / 2)) this.open();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.broken());
    this.open();
  }

  /** A moment on the laptop's clock, in seconds, as this device's Date.now() would give it. */
  localTime(seconds) {
    return seconds * 1000 - this.offset;
  }

  open() {
    this.drop();
    this.fresh = true;
    this.heard = Date.now();
    this.source = new EventSource("events");
    this.source.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.source.onerror = () => this.broken();
    this.timer = setTimeout(() => this.broken(), SILENCE);
  }

  drop() {
    clearTimeout(this.timer);
    this.source?.close();
    this.source = null;
  }

  receive({ now, html, displaced }) {
    if (displaced) {
      this.drop();
      this.page.shut(document.body.dataset.displaced);
      return;
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.broken(), SILENCE);
    this.heard = Date.now();
    // A message that was held up makes the laptop seem behind, so trust the quickest one.
    const offset = now * 1000 - this.heard;
    this.offset = this.fresh ? offset : Math.max(this.offset, offset);
    this.fresh = false;
    this.failures = 0;
    this.page.online(true);
    if (html !== undefined) this.page.show(html);
    if (Math.abs(this.heard - this.answered) > ANSWER_EVERY) {
      this.answered = this.heard;
      fetchWithin(5000, "here").catch(() => {});
    }
  }

  async broken() {
    this.drop();
    const pause = Math.min(3000, 300 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.open(), pause);
    try {
      const answer = await fetchWithin(2000, "here");
      if (answer.status === 403) this.page.shut((await answer.json()).error);
      else if (this.failures > 1) this.page.online(false);
    } catch {
      if (this.failures) this.page.online(false);
    }
  }
}
