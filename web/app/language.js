// The words of the app, in the language that the browser asks for or the user chose.

import { recall, remember } from "../../crates/jumpmaze-kit/src/picture/page/storage.js";
import { Fault } from "./engine.js";
import appInChinese from "./words/chinese.json" with { type: "json" };
import appInEnglish from "./words/english.json" with { type: "json" };
import quizInChinese from "./words/quiz_chinese.json" with { type: "json" };
import quizInEnglish from "./words/quiz_english.json" with { type: "json" };
import playInChinese from "../../crates/jumpmaze-kit/src/words/chinese/play.json" with { type: "json" };
import playInEnglish from "../../crates/jumpmaze-kit/src/words/english/play.json" with { type: "json" };
import searchInChinese from "../../crates/jumpmaze-kit/src/words/chinese/search.json" with { type: "json" };
import searchInEnglish from "../../crates/jumpmaze-kit/src/words/english/search.json" with { type: "json" };

const ENGLISH = { tag: "en", ...appInEnglish, ...quizInEnglish, play: playInEnglish, search: searchInEnglish };
/** Its type makes a missing phrase an error. @type {typeof ENGLISH} */
const CHINESE = { tag: "zh-Hans", ...appInChinese, ...quizInChinese, play: playInChinese, search: searchInChinese };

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
