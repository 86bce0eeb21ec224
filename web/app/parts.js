// Small pieces that several views use.

import { button, html } from "../../crates/jumpmaze-kit/src/picture/page/dom.js";
import { wordsOfFault, words } from "./language.js";

const NOTICE_MILLISECONDS = 7000;
export const notice = html("p", { class: "notice", role: "status" });
let noticeTimer = 0;

/** Says something for a few seconds, over whatever is shown. @param {string} text */
export function announce(text) {
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}

/** Does some work, and announces its fault if it has one. @param {() => Promise<unknown>} work */
export function attempt(work) {
  work().catch((fault) => announce(wordsOfFault(fault)));
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  return html("label", { class: "field" }, html("span", {}, text), control);
}

/** @param {[string, string][]} options Values and their texts. @param {string} chosen @param {Record<string, string>} attributes */
export function choice(options, chosen, attributes) {
  const select = html("select", attributes, ...options.map(([value, text]) => html("option", { value }, text)));
  select.value = chosen;
  return select;
}

/** A list that gives the keys back to the view after a choice, unless it is being stepped through by keyboard. @type {typeof choice} */
export function viewChoice(options, chosen, attributes) {
  const select = choice(options, chosen, attributes);
  let isStepping = false;
  select.addEventListener("keydown", (event) => (isStepping = !event.altKey && !["Enter", " ", "F4"].includes(event.key)));
  for (const type of ["keyup", "pointerdown"]) select.addEventListener(type, () => (isStepping = false));
  select.addEventListener("change", () => isStepping || select.blur());
  return select;
}

/** @param {string} name @param {number} value @param {number} min @param {number} max */
export function numberField(name, value, min, max) {
  return html("input", { type: "number", name, value, min, max, required: "", inputmode: "numeric" });
}

/** A text that can be scrolled by keyboard. @param {string} text @param {string} label */
export function listing(text, label) {
  return html("pre", { tabindex: 0, role: "group", "aria-label": label }, text);
}

/** Where the clipboard is refused, the text is selected, to be copied by hand. @param {string} text @param {HTMLElement} shown */
export async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return words.copied;
  } catch {
    if (shown instanceof HTMLInputElement) shown.select();
    else getSelection()?.selectAllChildren(shown);
    // A page on a school's own server, without HTTPS, has only this older way.
    return document.execCommand("copy") ? words.copied : words.copyByHand;
  }
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const url = URL.createObjectURL(content);
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

/** It is removed when it closes. @param {string} title @param {Node[]} content */
export function openDialog(title, ...content) {
  const close = button({ "data-action": "close" }, () => dialog.close(), words.close);
  const dialog = html("dialog", { "aria-label": title }, html("div", { class: "spread" }, html("h2", {}, title), close), ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** In place of a view that cannot be shown. @param {string} text @param {Node[]} remedies */
export function apology(text, ...remedies) {
  return html("div", { class: "column" }, html("div", { class: "card" }, html("p", {}, text), html("div", { class: "row" }, ...remedies)));
}
