// The tables that the Rust in `picture/tables` computes. Only types: nothing here is put in a page.
// Cells count row by row, and headings clockwise from north; heading 8 is "no move yet".

/**
 * @typedef {object} BoardTable
 * @property {number} rows
 * @property {number} cols
 * @property {number} start
 * @property {number | null} goal
 * @property {string} kinds For each cell: `.` floor, `#` wall, `^` spring or `x` exit.
 * @property {number[]} numbers For each cell, the number that it shows, or -1.
 * @property {Record<number, number[]>} arrows For some cells, the only ways out.
 */

/** @typedef {"edge" | "wall" | null} Stop What cut a move short. */
/** @typedef {{from: number, to: number, length: number}} Leg */
/** @typedef {{heading: number, legs: Leg[], stop: Stop}} Move Each leg after the first is a spring's throw. */

/**
 * Its tables of moves are indexed by `cell * 8 + heading`.
 * @typedef {object} PlayTable
 * @property {BoardTable} board
 * @property {number[]} goals
 * @property {number | null} best The fewest moves, if there is a route.
 * @property {boolean} slides
 * @property {number[]} headings Those that the rules have.
 * @property {boolean} remembers Whether the last heading matters.
 * @property {number[][]} allowed For each last heading, the headings that may follow.
 * @property {number[]} landings Where a move ends; below 0, why it cannot be made.
 * @property {Record<number, [number, number, Stop] | undefined>} stories Unless a move is one plain line: the length of its first leg, the springs that fire, and its stop.
 * @property {Record<number, number>} throws How far a spring throws.
 * @property {string} hints By `cell * 9 + last heading`: the best next heading, or `-`.
 */

/**
 * @typedef {object} RunTable
 * @property {BoardTable} board As the program takes it to be.
 * @property {[number, number, number, number][]} arrivals As they enter the queue: cell, heading, moves, and the arrival before.
 * @property {[number, string, number[]][]} steps The arrival taken; what is done; and the cells of what is thrown away.
 *   What is done is `goal`, `skip`, or pairs of a letter and a heading: Kept, Thrown away, Forbidden or Not tried.
 * @property {boolean} isDepthFirst
 * @property {number[]} route Arrivals.
 * @property {[string, string]} ending What it finds and what it prints, in words.
 */

/**
 * @typedef {object} SearchTable
 * @property {RunTable[]} runs The right search, and perhaps a wrong one.
 * @property {[number, number][]} frames With two runs, the steps that each has taken.
 * @property {number | null} partsAt A frame.
 * @property {([number, number] | null)[]} blamed For each run, the cell and heading of the arrival over which they part.
 * @property {string} summary
 */

/** @typedef {{distances: (number | null)[], colours: string[]}} Heat */
/** @template T @typedef {T extends {en: infer Phrase} ? Phrase : {[Key in keyof T]: InOneLanguage<T[Key]>}} InOneLanguage */
/** @typedef {InOneLanguage<typeof import("../../words/play.json")>} PlayWords */
/** @typedef {InOneLanguage<typeof import("../../words/search.json")>} SearchWords */

export {};
