// The two dialogs: making new puzzles; and saving, printing or sharing what is shown.

import { button, fill, html } from "../../crates/jumpmaze-kit/src/picture/page/dom.js";
import { recall, remember } from "../../crates/jumpmaze-kit/src/picture/page/storage.js";
import { Fault } from "./engine.js";
import { violationOf, words, wordsOfFault } from "./language.js";
import { linkTo } from "./link.js";
import { attempt, choice, copy, download, labelled, listing, numberField, openDialog } from "./parts.js";
/** @import { Work } from "./work.js" */

const MAX_PUZZLES = 60;
const LETTERS_PREVIEWED = 600;
/** Twice a picture's size is sharp in print, but a phone's canvas has a limit. */
const PNG_SCALE = 2;
const LONGEST_PNG_SIDE = 4096;

/** @param {Work} work @param {() => void} play */
export function openGenerator(work, play) {
  const { problem } = work.source;
  const isCorridor = work.study?.maze?.board.rows === 1;
  /** @type {any} */
  const last = recall(`wish.${problem}`);
  /** @param {string} name @param {number} usual */
  const asLast = (name, usual) => (Number.isInteger(last?.[name]) ? last[name] : usual);
  const rows = numberField("rows", asLast("rows", isCorridor ? 1 : 6), 1, 100);
  const cols = numberField("cols", asLast("cols", isCorridor ? 10 : 6), 1, 100);
  const count = numberField("count", asLast("count", 1), 1, MAX_PUZZLES);
  const difficulty = choice(words.difficulties.map((name, place) => [String(place), name]), String(asLast("difficulty", 0)), { name: "difficulty" });
  const fields = [labelled(words.tools.rows, rows), labelled(words.tools.cols, cols), labelled(words.difficulty, difficulty), labelled(words.howMany, count)];
  const form = html("form", { class: "step" }, html("div", { class: "fields" }, ...fields), html("p", { class: "note" }, words.puzzlePromise), html("button", { class: "primary", "data-action": "generate" }, words.generate));
  const dialog = openDialog(words.newPuzzleTitle, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    const wish = { rows: rows.valueAsNumber, cols: cols.valueAsNumber, count: count.valueAsNumber, difficulty: Number(difficulty.value), seed: Math.floor(Math.random() * 2 ** 32) };
    remember(`wish.${problem}`, wish);
    attempt(async () => {
      await work.replace({ problem, text: await work.ask("generate", wish), case: 0 });
      play();
    });
  });
}

/** The inputs that were replaced, to open again or to delete. @param {Work} work */
export function openEarlier(work) {
  const entries = work.store.earlier.filter(({ problem }) => work.knows(problem)).map(({ time, ...source }) => {
    const title = work.problems.find(({ name }) => name === source.problem)?.title ?? words.ownRules;
    const reopen = () => {
      dialog.close();
      attempt(() => work.replace(source));
    };
    const forget = () => {
      work.store.forget(source);
      entry.remove();
    };
    const entry = html(
      "div",
      { class: "step earlier" },
      html("h3", {}, `${title}, ${new Date(time).toLocaleString(words.tag)}`),
      listing(source.text.slice(0, LETTERS_PREVIEWED), title),
      html("div", { class: "row" }, button({ class: "primary", "data-action": "reopen" }, reopen, words.reopen), button({ "data-action": "forget" }, forget, words.forget)),
    );
    return entry;
  });
  const dialog = openDialog(words.earlier, html("p", { class: "note" }, words.earlierHint), ...entries);
}

/** As an image, in which nothing can run. @param {string} drawing */
async function imageOf(drawing) {
  const image = html("img", { alt: "", src: URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })) });
  await image.decode().catch(() => Promise.reject(new Fault({ phrase: "failed" })));
  return image;
}

/** Drawn by the browser, whose fonts have every script. @param {string} drawing @returns {Promise<Blob>} */
async function pngOf(drawing) {
  const image = await imageOf(drawing);
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = html("canvas", { width: Math.ceil(image.naturalWidth * scale), height: Math.ceil(image.naturalHeight * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Fault({ phrase: "failed" })))));
}

/** The sheet takes the place of the app on paper, until the printing is over. @param {string[]} pages */
async function printPages(pages) {
  document.getElementById("sheet")?.remove();
  const sheet = html("div", { id: "sheet" }, ...(await Promise.all(pages.map(imageOf))));
  document.body.prepend(sheet);
  // A phone says that it has printed before it has drawn the pages, so the next touch is waited for.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => sheet.remove(), { once: true });
  print();
}

/** @param {Work} work @param {string} view */
export function openSaving(work, view) {
  const { problem, text } = work.source;
  const status = html("p", { role: "status" });
  const withRoute = html("input", { type: "checkbox", checked: "" });
  const link = html("input", { type: "text", readonly: "", value: linkTo(work.source, view), "aria-label": words.link });
  /** @param {string} name @param {string} label @param {() => Promise<string | void>} act Gives what to say. */
  const action = (name, label, act) => button({ "data-action": name }, async () => (status.textContent = (await act().catch(wordsOfFault)) ?? ""), label);
  /** @param {string} ending @param {Blob} content */
  const save = (ending, content) => {
    const name = `${problem}.${ending}`;
    download(name, content);
    return fill(words.saved, { name });
  };
  const picture = async () => (await work.ask("export", { form: withRoute.checked ? "pictureWithRoute" : "picture" }))[0];
  /** @param {string} title @param {Node[]} parts */
  const section = (title, ...parts) => html("section", { class: "step" }, html("h3", {}, title), html("div", { class: "row" }, ...parts));
  const linking = section(words.link, link, action("link", words.copy, () => copy(link.value, link)));
  if (location.protocol === "file:") linking.append(html("p", { class: "note" }, words.linkFromDisk));
  openDialog(
    words.saveTitle,
    ...(work.fault ? [wordsOfFault(work.fault)] : violationOf(work.study ?? { violation: null })).map((said) => html("p", { class: "warning" }, said)),
    linking,
    section(
      words.file,
      action("input", words.inputFile, async () => save("in", new Blob(work.fault ? [text] : await work.ask("export", { form: "input" })))),
      action("maze", words.mazeFile, async () => save("toml", new Blob(await work.ask("export", { form: "mazeFile" })))),
    ),
    section(
      words.picture,
      action("png", "PNG", async () => save("png", await pngOf(await picture()))),
      action("svg", "SVG", async () => save("svg", new Blob([await picture()], { type: "image/svg+xml" }))),
      html("label", { class: "row" }, withRoute, words.withRoute),
    ),
    section(words.paper, action("print", words.print, async () => printPages(await work.ask("export", { form: "sheet" })))),
    status,
  );
}
