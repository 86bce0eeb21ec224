// What the Rust in `web/engine` is asked, and what it answers. Only types.

/** @import { BoardTable, Move, PlayTable, SearchTable } from "../../crates/jumpmaze-kit/src/picture/page/tables.js" */

/** @typedef {{problem: string, text: string, case: number, refusesDoubts?: boolean}} Source */
/** @typedef {{message?: string | null, phrase?: string | null, line?: number | null, suggestion?: string | null}} FaultFacts */
/** @typedef {"number" | "spring" | "floor" | "wall" | "exit" | "start" | "goal" | "rows" | "cols"} Tool */
/** @typedef {{input: string, printed: string | null, earlier?: (string | null)[], challenges?: string | null}} Typed */
/** @typedef {{kind: "ask", input: string, isSample: boolean, challenges: string | null} | {kind: "slip", place: number, meant: string | null} | {kind: "secondLook", place: number} | {kind: "allRight" | "fits" | "noneFits" | "neverFindsRoute" | "unproven"}} Step */

/**
 * @typedef {object} Shown
 * @property {BoardTable} board
 * @property {string} summary
 * @property {boolean} slides
 * @property {Move[] | null} route
 * @property {Move[] | null} secondRoute
 * @property {number} trapCount States.
 * @property {number[]} traps Cells.
 * @property {number[]} partialTraps Cells that are traps only when entered in some headings.
 * @property {Tool[]} tools
 * @property {string | null} refusal Why it cannot be edited.
 */

/**
 * @typedef {object} Study
 * @property {string | null} problem The built-in that has these rules.
 * @property {string} title
 * @property {string} rules
 * @property {string} gameRules
 * @property {string | null} violation Why the statement does not allow it.
 * @property {string[]} answers
 * @property {string[]} warnings
 * @property {number} case
 * @property {Shown | null} maze Unless it is too large to draw.
 */

/**
 * @typedef {object} Standing
 * @property {{expected: string, isWrong: boolean}[]} checked
 * @property {number} asked
 * @property {number} most
 * @property {Step} step
 * @property {{name: string, title: string, explanation: string}[]} fits
 * @property {SearchTable | null} search
 * @property {string | null} example
 */

/**
 * For each job, what it is given and what it gives.
 * @typedef {object} Jobs
 * @property {[{}, {name: string, title: string}[]]} problems
 * @property {[{}, {text: string, case: number}]} sample
 * @property {[{bytes: number[]}, string]} decode
 * @property {[{}, Study]} study
 * @property {[{tool: Tool, cell: number, value: number}, {text: string, study: Study}]} edit
 * @property {[{rows: number, cols: number, difficulty: number, count: number, seed: number}, string]} generate
 * @property {[{}, PlayTable]} play
 * @property {[{mistake: string}, {table: SearchTable, mistakes: [string, string][], explanation: string | null, example: string | null}]} search
 * @property {[{answers: Typed[]}, Standing]} quiz
 * @property {[{form: "input" | "mazeFile" | "picture" | "pictureWithRoute" | "sheet"}, string[]]} export
 */

export {};
