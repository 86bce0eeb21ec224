// What the user is working on: an input for each problem, what the engine makes of it, and its past.

import { recall, remember } from "../../crates/jumpmaze-kit/src/picture/page/storage.js";
import { Engine, Fault } from "./engine.js";
import { words } from "./language.js";
import { Store } from "./store.js";
/** @import { Jobs, Source, Study, Tool } from "./requests.js" */

/** `MAX_BYTES` in `source.rs` is the same. */
export const MAX_BYTES = 4_000_000;
/** In place of a built-in's name, for a maze file whose rules are no built-in's. */
export const OWN_RULES = "own";
const FIRST_PROBLEM = "city";
const MAX_UNDONE = 100;
/** These may take seconds, and have a worker of their own so that the rest goes on. */
const SLOW_JOBS = ["quiz", "search"];

/**
 * A change that can be undone.
 * @typedef {object} Change
 * @property {string} problem The one that it left on show.
 * @property {string} from The one that was on show before.
 * @property {Source | null} input What it wrote over.
 * @property {boolean} isWhole It replaced the input, and was no edit.
 */

/** Sends `change` when there is a new study or fault, and `busy` when work begins or ends. */
export class Work extends EventTarget {
  /** @type {Source} */
  source = { problem: FIRST_PROBLEM, text: "", case: 0 };
  /** Of the last text that could be read. @type {Study | null} */
  study = null;
  /** Why the present text cannot be. @type {Fault | null} */
  fault = null;
  /** @type {{name: string, title: string}[]} */
  problems = [];
  /** @type {Change[]} */
  past = [];
  store = new Store();
  shownProblem = FIRST_PROBLEM;
  /** What the next input that is settled counts as, if it can be undone. @type {"edit" | "whole" | null} */
  coming = null;
  /** Edits wait for one another, since each changes the text that the last one left. @type {Promise<unknown>} */
  edits = Promise.resolve();
  quick = new Engine(() => this.dispatchEvent(new Event("busy")));
  slow = new Engine(() => this.dispatchEvent(new Event("busy")));
  /** It goes on while views come and go. */
  generator = new Engine(() => this.dispatchEvent(new Event("busy")));
  engines = [this.quick, this.slow, this.generator];

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job @param {Jobs[Job][0]} details @returns {Promise<Jobs[Job][1]>}
   */
  ask(job, details, source = this.source) {
    const engine = job === "generate" ? this.generator : SLOW_JOBS.includes(job) ? this.slow : this.quick;
    // JSON can hold half of a pair of surrogates, and Rust cannot.
    const text = source.text.replace(/\p{Surrogate}/gu, "\ufffd");
    return engine.ask({ ...details, job, language: words.tag, source: { ...source, text } });
  }

  cancel() {
    for (const engine of this.engines) engine.stop("cancelled");
  }

  /** Goes on from where the user was, or opens a sample. */
  async begin() {
    this.problems = await this.ask("problems", {});
    const last = String(recall("problem"));
    await this.choose(this.knows(last) ? last : FIRST_PROBLEM);
  }

  /** @param {string} problem */
  knows(problem) {
    return problem === OWN_RULES || this.problems.some(({ name }) => name === problem);
  }

  /** @param {string} problem @returns {Promise<Source>} */
  async sampleOf(problem) {
    const builtin = problem === OWN_RULES ? FIRST_PROBLEM : problem;
    return { problem: builtin, ...(await this.ask("sample", {}, { problem: builtin, text: "", case: 0 })) };
  }

  /** @param {string} problem */
  async choose(problem) {
    await this.show(this.store.open(problem) ?? (await this.sampleOf(problem)));
  }

  /** Like `show`, but it can be undone, and what it replaces goes to the earlier mazes. @param {Source} source */
  replace(source) {
    this.coming = "whole";
    return this.show(source);
  }

  /** The last change to the problem that is on show. */
  get lastChange() {
    return this.past.filter(({ problem }) => problem === this.source.problem).at(-1);
  }

  async undo() {
    await this.edits;
    const change = this.lastChange;
    if (!change) return;
    this.past = this.past.filter((each) => each !== change);
    if (change.isWhole && !this.fault) this.store.shelve(this.source);
    if (change.input) this.store.keep(change.input);
    await this.choose(change.from);
  }

  /** @param {Source} source */
  async show(source) {
    this.source = source;
    try {
      if (source.text.length > MAX_BYTES) throw new Fault({ phrase: "tooLong" });
      const study = await this.ask("study", {});
      if (this.source === source) this.settle(source, study);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      if (this.source === source) this.settle(source, fault);
    }
  }

  /** @param {Source} source @param {Study | Fault} outcome */
  settle(source, outcome) {
    const { store } = this;
    this.fault = outcome instanceof Fault ? outcome : null;
    this.source = source;
    if (!(outcome instanceof Fault)) {
      this.study = outcome;
      // A maze file brings its own rules, and so belongs to their problem.
      this.source = { ...source, problem: outcome.problem ?? OWN_RULES, case: outcome.case };
    }
    const { problem, text } = this.source;
    const input = store.inputOf(problem);
    const isWhole = this.coming === "whole" || problem !== source.problem;
    const differs = input?.text !== text;
    if ((isWhole || this.coming) && (differs || problem !== this.shownProblem)) {
      this.past = [...this.past, { problem, from: this.shownProblem, input, isWhole }].slice(-MAX_UNDONE);
    }
    if (input && differs && isWhole) store.shelve(input);
    // Text that cannot be read replaces nothing.
    if (!this.fault) store.keep(this.source);
    else if (differs) store.keepDraft(this.source);
    this.coming = null;
    this.shownProblem = problem;
    remember("problem", this.source.problem);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Tool} tool @param {number} cell @param {() => number} value Asked once the edits before it are done. */
  edit(tool, cell, value) {
    const done = this.edits.then(async () => {
      const { source } = this;
      const { text, study } = await this.ask("edit", { tool, cell, value: value() });
      if (this.source !== source) return;
      this.coming = "edit";
      this.settle({ ...source, text }, study);
    });
    this.edits = done.catch(() => {});
    return done;
  }
}
