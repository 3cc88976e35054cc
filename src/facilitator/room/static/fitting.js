// The projector's type is as large as the window allows, and never smaller than reads from the
// back. What does not fit at that size wraps, and then goes onto further pages. Sizes are in vh.

const SMALLEST = 2.7;
const LAST_RESORT = 1.5; // for one table that overfills the window by itself
const MOST_CELLS = 12;

let plans = new WeakMap();

export function refit() {
  plans = new WeakMap();
}

/** Fit every .fit and .grid under the root. Each grid shows the page whose turn it is. */
export function fit(root, turned) {
  const grids = [...root.querySelectorAll(".grid")];
  // A new screen has wiped the last plan. Put it back first, or all 40 tables would be laid out.
  for (const grid of grids) if (plans.has(grid)) show(grid, plans.get(grid), turned);
  for (const box of root.querySelectorAll(".fit")) fitBox(box);
  for (const grid of grids) if (grid.children.length) fitGrid(grid, turned);
}

/** Size the type of all that is in the box, apart from a grid. */
function fitBox(box) {
  const fits = (size) => {
    setSize(box, size);
    return ![box, ...box.querySelectorAll(".tile:not(.grid *)")].some(spills);
  };
  const scene = box.querySelectorAll(":is(.tile, li):not(.grid *)").length;
  const before = earlier(box, scene);
  if (before && fits(before.size)) return;
  const most = before?.size ?? Number(box.dataset.largest);
  const size = fits(SMALLEST) ? largest(fits, SMALLEST, most) : largest(fits, LAST_RESORT, SMALLEST);
  setSize(box, size);
  plans.set(box, { scene, size });
}

/** Spread the grid's cells over the fewest pages. */
function fitGrid(grid, turned) {
  const cells = [...grid.children];
  const scene = [cells[0].id, cells.length, grid.querySelectorAll("li").length, grid.clientHeight, grid.clientWidth].join();
  const before = earlier(grid, scene);
  if (before && ![grid, ...cells.filter((cell) => !cell.hidden)].some(spills)) return;
  // Laying out 40 tables for every try takes a second. So try the fullest, then check the rest.
  let plan;
  for (let tried = [], more = fullest(cells); more.length; ) {
    tried = cells.filter((cell) => tried.includes(cell) || more.includes(cell));
    for (const cell of cells) cell.hidden = !tried.includes(cell);
    plan = { ...planFor(grid, tried, before), scene };
    arrange(grid, plan);
    for (const cell of cells) cell.hidden = tried.includes(cell);
    more = cells.filter((cell) => !cell.hidden && spills(cell)).slice(0, 2);
  }
  plans.set(grid, plan);
  show(grid, plan, turned);
}

/** Within one scene the type only ever shrinks, so that it does not jump about as people play. */
function earlier(element, scene) {
  const plan = plans.get(element);
  return plan?.scene === scene ? plan : null;
}

/** The tiles with the most words and with the longest name. Other cells are quick to try. */
function fullest(cells) {
  if (cells.length <= 4 || !cells[0].matches(".tile")) return cells;
  const most = (measure) => cells.reduce((a, b) => (measure(b) > measure(a) ? b : a));
  const lengths = (cell) => [...cell.querySelectorAll("li bdi")].map((name) => name.textContent.length);
  return [most((cell) => cell.textContent.length), most((cell) => Math.max(...lengths(cell)))];
}

function planFor(grid, cells, before) {
  const count = grid.children.length;
  const fits = (columns, rows, size) => {
    arrange(grid, { columns, rows, size });
    // Rows may be as high as their words, so each page's worth is held against the grid too.
    const step = columns * rows;
    const tooHigh = (cell, at) => {
      const last = cells[Math.min(at + step, cells.length) - 1];
      return at % columns === 0 && last.offsetTop + last.offsetHeight - cell.offsetTop > grid.clientHeight + 2;
    };
    return !cells.some(spills) && !cells.some(tooHigh);
  };

  // How many rows fit in the smallest type, for each number of columns.
  const [mostColumns, mostRows] = grid.dataset.most.split(" ").map(Number);
  const room = new Map();
  for (let columns = 1, rows = mostRows; columns <= Math.min(mostColumns, count); columns++) {
    rows = Math.min(rows, Math.ceil(Math.min(count, MOST_CELLS) / columns));
    while (rows && !fits(columns, rows, SMALLEST)) rows--;
    if (!rows) break;
    room.set(columns, rows);
  }
  if (!room.size) {
    return { columns: 1, rows: 1, each: 1, size: largest((size) => fits(1, 1, size), LAST_RESORT, SMALLEST) };
  }

  const capacity = Math.min(MOST_CELLS, Math.max(...[...room].map(([columns, rows]) => columns * rows)));
  const each = Math.ceil(count / Math.ceil(count / capacity));
  const most = before?.each === each ? before.size : Number(grid.dataset.largest);
  let best = null;
  for (const [columns, rowsThatFit] of room) {
    const rows = Math.ceil(each / columns);
    if (rows > rowsThatFit || Math.ceil(each / rows) < columns) continue;
    const fitsAt = (size) => fits(columns, rows, size);
    if (best && (best.size >= most || !fitsAt(best.size * 1.03))) continue;
    best = { columns, rows, each, size: largest(fitsAt, best?.size ?? SMALLEST, most) };
  }
  return best;
}

function show(grid, plan, turned) {
  const cells = [...grid.children];
  const pages = Math.ceil(cells.length / plan.each);
  const page = turned % pages;
  arrange(grid, plan);
  cells.forEach((cell, at) => (cell.hidden = Math.floor(at / plan.each) !== page));
  if (pages > 1) grid.dataset.dots = "○".repeat(page) + "●" + "○".repeat(pages - page - 1);
  else delete grid.dataset.dots;
}

function arrange(grid, { columns, rows, size }) {
  Object.assign(grid.dataset, { columns, rows });
  grid.style.setProperty("--columns", columns);
  grid.style.setProperty("--rows", rows);
  setSize(grid, size);
}

function setSize(element, size) {
  element.style.fontSize = `${size}vh`;
  element.classList.toggle("is-tight", size <= SMALLEST);
}

/** `low` is taken to fit. */
function largest(fits, low, high) {
  if (high <= low || fits(high)) return Math.max(low, high);
  while (high / low > 1.04) {
    const middle = Math.sqrt(low * high);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function spills(element) {
  const tooWide = (each) => each.scrollWidth > each.clientWidth;
  const lists = element.matches(".tile") ? element.querySelectorAll("ol, ul") : [];
  return element.scrollHeight > element.clientHeight + 1 || [element, ...lists].some(tooWide);
}
