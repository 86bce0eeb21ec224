// @ts-check
"use strict";

/**
 * What the library computed. Cells count row by row; headings clockwise from north.
 * @typedef {object} Tables
 * @property {number} cols
 * @property {number} cellSize
 * @property {number} margin
 * @property {number} start
 * @property {number[]} goals
 * @property {number | null} best The fewest moves, if there is a route.
 * @property {number[][]} allowed For each last heading, the headings that may follow.
 * @property {number[]} landings For each cell and heading, where the move ends, or -1.
 * @property {string} hints For each cell and last heading, the best next heading, or "-".
 * @property {number[]} levels For each cell, the fewest moves to it, or -1.
 */

/**
 * All that the page says. A `{name}` in a sentence is filled in.
 * @typedef {{one: string, other: string}} Plural
 * @typedef {"playing" | "playingInVain" | "stuck" | "illegal" | "hint" | "noHint" | "solved" | "solvedBest" | "level" | "levelHasGoal" | "playOn"} Sentence
 * @typedef {{headings: string[], moves: Plural, newCells: Plural} & Record<Sentence, string>} Words
 */

/** @typedef {{cell: number, last: number}} Stop */

const NO_HEADING = 8;
const ARROWS = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
const PAD_ORDER = [7, 0, 1, 6, NO_HEADING, 2, 5, 4, 3];
/** @type {Record<string, number | undefined>} */
const HEADING_KEYS = { w: 0, e: 1, d: 2, c: 3, x: 4, s: 4, z: 5, a: 6, q: 7, arrowup: 0, arrowright: 2, arrowdown: 4, arrowleft: 6 };
/** @type {Record<string, string | undefined>} */
const ACTION_KEYS = { u: "undo", backspace: "undo", h: "hint", r: "restart", v: "watch" };
/** A large maze scrolls rather than shrink below a fingertip. */
const SMALLEST_CELL_PIXELS = 30;

/** @type {Words} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** @param {string} sentence @param {Record<string, string | number | null>} values */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {Plural} forms @param {number} count */
function counted(forms, count) {
  return fill(count === 1 ? forms.one : forms.other, { count });
}

class Game {
  /** @param {Element} section */
  constructor(section) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
    /** @type {Tables} */
    this.tables = JSON.parse(part("script").textContent ?? "");
    /** @type {Stop[]} */
    this.trail = [{ cell: this.tables.start, last: NO_HEADING }];
    this.timer = 0;
    this.status = part(".status");
    this.board = part(".board");
    this.picture = part("svg");
    this.picture.style.minWidth = `${this.tables.cols * SMALLEST_CELL_PIXELS}px`;
    this.overlay = this.picture.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "g"));
    this.slider = /** @type {HTMLInputElement} */ (part("input"));
    this.slider.max = String(this.tables.best ?? this.tables.levels.reduce((a, b) => Math.max(a, b)));
    this.slider.addEventListener("input", () => {
      clearInterval(this.timer);
      this.showLevel();
    });
    this.buttons = WORDS.headings.map((name, heading) => {
      const button = document.createElement("button");
      button.textContent = `${ARROWS[heading]}\ufe0e`;
      button.setAttribute("aria-label", name);
      button.addEventListener("click", () => this.move(heading));
      return button;
    });
    part(".pad").append(...PAD_ORDER.map((heading) => this.buttons[heading] ?? document.createElement("span")));
    for (const button of section.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.act(button.getAttribute("data-action")));
    }
    this.showPlay();
  }

  get here() {
    return this.trail[this.trail.length - 1];
  }

  get finished() {
    return this.tables.goals.includes(this.here.cell);
  }

  /** @param {number} heading @returns {number} The cell that this move ends on, or -1. */
  landing(heading) {
    const allowed = !this.finished && this.tables.allowed[this.here.last].includes(heading);
    return allowed ? this.tables.landings[this.here.cell * 8 + heading] : -1;
  }

  /** @param {number} heading */
  move(heading) {
    const cell = this.landing(heading);
    if (cell >= 0) this.trail.push({ cell, last: heading });
    this.showPlay(cell >= 0 || this.finished ? "" : fill(WORDS.illegal, { heading: WORDS.headings[heading] }));
  }

  /** @param {string | null} action */
  act(action) {
    if (action === "watch") return this.watch();
    if (action === "hint") return this.hint();
    this.trail.length = action === "undo" ? Math.max(this.trail.length - 1, 1) : 1;
    this.showPlay();
  }

  hint() {
    const heading = Number(this.tables.hints[this.here.cell * 9 + this.here.last]);
    if (this.finished) this.showPlay();
    else if (Number.isNaN(heading)) this.showPlay(WORDS.noHint);
    else this.showPlay(fill(WORDS.hint, { heading: WORDS.headings[heading] }), heading);
  }

  watch() {
    clearInterval(this.timer);
    this.slider.value = "0";
    this.showLevel();
    const pause = Math.max(60, Math.min(700, 15000 / Number(this.slider.max)));
    this.timer = setInterval(() => {
      this.slider.stepUp();
      this.showLevel();
      if (this.slider.value === this.slider.max) clearInterval(this.timer);
    }, pause);
  }

  /** @param {number} cell @returns {[number, number]} */
  centre(cell) {
    const { cols, cellSize, margin } = this.tables;
    return [margin + ((cell % cols) + 0.5) * cellSize, margin + (Math.floor(cell / cols) + 0.5) * cellSize];
  }

  /** @param {string} tag @param {Record<string, string | number>} attributes */
  draw(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return this.overlay.appendChild(element);
  }

  /** @param {number} cell */
  outline(cell) {
    const [x, y] = this.centre(cell);
    const side = this.tables.cellSize - 6;
    return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  }

  /** @param {string} remark @param {number} hinted */
  showPlay(remark = "", hinted = NO_HEADING) {
    clearInterval(this.timer);
    this.overlay.replaceChildren();
    this.draw("polyline", { class: "trail", points: this.trail.map((stop) => this.centre(stop.cell)).join(" ") });
    this.scrollTo(this.draw("path", { class: "here", d: this.outline(this.here.cell) }));
    this.buttons.forEach((button, heading) => {
      const cell = this.landing(heading);
      button.setAttribute("aria-disabled", String(cell < 0));
      if (cell < 0) return;
      const [cx, cy] = this.centre(cell);
      const ring = this.draw("circle", { class: heading === hinted ? "legal hinted" : "legal", cx, cy, r: this.tables.cellSize * 0.42 });
      ring.addEventListener("click", () => this.move(heading));
    });
    this.status.textContent = `${this.progress()} ${remark}`.trim();
  }

  /** Moves the board, and not the page, to keep a mark in view. @param {Element} mark */
  scrollTo(mark) {
    const [inner, outer] = [mark.getBoundingClientRect(), this.board.getBoundingClientRect()];
    this.board.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }

  progress() {
    const { best, cols } = this.tables;
    const made = this.trail.length - 1;
    const moves = counted(WORDS.moves, made);
    if (this.finished) return fill(made === best ? WORDS.solvedBest : WORDS.solved, { moves, best });
    const row = Math.floor(this.here.cell / cols) + 1;
    const col = (this.here.cell % cols) + 1;
    const progress = fill(best === null ? WORDS.playingInVain : WORDS.playing, { row, col, moves, best });
    const isStuck = this.buttons.every((_, heading) => this.landing(heading) < 0);
    return isStuck ? `${progress} ${WORDS.stuck}` : progress;
  }

  showLevel() {
    const level = Number(this.slider.value);
    const { levels, cellSize, best } = this.tables;
    const cells = [...levels.keys()].filter((cell) => levels[cell] >= 0 && levels[cell] <= level);
    const frontier = cells.filter((cell) => levels[cell] === level);
    this.overlay.replaceChildren();
    this.draw("path", { class: "reached", d: cells.filter((cell) => levels[cell] < level).map((cell) => this.outline(cell)).join("") });
    this.draw("path", { class: "frontier", d: frontier.map((cell) => this.outline(cell)).join("") });
    for (const cell of cells.length <= 2500 ? cells : frontier) {
      const [x, y] = this.centre(cell);
      this.draw("text", { class: "level", x: x + cellSize / 2 - 6, y: y + cellSize / 2 - 7, "text-anchor": "end" }).textContent = String(levels[cell]);
    }
    const sentences = [fill(WORDS.level, { level, newCells: counted(WORDS.newCells, frontier.length) })];
    if (level === best) sentences.push(WORDS.levelHasGoal);
    this.status.textContent = [...sentences, WORDS.playOn].join(" ");
  }
}

const sections = [...document.querySelectorAll(".game")];
const games = sections.map((section) => new Game(section));
// The keys go to the puzzle that was last touched.
let active = games[0];
sections.forEach((section, index) => {
  for (const type of ["focusin", "pointerdown"]) section.addEventListener(type, () => (active = games[index]));
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const slides = event.target === active.slider && key.startsWith("arrow");
  if (event.ctrlKey || event.metaKey || event.altKey || slides) return;
  const [heading, action] = [HEADING_KEYS[key], ACTION_KEYS[key]];
  if (heading !== undefined) active.move(heading);
  else if (action !== undefined) active.act(action);
  else return;
  event.preventDefault();
});
