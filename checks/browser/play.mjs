// Plays the pages that the jumpmaze on the PATH draws, in the chromium on the PATH.
// Give a folder to keep screenshots in it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{row: number, col: number, heading: string}} Stop */

const samples = fileURLToPath(new URL("../../samples", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "jumpmaze-"));
/** @type {Record<string, string>} */
const KEYS = { N: "ArrowUp", NE: "e", E: "ArrowRight", SE: "c", S: "x", SW: "z", W: "a", NW: "q" };
/** @param {string[]} words */
const jumpmaze = (...words) => execFileSync("jumpmaze", words, { encoding: "utf8" });
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
let passed = 0;

/**
 * Opens the page that a command writes, offline, and fails on any error or request.
 * @param {string} name
 * @param {string[]} command
 * @param {boolean} onPhone
 * @param {(page: Page, status: () => Promise<string>) => Promise<void>} play
 */
async function check(name, command, onPhone, play) {
  const file = join(scratch, `${name}.html`);
  jumpmaze(...command, "-o", file);
  const viewport = onPhone ? { width: 360, height: 740 } : { width: 900, height: 820 };
  const page = await browser.newPage({ offline: true, viewport, hasTouch: onPhone, isMobile: onPhone });
  /** @type {string[]} */
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.url().endsWith(`${name}.html`) || errors.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await play(page, () => page.locator(".status").last().innerText());
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page fits the screen");
  if (process.argv[2]) await page.screenshot({ path: join(process.argv[2], `${name}.png`) });
  assert.deepEqual(errors, []);
  await page.close();
  passed += 1;
}

/** @param {Page} page @param {() => Promise<string>} status */
async function followHints(page, status) {
  for (let moves = 0; moves < 50 && !(await status()).startsWith("Solved"); moves++) {
    await page.getByRole("button", { name: "Hint" }).last().tap();
    await page.locator(".hinted").tap();
  }
}

try {
  const city = join(samples, "city.txt");
  await check("keyboard", ["draw", city], false, async (page, status) => {
    await page.keyboard.press("ArrowUp");
    assert.match(await status(), /0 moves so far.*cannot go north/);
    await page.keyboard.press("d");
    assert.equal(await page.locator(".legal").count(), 3);
    await page.keyboard.press("u");
    /** @type {Stop[]} */
    const route = JSON.parse(jumpmaze("solve", "--json", city)).route;
    for (const stop of route.slice(1)) await page.keyboard.press(KEYS[stop.heading]);
    assert.equal(await status(), "Solved in 7 moves. That is the best there is.");
  });

  await check("phone", ["draw", join(samples, "gourd.txt"), "--case", "2"], true, async (page, status) => {
    await page.getByRole("button", { name: "north", exact: true }).tap();
    await followHints(page, status);
    assert.match(await status(), /^Solved in \d+ moves. The best is \d+.$/);
    await page.getByRole("button", { name: "Restart" }).tap();
    await page.getByRole("button", { name: "Hint" }).tap();
  });

  await check("watch", ["draw", join(samples, "gourd.txt"), "--case", "2"], false, async (page) => {
    await page.keyboard.press("v");
    await page.getByText("The goal is among them").waitFor();
    assert.ok((await page.locator(".level").count()) > 5);
  });

  await check("no-route", ["draw", join(samples, "gourd.txt"), "--case", "1"], false, async (page, status) => {
    await page.keyboard.press("h");
    assert.match(await status(), /no route leads from here/);
  });

  const zigzag = ["generate", "--rules", join(samples, "zigzag.toml"), "--size", "14x14", "--moves", "6", "--count", "2"];
  await check("generated", zigzag, true, async (page, status) => {
    await followHints(page, status);
    assert.equal(await status(), "Solved in 6 moves. That is the best there is.");
  });
  console.log(`browser: ${passed} passed, 0 failed`);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
