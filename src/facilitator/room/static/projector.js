// The projector: type as large as the window allows, pages that take turns, and the chime.

import { chime } from "./clock.js";
import { Page, screen } from "./page.js";

const PAGE_SECONDS = 8;
const SMALLEST = 1.2; // in vh, like data-largest

let turned = 0;
let studying = false;
let fitted;

new Page({ paint, timeUp });

function paint() {
  if (screen.querySelector("#study")) studying = true;
  else if (screen.querySelector("#tables")) timeUp();
  else studying = false;
  turnPages();
  fit();
}

function timeUp() {
  if (studying && navigator.userActivation?.hasBeenActive !== false) chime();
  studying = false;
}

function turnPages() {
  for (const book of screen.querySelectorAll(".pages")) {
    const pages = [...book.children];
    pages.forEach((page, index) => (page.hidden = index !== turned % pages.length));
  }
}

/** Within one scene the type only ever shrinks, so that it does not jump about as people play. */
function fit() {
  const box = screen.querySelector(".fit");
  if (!box) return;
  const scene = `${box.parentElement.id} ${box.querySelectorAll(".tile, li").length}`;
  let size = fitted?.scene === scene ? fitted.size : Number(box.dataset.largest);
  const spills = (element) => element.scrollHeight > element.clientHeight + 1;
  const cut = (name) => name.textContent.length <= 10 && name.scrollWidth > name.clientWidth + 1;
  for (; ; size *= 0.96) {
    box.style.fontSize = `${size}vh`;
    const tight = [box, ...box.querySelectorAll(".tile")].some(spills) || box.scrollWidth > box.clientWidth + 1;
    if (size <= SMALLEST || !(tight || [...box.querySelectorAll("li bdi, th")].some(cut))) break;
  }
  fitted = { scene, size };
}

function fullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

let resting;
function offerFullScreen() {
  document.body.classList.remove("is-resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("is-resting"), 4000);
}

setInterval(() => {
  turned += 1;
  turnPages();
  fit();
}, PAGE_SECONDS * 1000);
addEventListener("resize", () => {
  fitted = null;
  fit();
});
addEventListener("pointermove", offerFullScreen);
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key.toLowerCase() === "f" && !ctrlKey && !metaKey) fullScreen();
});
document.getElementById("full-screen").addEventListener("click", ({ target }) => {
  target.blur();
  fullScreen();
});
offerFullScreen();
