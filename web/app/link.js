// A link that holds an input. It is a stored format: version 1 must keep its meaning.
// After the `#`, as in a query: v=1&problem=NAME&case=N&view=NAME&sum=S&text=INPUT, with cases counted from 1.
// The sum shows whether the text is whole. Older links have none.

import { fingerprint } from "../../crates/jumpmaze-kit/src/picture/page/storage.js";
import { Fault } from "./engine.js";
/** @import { Source } from "./requests.js" */

const LINK_VERSION = "1";

/** @param {string} text */
function checksum(text) {
  return fingerprint([...new TextEncoder().encode(text)]);
}

/** @param {Source} source @param {string} view */
export function linkTo(source, view) {
  const fields = new URLSearchParams({ v: LINK_VERSION, problem: source.problem, case: String(source.case + 1), view, sum: checksum(source.text), text: source.text });
  return `${location.href.split("#")[0]}#${fields}`;
}

/** `null` if the text is no link of ours. @param {string} text @returns {{source: Source, view: string} | null} */
export function readLink(text) {
  const [, fragment] = /^\s*(?:[a-z]+:[^\s#]*)?#(v=\S*)\s*$/.exec(text) ?? [];
  if (!fragment) return null;
  const fields = new URLSearchParams(fragment);
  if (fields.get("v") !== LINK_VERSION) throw new Fault({ phrase: "newerLink" });
  const problem = fields.get("problem");
  const input = fields.get("text");
  const number = Number(fields.get("case") ?? 1);
  if (problem === null || input === null || !Number.isInteger(number) || number < 1 || number > 1e9) throw new Fault({ phrase: "brokenLink" });
  if (fields.has("sum") && fields.get("sum") !== checksum(input)) throw new Fault({ phrase: "brokenLink" });
  return { source: { problem, text: input, case: number - 1 }, view: fields.get("view") ?? "" };
}
