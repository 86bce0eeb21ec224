// The words of the app, in the language that the browser asks for or the user chose.

import { recall, remember } from "../../crates/jumpmaze-kit/src/picture/page/storage.js";
import { Fault } from "./engine.js";
import appPhrases from "./words/app.json" with { type: "json" };
import quizPhrases from "./words/quiz.json" with { type: "json" };
import playPhrases from "../../crates/jumpmaze-kit/src/words/play.json" with { type: "json" };
import searchPhrases from "../../crates/jumpmaze-kit/src/words/search.json" with { type: "json" };
/** @import { InOneLanguage } from "../../crates/jumpmaze-kit/src/picture/page/tables.js" */

/** A phrase that lacks a language is not of this type. @typedef {{en: string | string[], zh: string | string[]} | {[key: string]: Phrases}} Phrases */

const PHRASES = { tag: { en: "en", zh: "zh-Hans" }, ...appPhrases, ...quizPhrases, play: playPhrases, search: searchPhrases };

/** @template {Phrases} T @param {T} phrases @param {"en" | "zh"} language @returns {InOneLanguage<T>} */
function inOneLanguage(phrases, language) {
  return JSON.parse(JSON.stringify(phrases), (_, value) => value[language] ?? value);
}

const ENGLISH = inOneLanguage(PHRASES, "en");
const CHINESE = inOneLanguage(PHRASES, "zh");

export let words = /^zh/i.test(String(recall("language") ?? navigator.language)) ? CHINESE : ENGLISH;

export function switchLanguage() {
  words = words === ENGLISH ? CHINESE : ENGLISH;
  remember("language", words.tag);
}

/** Anything but a `Fault` is a bug, and is thrown on. @param {unknown} fault */
export function wordsOfFault(fault) {
  if (!(fault instanceof Fault)) throw fault;
  return fault.facts.message ?? words.faults[/** @type {keyof typeof words.faults} */ (fault.facts.phrase)];
}

/** A sentence if the statement does not allow the input, or else none. @param {{violation: string | null}} study */
export function violationOf({ violation }) {
  return violation === null ? [] : [words.notAllowed.replace("{reason}", () => violation)];
}
