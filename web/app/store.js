// Each problem's input, and the earlier ones that were replaced. Other tabs write to the same store.

import { recall, remember } from "../../crates/jumpmaze-kit/src/picture/page/storage.js";
/** @import { Source } from "./requests.js" */
/** @typedef {Source & {time: number}} Earlier */

const MAX_EARLIER = 100;

/** @param {any} value @returns {value is Source} */
function isSource(value) {
  return typeof value?.problem === "string" && typeof value.text === "string" && Number.isInteger(value.case) && value.case >= 0;
}

/** @param {Source} one @param {Source} other */
function isSameInput(one, other) {
  return one.problem === other.problem && one.text === other.text;
}

export class Store {
  /** Each problem's input as this tab last saw it. @type {Map<string, Source>} */
  seen = new Map();
  /** What the browser would not store, by its key. It lasts as long as the tab. @type {Map<string, unknown>} */
  refused = new Map();

  get isKept() {
    return this.refused.size === 0;
  }

  /** @param {string} key */
  read(key) {
    return this.refused.has(key) ? this.refused.get(key) : recall(key);
  }

  /** If the new value is refused, the old one stays. @param {string} key @param {unknown} value */
  write(key, value) {
    const old = recall(key);
    if (remember(key, value)) return void this.refused.delete(key);
    remember(key, old);
    this.refused.set(key, value);
  }

  /** @param {string} problem */
  inputOf(problem) {
    const input = this.read(`input.${problem}`);
    return isSource(input) ? input : null;
  }

  /** The same, for showing it in this tab. @param {string} problem */
  open(problem) {
    const input = this.inputOf(problem);
    if (input) this.seen.set(problem, input);
    return input;
  }

  /** @param {Source} source */
  keep(source) {
    const stored = this.inputOf(source.problem);
    const seen = this.seen.get(source.problem);
    this.seen.set(source.problem, source);
    if (stored && stored.text !== seen?.text && stored.text !== source.text) {
      // That is another tab's work. A tab that has changed nothing leaves it alone.
      if (seen?.text === source.text) return;
      this.shelve(stored);
    }
    this.write(`input.${source.problem}`, source);
  }

  /** The last text that could not be read. It replaces only the one before it. @param {Source} source */
  keepDraft(source) {
    if (source.text.trim()) this.write("draft", { ...source, time: Date.now() });
  }

  /** @param {string} key @returns {Earlier[]} */
  list(key) {
    const all = /** @type {Earlier[]} */ ([this.read(key)].flat());
    return all.filter((each) => isSource(each) && Number.isFinite(each.time));
  }

  /** The newest first. */
  get earlier() {
    return [...this.list("earlier"), ...this.list("draft")].sort((one, other) => other.time - one.time);
  }

  /** Puts an input in the list of earlier ones. @param {Source} source */
  shelve(source) {
    const others = this.list("earlier").filter((each) => !isSameInput(each, source));
    this.write("earlier", [{ ...source, time: Date.now() }, ...others].slice(0, MAX_EARLIER));
  }

  /** @param {Source} source */
  forget(source) {
    for (const key of ["earlier", "draft"]) this.write(key, this.list(key).filter((each) => !isSameInput(each, source)));
  }
}
