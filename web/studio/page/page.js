// The script of a page that plays by itself. It has no engine to ask, so this is the one place
// outside Rust that knows a rule: a piece slides into the gap.

/** @typedef {{title: string, png: string, roles: Record<string, number[]>, marked: Record<string, number[]>}} Entry */

/** @type {(id: string) => any} */
const part = (id) => document.getElementById(id);
/** @type {Entry[]} */
const entries = JSON.parse(part("pictures").textContent);
/** @type {HTMLElement} */
const tray = part("tray");
/** @type {Record<string, number[]>} The rows and columns that a piece moves by. */
const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let entry = entries[0];
let side = 4;
/** @type {number[]} Row by row: each piece's home, counted from 1, and 0 for the gap. */
let tiles = [];
let moves = 0;
/** @type {"whole" | "playing" | "peeking" | "won"} */
let phase = "whole";

/** @type {(cell: number) => number[]} */
const place = (cell) => [Math.floor(cell / side), cell % side];
/** @type {<T>(items: T[]) => T} */
const any = (items) => items[Math.floor(Math.random() * items.length)];
const isSolved = () => tiles.every((tile, cell) => tile === 0 || tile === cell + 1);
/** @type {(entry: Entry) => string} */
const source = ({ png }) => `data:image/png;base64,${png}`;

/**
 * The cell of the piece that would slide this way into the gap, or -1.
 * @param {number[]} way
 */
function mover([down, across]) {
  const [row, column] = place(tiles.indexOf(0));
  const inside = [row - down, column - across].every((line) => line >= 0 && line < side);
  return inside ? (row - down) * side + column - across : -1;
}

/** @param {number} cell */
function moveIntoGap(cell) {
  tiles[tiles.indexOf(0)] = tiles[cell];
  tiles[cell] = 0;
}

/** As in the original: any piece goes, then 100 slides, of which none undoes the one before. */
function shuffle() {
  do {
    tiles = Array.from(tiles, (_, cell) => cell + 1);
    tiles[any(tiles) - 1] = 0;
    for (let slides = 0, before = -1; slides < 100; slides++) {
      const cells = Object.values(WAYS).map(mover);
      const cell = any(cells.filter((cell) => cell >= 0 && cell !== before));
      before = tiles.indexOf(0);
      moveIntoGap(cell);
    }
  } while (isSolved());
  moves = 0;
  phase = "playing";
  draw();
}

/**
 * A tap, or a swipe towards the gap, slides the line from a cell. Any other way slides one piece.
 * @param {number} cell -1 for none.
 * @param {number[]} [way]
 */
function slide(cell, way) {
  if (phase === "whole") return shuffle();
  if (phase === "peeking") return peek();
  const [from, to] = [place(cell), place(tiles.indexOf(0))];
  const line = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]));
  const inLine = cell >= 0 && (line[0] === 0) !== (line[1] === 0) && String(way ?? line) === String(line);
  const count = inLine ? Math.abs(to[0] - from[0] + to[1] - from[1]) : Number(way !== undefined && mover(way) >= 0);
  for (let slid = 0; slid < count && phase === "playing"; slid++) {
    moveIntoGap(mover(way ?? line));
    moves++;
    if (isSolved()) phase = "won";
  }
  draw();
}

function peek() {
  if (phase === "playing" || phase === "peeking") phase = phase === "playing" ? "peeking" : "playing";
  draw();
}

function draw() {
  const whole = phase !== "playing";
  tray.querySelectorAll("div").forEach((piece, home) => {
    const cell = tiles.indexOf(home + 1);
    const [row, column] = place(whole || cell < 0 ? home : cell);
    piece.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
    piece.classList.toggle("missing", cell < 0);
  });
  tray.className = phase === "won" ? "whole won" : whole ? "whole" : "";
  const rows = Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side));
  const spoken = rows.map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "gap").join(", ")}.`);
  tray.setAttribute("aria-label", whole ? "The whole picture." : spoken.join(" "));
  const count = `${moves} ${moves === 1 ? "move" : "moves"}`;
  part("status").textContent = phase === "whole" ? "Memorise it" : phase === "won" ? `Solved in ${count}!` : count;
  part("peek").disabled = phase === "whole" || phase === "won";
}

/** Shows the picture whose number is in the address, or else the menu. */
function show() {
  const chosen = entries.length === 1 ? entries[0] : entries[Number(location.hash.slice(1)) - 1];
  part("title").textContent = chosen?.title ?? document.title;
  part("menu").hidden = Boolean(chosen);
  part("game").hidden = !chosen;
  if (!chosen) return part("menu").children[entries.indexOf(entry)]?.focus();
  [entry, phase] = [chosen, "whole"];
  tiles = Array.from({ length: side * side }, (_, cell) => cell + 1);
  const pieces = tiles.map((tile) => {
    const piece = document.createElement("div");
    const [row, column] = place(tile - 1);
    piece.dataset.piece = String(tile);
    piece.classList.toggle("marked", entry.marked[side].includes(tile));
    piece.style.backgroundPosition = `${(column * 100) / (side - 1)}% ${(row * 100) / (side - 1)}%`;
    return piece;
  });
  tray.replaceChildren(...pieces);
  const { style } = part("game");
  style.setProperty("--side", side);
  style.setProperty("--picture", `url("${source(entry)}")`);
  for (const [role, colour] of Object.entries(entry.roles)) style.setProperty(`--${role}`, `rgb(${colour})`);
  draw();
}

function fit() {
  const span = Math.max(180, Math.min(innerWidth - 44, innerHeight - 260));
  part("game").style.setProperty("--span", `${span - (span % 60)}px`);
}

tray.onpointerdown = (press) => {
  const box = tray.getBoundingClientRect();
  const [row, column] = [press.clientY - box.top, press.clientX - box.left].map((offset) =>
    Math.floor(((offset - tray.clientTop) / tray.clientWidth) * side),
  );
  const cell = [row, column].every((line) => line >= 0 && line < side) ? row * side + column : -1;
  tray.setPointerCapture(press.pointerId);
  tray.onpointerup = (lift) => {
    const [down, across] = [lift.clientY - press.clientY, lift.clientX - press.clientX];
    const way = Math.abs(across) > Math.abs(down) ? [0, Math.sign(across)] : [Math.sign(down), 0];
    slide(cell, Math.hypot(down, across) < 18 ? undefined : way);
  };
};
onkeydown = (event) => {
  const { key, target } = event;
  if (part("game").hidden || event.altKey || event.ctrlKey || event.metaKey || target === part("side")) return;
  if (Object.hasOwn(WAYS, key)) slide(-1, WAYS[key]);
  else if ((key === " " || key === "Enter") && target === document.body)
    (phase === "whole" || phase === "won" ? shuffle : peek)();
  else return;
  event.preventDefault();
};
// A click must not take the focus, or Space would press that button again.
for (const id of ["shuffle", "peek"]) {
  part(id).onmousedown = (/** @type {Event} */ event) => (event.preventDefault(), part("side").blur());
}
part("shuffle").onclick = shuffle;
part("peek").onclick = peek;
part("back").onclick = () => (location.hash = "");
part("back").hidden = entries.length === 1;
part("side").onchange = () => {
  side = Number(part("side").value);
  // The arrows and Enter belong to the board again.
  part("side").blur();
  show();
};
for (const size of Object.keys(entry.marked)) part("side").add(new Option(`${size}×${size}`, size));
part("side").value = side;
entries.forEach((entry, index) => {
  const choice = document.createElement("button");
  choice.append(Object.assign(new Image(), { src: source(entry), alt: "" }), entry.title);
  choice.onclick = () => (location.hash = String(index + 1));
  part("menu").append(choice);
});
onhashchange = show;
onresize = fit;
fit();
show();

export {};
