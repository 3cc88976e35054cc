// Sending a move. It keeps its id however often it is sent, so the server makes it only once.

import { fetchWithin } from "./link.js";

const KEEP_TRYING = 20_000;

export function post(address, fields) {
  const headers = { "content-type": "application/json" };
  return fetchWithin(4000, address, { method: "POST", headers, body: JSON.stringify(fields) });
}

/** Resolves to "" once the move is saved, or to the reason why it was not. */
export async function sendMove(move) {
  const bytes = crypto.getRandomValues(new Uint8Array(12)); // randomUUID needs HTTPS
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const until = Date.now() + KEEP_TRYING;
  let cutOff = false;
  while (Date.now() < until) {
    try {
      const answer = await post("move", { ...move, id });
      if (answer.ok) return "";
      const later = answer.status === 429 || (cutOff && answer.status === 403); // phones are still off
      if (!later) return (await answer.json()).error ?? document.body.dataset.unsaved;
    } catch {
      cutOff = true; // it may or may not have arrived
    }
    await new Promise((resume) => setTimeout(resume, 700));
  }
  return document.body.dataset.unanswered;
}
