// A game: the moves made so far, and what the tables say of the next. It draws nothing.

import { NO_HEADING, cellAfter, lineBetween } from "./geometry.js";
import { fingerprint, recall, remember } from "./storage.js";
/** @import { Move, PlayTable } from "./tables.js" */

/** By the code in the table of landings, from -1 down. */
const REFUSALS = /** @type {const} */ (["noSuchDirection", "offEdge", "blocked", "pastExit", "zero", "noArrow", "endless"]);
const MAX_RESTARTS_KEPT = 20;

export class Game {
  /** @type {Move[]} */
  moves = [];
  /** The headings of the games that were given up by restarting, the latest last. @type {string[]} */
  givenUp = [];

  /** It goes on from where this maze was last left. @param {PlayTable} table */
  constructor(table) {
    this.table = table;
    this.key = `game.${fingerprint([table.board.start, ...table.goals, ...table.allowed.flat(), ...table.landings])}`;
    const saved = recall(this.key);
    if (Array.isArray(saved)) {
      this.givenUp = saved.map(String);
      this.replay(this.givenUp.pop() ?? "");
    }
  }

  get here() {
    return this.moves.at(-1)?.legs.at(-1)?.to ?? this.table.board.start;
  }

  get last() {
    return this.moves.at(-1)?.heading ?? NO_HEADING;
  }

  get isFinished() {
    return this.table.goals.includes(this.here);
  }

  /** The headings that can be taken now. */
  get legal() {
    return this.isFinished ? [] : this.table.headings.filter((heading) => this.refusal(heading) === null);
  }

  /** The best heading, if any route is left. */
  get hint() {
    const digit = this.table.hints[this.here * (NO_HEADING + 1) + this.last];
    return digit === "-" ? null : Number(digit);
  }

  /** @param {number} heading */
  landing(heading) {
    return this.table.landings[this.here * NO_HEADING + heading];
  }

  /** The phrase that says why a move cannot be made. @param {number} heading */
  refusal(heading) {
    if (this.table.headings.includes(heading) && !this.table.allowed[this.last].includes(heading)) {
      if (this.last === NO_HEADING) return "badOpening";
      return this.last === heading ? "repeats" : "badTurn";
    }
    return this.landing(heading) < 0 ? REFUSALS[-1 - this.landing(heading)] : null;
  }

  /** A legal move, leg by leg. @param {number} heading @returns {Move} */
  spell(heading) {
    const { board, stories, throws } = this.table;
    const story = stories[this.here * NO_HEADING + heading];
    if (!story) {
      const to = this.landing(heading);
      return { heading, legs: [{ from: this.here, to, length: lineBetween(board, this.here, to).length }], stop: null };
    }
    const [firstLength, fired, stop] = story;
    const legs = [];
    for (let from = this.here; legs.length <= fired; from = legs[legs.length - 1].to) {
      /** @type {number} */
      const length = legs.length === 0 ? firstLength : throws[from * NO_HEADING + heading];
      legs.push({ from, to: cellAfter(board, from, heading, length), length });
    }
    return { heading, legs, stop };
  }

  /** @param {number} heading A legal one. */
  move(heading) {
    this.moves.push(this.spell(heading));
    this.save();
  }

  /** Takes back a move, or else a restart. */
  undo() {
    if (this.moves.length > 0) this.moves.pop();
    else this.replay(this.givenUp.pop() ?? "");
    this.save();
  }

  restart() {
    if (this.moves.length > 0) this.givenUp = [...this.givenUp, this.headings()].slice(-MAX_RESTARTS_KEPT);
    this.moves = [];
    this.save();
  }

  headings() {
    return this.moves.map((move) => move.heading).join("");
  }

  /** As far as the moves are legal. @param {string} headings */
  replay(headings) {
    for (const heading of [...headings].map(Number)) {
      if (!this.legal.includes(heading)) break;
      this.moves.push(this.spell(heading));
    }
  }

  save() {
    remember(this.key, [...this.givenUp, this.headings()]);
  }
}
