// Editing cells, with the answer, a second shortest route and the traps shown as they change.

import { Board } from "../../crates/jumpmaze-kit/src/picture/page/board.js";
import { pathsOf } from "../../crates/jumpmaze-kit/src/picture/page/cells.js";
import { button, fill, html, iconButton } from "../../crates/jumpmaze-kit/src/picture/page/dom.js";
import { CELL, cellAfter, centre, nameOfCell, squarePath } from "../../crates/jumpmaze-kit/src/picture/page/geometry.js";
import { takeKeys } from "../../crates/jumpmaze-kit/src/picture/page/keys.js";
import { arrowsOf, badgesOf } from "../../crates/jumpmaze-kit/src/picture/page/route.js";
import { openEarlier } from "./dialogs.js";
import { violationOf, words } from "./language.js";
import { attempt, labelled, numberField } from "./parts.js";
/** @import { View } from "../../crates/jumpmaze-kit/src/picture/page/board.js" */
/** @import { Shown, Tool } from "./requests.js" */
/** @import { Work } from "./work.js" */

/** @type {Record<string, number | undefined>} */
const CURSOR_KEYS = { arrowup: 0, arrowright: 2, arrowdown: 4, arrowleft: 6 };
/** @type {Record<string, Tool | undefined>} */
const TOOL_KEYS = { s: "start", g: "goal", w: "wall", x: "exit", delete: "floor" };
/** Digits typed within this many milliseconds of each other make one number. */
const DIGITS_PAUSE = 900;
const LARGEST_VALUE = 2 ** 31 - 1;
const LONGEST_SIDE = 300;

export class EditView {
  typed = { digits: "", at: 0 };

  /** @param {Work} work @param {Shown} maze */
  constructor(work, maze) {
    this.work = work;
    this.maze = maze;
    this.cursor = maze.board.start;
    this.board = new Board(maze.board, { ...words.play, label: words.play.board }, { smallest: 26, tap: (cell) => this.select(cell) });
    this.findings = html("ul", { class: "findings" });
    this.cellName = html("span");
    this.value = numberField("value", 0, 0, LARGEST_VALUE);
    this.value.id = "value";
    this.rows = numberField("rows", 1, 1, LONGEST_SIDE);
    this.cols = numberField("cols", 1, 1, LONGEST_SIDE);
    const valueTool = (this.valueTool = maze.tools.find((tool) => tool === "number" || tool === "spring"));
    if (valueTool) this.onValid(this.value, "input", valueTool);
    this.onValid(this.rows, "change", "rows");
    this.onValid(this.cols, "change", "cols");
    const stepper = html(
      "div",
      { class: "row stepper" },
      html("label", { for: "value" }, this.cellName),
      iconButton("minus", words.less, () => this.add(-1)),
      this.value,
      iconButton("plus", words.more, () => this.add(1)),
    );
    const tools = maze.tools.filter((tool) => tool !== valueTool).map((tool) => button({ "data-action": tool }, () => this.apply(tool), words.tools[tool]));
    const side = html(
      "div",
      { class: "side" },
      html("div", { role: "status" }, this.findings),
      html("div", { class: "card" }, ...(valueTool ? [stepper] : []), html("div", { class: "row" }, ...tools, button({ "data-action": "undo" }, () => work.undo(), words.play.undo))),
      html("p", { class: "note" }, valueTool === "spring" ? words.springHint : words.editHint, " ", html("span", { class: "keys" }, valueTool ? words.editKeys : "")),
      html("div", { class: "row" }, labelled(words.tools.rows, this.rows), labelled(words.tools.cols, this.cols), button({ "data-action": "earlier" }, () => openEarlier(work), words.earlier)),
    );
    this.element = html("div", { class: "stage edit" }, this.board.element, side);
    takeKeys(this.element, (key) => this.press(key));
    this.update();
  }

  /** @param {HTMLInputElement} field @param {string} event @param {Tool} tool */
  onValid(field, event, tool) {
    field.addEventListener(event, () => {
      const value = field.valueAsNumber;
      if (event === "change" ? field.reportValidity() : field.checkValidity()) this.apply(tool, () => value);
    });
  }

  /** @param {Tool | undefined} tool */
  apply(tool, value = () => 0) {
    if (tool) attempt(() => this.work.edit(tool, this.cursor, value));
  }

  /** @param {number} change */
  add(change) {
    const { cursor } = this;
    this.apply(this.valueTool, () => Math.min(Math.max(this.valueOf(cursor) + change, 0), LARGEST_VALUE));
  }

  /** @param {number} cell */
  valueOf(cell) {
    return Math.max(this.maze.board.numbers[cell] ?? 0, 0);
  }

  /** @param {string} key */
  press(key) {
    const heading = CURSOR_KEYS[key];
    const tool = this.maze.tools.find((each) => each === TOOL_KEYS[key]);
    if (heading !== undefined) this.select(cellAfter(this.maze.board, this.cursor, heading, 1));
    else if (tool) this.apply(tool);
    else if (/^\d$/.test(key)) this.type(key);
    else if (key === "+" || key === "=" || key === "-") this.add(key === "-" ? -1 : 1);
    else if (key === "u") this.work.undo();
    else return false;
    return true;
  }

  /** @param {string} digit */
  type(digit) {
    const goesOn = performance.now() - this.typed.at < DIGITS_PAUSE;
    const digits = (goesOn ? this.typed.digits : "") + digit;
    this.typed = { digits, at: performance.now() };
    this.apply(this.valueTool, () => Math.min(Number(digits), LARGEST_VALUE));
  }

  /** @param {number} cell */
  select(cell) {
    this.cursor = cell;
    this.typed.digits = "";
    this.value.value = String(this.valueOf(cell));
    this.showCursor();
  }

  /** Says whether this view still suits the maze. */
  update() {
    const { study, fault } = this.work;
    if (fault || !study?.maze || study.maze.refusal || String(study.maze.tools) !== String(this.maze.tools)) return false;
    const { board, secondRoute, route, trapCount } = (this.maze = study.maze);
    this.cursor = Math.min(this.cursor, board.kinds.length - 1);
    /** @param {HTMLInputElement} field @param {number} value */
    const set = (field, value) => document.activeElement === field || (field.value = String(value));
    set(this.value, this.valueOf(this.cursor));
    set(this.rows, board.rows);
    set(this.cols, board.cols);
    const findings = [html("li", { class: "first" }, `${words.answer} `, html("strong", {}, study.answers[study.case]))];
    if (route) findings.push(html("li", { class: secondRoute ? "second" : "fine" }, secondRoute ? words.secondRoute : words.oneRoute));
    else findings.push(html("li", { class: "none" }, study.maze.summary));
    findings.push(html("li", { class: trapCount > 0 ? "traps" : "fine" }, trapCount > 0 ? fill(words.traps, { count: trapCount }) : words.noTraps));
    findings.push(...violationOf(study).map((text) => html("li", { class: "none" }, text)));
    this.findings.replaceChildren(...findings);
    this.board.show(board);
    this.showCursor();
    return true;
  }

  showCursor() {
    this.cellName.textContent = fill(this.valueTool === "number" ? words.numberAt : words.springAt, { at: nameOfCell(this.maze.board, this.cursor) });
    this.board.paint((view) => this.marks(view), [[this.cursor]]);
  }

  /** @param {View} view */
  marks(view) {
    const { board, route, secondRoute, traps, partialTraps } = this.maze;
    /** @param {number[]} cells @param {(cell: number) => string} outline */
    const inView = (cells, outline) => cells.filter((cell) => view.has(cell)).map(outline).join("");
    /** @param {number} cell */
    const whole = (cell) => squarePath(centre(board, cell), CELL);
    /** @param {number} cell */
    const half = (cell) => `M${centre(board, cell).x + CELL / 2} ${centre(board, cell).y - CELL / 2}v${CELL}h${-CELL}z`;
    const shaded = pathsOf({ trap: inView(traps, whole) + inView(partialTraps, half) });
    const cursor = pathsOf({ cursor: squarePath(centre(board, this.cursor), view.atLeast(CELL - 3, 10)) });
    return { under: [...shaded, arrowsOf(view, secondRoute ?? [], "other"), arrowsOf(view, route ?? [], "latest")], over: [badgesOf(view, route ?? []), ...cursor] };
  }
}
