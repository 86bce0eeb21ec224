// Taking in what is pasted, dropped or linked to.

import { Fault } from "./engine.js";
import { readLink } from "./link.js";
import { MAX_BYTES } from "./work.js";
/** @import { Work } from "./work.js" */

/** In whatever encoding the command can read. @param {Work} work @param {File} file */
export async function loadFile(work, file) {
  if (file.size > MAX_BYTES) throw new Fault({ phrase: "tooLong" });
  const content = await file.arrayBuffer().catch(() => Promise.reject(new Fault({ phrase: "unreadableFile" })));
  const text = await work.ask("decode", { bytes: [...new Uint8Array(content)] });
  await work.replace({ problem: work.source.problem, text, case: 0, refusesDoubts: true });
}

/** An input, or a link to one. @param {Work} work @param {string} text @returns {Promise<string>} The view that a link names. */
export async function loadText(work, text) {
  const link = readLink(text);
  if (link && !work.knows(link.source.problem)) throw new Fault({ phrase: "newerLink" });
  await work.replace(link?.source ?? { problem: work.source.problem, text, case: 0, refusesDoubts: true });
  return link?.view ?? "";
}
