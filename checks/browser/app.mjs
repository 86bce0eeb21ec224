// The app that `web/build` makes. Usage: app.mjs FILE.html
import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, KEYS, LAPTOP, PHONE, Tab, city, jumpmaze, launch, root, run, scratch, tryJumpmaze, tryProgram } from "./harness.mjs";

/** @import { Screen } from "./harness.mjs" */

const app = resolve(process.argv[2]);
const sample = (/** @type {string} */ name) => readFileSync(join(root, "samples", name), "utf8");

/** Waits until the view is drawn and nothing is being worked out. @param {Tab} tab */
async function ready(tab) {
  await tab.settle();
  await tab.page.waitForSelector("main:not([aria-busy]) > *");
  await tab.settle();
}

/** @param {Tab} tab @param {Screen} screen */
async function start(tab, screen = DESKTOP, fragment = "") {
  await tab.open(app, screen, fragment);
  await ready(tab);
}

/** @param {Tab} tab @param {string} view */
async function visit(tab, view) {
  await tab.page.click(`nav [data-view="${view}"]`);
  await ready(tab);
}

/** @param {Tab} tab */
const inputOf = (tab) => tab.page.$eval("textarea", (field) => field.value);

/** Does something, and waits for the app to have read the input again. @param {Tab} tab @param {() => Promise<unknown>} change */
async function changing(tab, change) {
  await tab.page.$eval(".outcome", (outcome) => outcome.replaceChildren());
  await change();
  await tab.page.waitForSelector(".outcome > *");
  await tab.settle();
}

/** @param {Tab} tab @param {string} text */
function enter(tab, text) {
  return changing(tab, () => tab.page.$eval("textarea", (field, value) => field.dispatchEvent(new Event("input"), (field.value = value)), text));
}

/** @param {Tab} tab @param {string} problem */
function pick(tab, problem) {
  return changing(tab, () => tab.page.select("#problem", problem));
}

/** @param {Tab} tab @param {string} action @param {string} name */
async function saved(tab, action, name) {
  const file = join(tab.downloads, name);
  rmSync(file, { force: true });
  await tab.act(action);
  for (let waits = 0; waits < 200 && !(existsSync(file) && statSync(file).size > 0); waits++) await sleep(50);
  return readFileSync(file);
}

/** The names that a phrase fills in. @param {unknown} phrase */
const namesIn = (phrase) => (String(phrase).match(/\{\w+\}/g) ?? []).sort();
for (const part of ["app", "quiz"]) {
  JSON.parse(readFileSync(join(root, `web/app/words/${part}.json`), "utf8"), (key, value) => {
    if (value.en !== undefined) assert.deepEqual(namesIn(value.zh), namesIn(value.en), key);
    return value;
  });
}

await run({
  async "every view of the sample fits, in both languages, and passes axe-core"(tab) {
    assert.ok(statSync(app).size <= 3_000_000);
    const screens = tab.browser === "chromium" && process.env.SHOTS ? [PHONE, LAPTOP, DESKTOP] : [tab.browser === "chromium" ? PHONE : LAPTOP];
    await start(tab);
    assert.equal(await inputOf(tab), sample("city.txt"));
    for (const language of ["en", "zh"]) {
      for (const view of ["answer", "search", "quiz", "edit", "play"]) {
        await visit(tab, view);
        if (view === "quiz") await tab.page.waitForSelector("#printed");
        if (view === "search") await tab.press("ArrowRight", "ArrowRight", "ArrowRight");
        for (const screen of screens) {
          await tab.page.setViewport(screen);
          await tab.inspect(`app-${view}-${language}-${screen.width}`);
          assert.ok(await tab.shows(`header button, ${view === "quiz" ? "#printed" : ".floor"}`), `${view} at ${screen.width}`);
        }
        const said = await tab.page.$$eval("header button, main :is(p, button, label, li, h2)", (all) => all.map((each) => each.textContent).join(" "));
        assert.equal(/[a-z]{3}/.test(said), language === "en", said);
      }
      await tab.act("language");
      await tab.waitFor("nav", language === "en" ? /看答案/ : /Answer/);
    }
  },

  async "the browser's language chooses, and a switch is remembered"(tab) {
    const browser = await launch(tab.browser, tab.downloads, "zh-CN");
    try {
      const chinese = new Tab(await browser.newPage(), tab.browser, tab.downloads);
      await start(chinese);
      assert.match(await chinese.text("#problem"), /^魔鬼之城/);
      await chinese.act("language");
      await chinese.waitFor("nav", /Answer/);
      await chinese.page.reload();
      await chinese.waitFor(".outcome", /A shortest route takes 7 moves/);
    } finally {
      await browser.close();
    }
  },

  async "each problem's answers and routes are the command's"(tab) {
    await start(tab);
    const problems = jumpmaze(["rules"]).trim().split("\n").map((line) => line.split(" ")[0]);
    assert.deepEqual(await tab.page.$$eval("#problem option", (all) => all.map((each) => each.value)), problems);
    for (const problem of problems.toReversed()) {
      await pick(tab, problem);
      const ownSample = await inputOf(tab);
      const isALine = ["lift", "hdu1548", "ybt1253"].includes(problem);
      const lower = Number(jumpmaze(["rules", problem]).includes("count-from = 0"));
      const puzzle = tryJumpmaze(["generate", "--rules", problem, "--size", problem === "lift" ? "1x9" : "6x6", "--moves", "4"]).stdout;
      for (const input of [ownSample, puzzle].filter((text) => text !== "")) {
        await enter(tab, input);
        const solved = jumpmaze(["solve", "--json", "--rules", problem], input).trim().split("\n").map((line) => JSON.parse(line));
        const printed = jumpmaze(["solve", "--rules", problem], input).trim();
        const answers = solved.length > 1 ? printed.split("\n") : [printed];
        const shown = solved.length > 1 ? Number(await tab.page.$eval("#case", (select) => select.value)) : 0;
        assert.equal((await tab.text(answers[shown].includes("\n") ? ".details pre" : ".outcome strong")).trim(), answers[shown], problem);
        if (answers.length > 1) assert.equal(await tab.text(".details pre"), answers.join("\n"));
        const stops = (await tab.texts(".moves b")).map((move) => move.split(" ")[2]);
        // A cell of a line is named by its column alone.
        const route = (solved[shown].route ?? []).slice(1).map((/** @type {{row: number, col: number}} */ { row, col }) => (isALine ? `${col - lower}` : `(${row - lower},${col - lower})`));
        if (route.length > 0) assert.deepEqual(stops, route, problem);
      }
    }
  },

  async "a count, a teleport, a table and a number line have an answer and a search, and are not played"(tab) {
    await start(tab, LAPTOP);
    for (const problem of ["openjudge4115", "p1825", "p1443", "ybt1253"]) {
      await pick(tab, problem);
      await tab.inspect(`app-${problem}-answer`);
      await visit(tab, "search");
      await tab.press("ArrowRight", "ArrowRight", "ArrowRight");
      assert.ok(await tab.shows(".floor"), problem);
      await tab.inspect(`app-${problem}-search`);
      for (const view of ["quiz", "edit", "play"]) {
        await visit(tab, view);
        await tab.waitFor("main", /need one start, one goal|只支持一个起点/);
      }
      await visit(tab, "answer");
      await tab.act("language");
      await ready(tab);
    }
  },

  async "a fault is shown with its line, and another problem's input is recognised"(tab) {
    await start(tab, PHONE);
    const faulty = "3 3\n1 1 1\n1 l 1\n1 1 1\n";
    await enter(tab, faulty);
    const said = await tab.text(".fault p");
    assert.match(said, /^line 3/);
    assert.ok(tryJumpmaze(["solve", "--rules", "city"], faulty).stderr.includes(said));
    await tab.act("line");
    assert.equal(await tab.page.$eval("textarea", (field) => field.value.slice(field.selectionStart, field.selectionEnd)), "1 l 1");
    await tab.inspect("app-fault");
    await enter(tab, sample("gourd.txt"));
    await changing(tab, () => tab.act("suggestion"));
    assert.equal(await tab.text(".outcome strong"), "impossible");
    await enter(tab, "");
    assert.ok(await tab.page.$(".fault"));
    await enter(tab, "3000 3000\n0\n1 1\n2 2\n");
    assert.match(await tab.text(".fault"), /over 4,000,000 cells/);
    await enter(tab, "400 400\n0\n1 1\n400 400\n");
    assert.match(await tab.text(".outcome"), /798This maze has over 90,000 cells/);
  },

  async "a dropped file is read in any encoding, and its text stays text"(tab) {
    await start(tab);
    const name = "<img src=x onerror=alert(1)>魔鬼</script>";
    const file = `version = 1\nname = "${name}"\nno-route = "<b>none</b>"\ngrid = "2 1"\n`;
    const drop = (/** @type {number[]} */ bytes) => {
      const event = new Event("drop", { bubbles: true, cancelable: true });
      const dataTransfer = { files: [new File([new Uint8Array(bytes)], "maze.toml")], getData: () => "" };
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    };
    await tab.page.evaluate(drop, [...Buffer.from(`\ufeff${file}`, "utf16le")]);
    await tab.waitFor(".outcome strong", /^<b>none<\/b>$/);
    assert.equal(await inputOf(tab), file);
    for (const view of ["search", "edit", "play", "quiz"]) {
      await visit(tab, view);
      assert.equal(await tab.page.$("#app img, #app b:empty, strong b"), null);
    }
    await visit(tab, "answer");
    await pick(tab, "city");
    assert.equal(await inputOf(tab), sample("city.txt"));
  },

  async "any mistake can be put beside the right search"(tab) {
    await start(tab, LAPTOP);
    await visit(tab, "search");
    await tab.page.select("#mistake", "repeat-allowed");
    await tab.waitFor(".parted .summary", /The rules do not allow that move/);
    await tab.inspect("app-compare");
    await tab.page.select("#mistake", "missing-mark");
    await tab.waitFor(".parted .summary", /a second time/);
    await tab.act("last");
    await tab.act("back");
    assert.ok(await tab.page.$$eval(".account", (all) => all.every((it) => it.scrollHeight <= it.clientHeight + 1)), "the queue is cut off");
    await tab.inspect("app-long-queue");
  },

  async "all the floors of a tall building are in view"(tab) {
    await start(tab, LAPTOP);
    await pick(tab, "lift");
    await enter(tab, "20 1 19\n3 1 2 4 2 1 3 2 5 1 2 3 1 4 2 1 2 3 1 2\n");
    await visit(tab, "search");
    for (const mistake of ["", "missing-mark"]) {
      if (mistake) await tab.page.select("#mistake", mistake);
      await tab.waitFor(".summary", mistake ? /a second time/ : /just a floor/);
      await tab.settle();
      const isWhole = await tab.page.$$eval(".box", (all) => all.every((it) => it.scrollWidth <= it.clientWidth && (it.firstElementChild?.getBoundingClientRect().width ?? 0) > 900));
      await tab.inspect(`app-lift-${mistake}`);
      assert.ok(isWhole);
    }
  },

  async "an edit by keyboard changes the answer, the second route and the traps, and survives a reload"(tab) {
    await start(tab);
    await enter(tab, "3 3\n1 1 1\n1 1 1\n1 1 1\n");
    await visit(tab, "edit");
    assert.match(await tab.text(".findings"), /Answer 3There is a second shortest route.There are no traps/);
    await tab.press("ArrowRight", "1", "2");
    await tab.waitFor(".findings", /only one shortest route|Trap states/);
    await tab.waitFor(".box", /12/);
    const traps = /traps +(\d+)/.exec(jumpmaze(["explain", "--measures"], "3 3\n1 12 1\n1 1 1\n1 1 1\n")) ?? [];
    assert.match(await tab.text(".findings"), new RegExp(`Trap states: ${traps[1]}\\.`));
    assert.ok((await tab.shows(".trap")) && (await tab.shows(".route.other")));
    await tab.inspect("app-traps");
    await tab.press("ArrowLeft", "+");
    await tab.waitFor(".findings", /Answer 1There is only one/);
    await tab.press("+", "u");
    await tab.waitFor(".findings", /Answer 1There is only one/);
    await sleep(200);
    await tab.page.reload();
    await tab.waitFor(".findings", /Answer 1There is only one/);
    await visit(tab, "answer");
    assert.equal(await inputOf(tab), "3 3\n2 12 1\n1 1 1\n1 1 1\n");
  },

  async "a maze of walls is edited without springs, and stays the problem's input"(tab) {
    await start(tab, LAPTOP);
    await pick(tab, "p1746");
    await enter(tab, "3\n000\n000\n000\n1 1 1 3\n");
    await visit(tab, "edit");
    assert.ok(!(await tab.shows(".stepper")));
    await tab.press("ArrowRight", "2", "+", "w");
    await tab.waitFor(".findings", /Answer 4/);
    await tab.inspect("app-walls");
    await visit(tab, "answer");
    assert.equal(await inputOf(tab), "3\n010\n000\n000\n1 1 1 3\n");
  },

  async "an edit of a 100x100 city gives the command's answer"(tab) {
    await start(tab);
    await enter(tab, city(100));
    await visit(tab, "edit");
    // From the press of a key to the frame after the answer. It is told, and not held to a limit, since machines differ.
    const times = await tab.page.evaluate(async () => {
      const all = [];
      for (let edit = 0; edit < 21; edit++) {
        const answered = new Promise((done) => new MutationObserver(done).observe(/** @type {Node} */ (document.querySelector(".findings")), { childList: true }));
        const began = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: edit % 2 ? "-" : "+", bubbles: true }));
        await answered;
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        all.push(Math.round(performance.now() - began));
      }
      return all.sort((one, other) => one - other);
    });
    console.log(`${tab.browser}: an edit of a 100x100 city is drawn in ${times[10]} ms (median of 21; the slowest ${times[20]} ms)`);
    const answer = await tab.text(".findings strong");
    await tab.inspect("app-large");
    await visit(tab, "answer");
    assert.notEqual(await inputOf(tab), city(100));
    assert.equal(answer, jumpmaze(["solve"], await inputOf(tab)).trim());
  },

  async "a new puzzle can be played and printed, and long work cancelled"(tab) {
    await start(tab, PHONE);
    await tab.act("new");
    await tab.inspect("app-new");
    await tab.page.$$eval("dialog input", (fields) => fields.forEach((field) => (field.value = "60")));
    await tab.act("generate");
    await tab.page.waitForSelector(".busy:not([hidden])");
    await tab.inspect("app-busy");
    await tab.act("cancel");
    await tab.waitFor(".notice", /Cancelled/);
    assert.equal(await inputOf(tab), sample("city.txt"));

    await tab.act("new");
    await tab.page.$$eval("dialog input", (fields) => fields.forEach((field) => (field.value = field.name === "count" ? "1" : "6")));
    await tab.act("generate");
    await tab.page.waitForSelector(".game");
    await visit(tab, "answer");
    const { route } = JSON.parse(jumpmaze(["solve", "--json"], await inputOf(tab)));
    await visit(tab, "play");
    for (const stop of route.slice(1)) await tab.press(KEYS[stop.heading]);
    assert.match(await tab.text(".status"), /No route is shorter/);

    await tab.page.evaluate("window.print = () => document.title = 'printed'");
    await tab.act("save");
    await tab.act("print");
    await tab.waitFor("title", /printed/);
    const file = join(process.env.SHOTS ?? scratch, `printed-${tab.browser}.pdf`);
    writeFileSync(file, await tab.page.pdf({ format: "A4" }));
    assert.match(tryProgram("pdfinfo", "", [file]), /Pages: +2\n/);
  },

  async "no link, new puzzle, stray paste or idle tab loses a maze"(tab) {
    await start(tab, LAPTOP);
    const idle = new Tab(await tab.page.browserContext().newPage(), tab.browser, tab.downloads);
    await idle.page.goto(tab.page.url());
    await idle.page.waitForSelector(".outcome strong");
    await tab.page.bringToFront();
    const mine = "3 2\n1 2 1\n1 1 1\n";
    await enter(tab, mine);
    await idle.page.bringToFront();
    await idle.act("language");
    await idle.waitFor("nav", /看答案/);
    await idle.act("language");
    await idle.waitFor("nav", /Answer/);
    await idle.page.close();
    await enter(tab, "some words");
    const reload = async () => {
      await tab.page.reload();
      await ready(tab);
      await visit(tab, "answer");
    };
    await reload();
    assert.equal(await inputOf(tab), mine);

    await enter(tab, "#v=1&problem=city&text=3+1%0A2+1+1%0A");
    await tab.act("new");
    await tab.page.$eval("dialog input", (field) => (field.value = "5"));
    // In one task, so that the puzzle cannot be finished between the two.
    await tab.page.evaluate(() => {
      for (const button of ["[data-action=generate]", "nav [data-view=search]"]) /** @type {HTMLElement} */ (document.querySelector(button)).click();
    });
    await tab.page.waitForSelector(".game");
    await reload();
    await tab.act("new");
    assert.equal(await tab.page.$eval("dialog input", (field) => field.value), "5");
    await tab.act("close");
    await tab.act("earlier");
    assert.deepEqual((await tab.texts(".earlier pre")).slice(0, 2), ["3 1\n2 1 1\n", mine]);
    await tab.inspect("app-earlier");
    await changing(tab, () => tab.page.click(".earlier:nth-of-type(3) [data-action=reopen]"));
    assert.equal(await inputOf(tab), mine);
  },

  async "undo, the keys and the warnings belong to what is on show"(tab) {
    await start(tab, LAPTOP);
    await visit(tab, "edit");
    await tab.press("0");
    await tab.waitFor(".findings", /statement does not allow/);
    await tab.page.focus("#problem");
    await tab.page.select("#problem", "rook");
    await tab.waitFor(".stepper", /Number/);
    await ready(tab);
    assert.notEqual(await tab.page.evaluate(() => document.activeElement?.id), "problem");
    await tab.press("u");
    await visit(tab, "answer");
    assert.equal(await tab.page.$eval("#problem", (list) => /** @type {HTMLSelectElement} */ (list).value), "rook");
    await enter(tab, "1 1  1\n1  1 1\n");
    await tab.waitFor(".fault", /wide gap/);
    await enter(tab, "#v=1&problem=rook&text=1+1++1%0A1++1+1%0A");
    assert.equal(await tab.text(".outcome strong"), "3");

    await tab.act("save");
    const link = await tab.page.$eval("dialog input", (field) => field.value);
    await tab.act("close");
    await tab.page.evaluate((cut) => (location.hash = cut), link.slice(link.indexOf("#"), link.indexOf("%0A")));
    await tab.waitFor(".notice", /missing/);
    await tab.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }");
    await pick(tab, "pascal");
    await visit(tab, "play");
    assert.ok(await tab.shows(".unkept p"));
    assert.doesNotMatch(await tab.text("main"), /Count the routes/);
    await tab.inspect("app-unkept");
  },

  async "files, pictures and links hold the maze"(tab) {
    await start(tab, PHONE);
    await pick(tab, "gourd");
    await tab.act("save");
    await tab.inspect("app-save");
    assert.equal(jumpmaze(["solve"], String(await saved(tab, "maze", "gourd.toml"))), "impossible\n4\n");
    const picture = join(scratch, "gourd.svg");
    jumpmaze(["draw", "samples/gourd.txt", "--case", "2", "--route", "-o", picture]);
    assert.equal(String(await saved(tab, "svg", "gourd.svg")), readFileSync(picture, "utf8"));
    assert.equal((await saved(tab, "png", "gourd.png")).toString("latin1", 1, 4), "PNG");
    const link = await tab.page.$eval("dialog input", (field) => field.value);

    await start(tab, PHONE, link.slice(link.indexOf("#")));
    await tab.waitFor(".outcome strong", /^4$/);
    assert.equal(await inputOf(tab), sample("gourd.txt"));
    // A link of version 1, as it was first written.
    await enter(tab, "https://example.org/app.html#v=1&problem=city&case=1&view=answer&text=3+1%0A2+1+1%0A");
    assert.equal(await tab.text(".outcome strong"), "1");
    await changing(tab, () => tab.act("undo"));
    assert.equal(await inputOf(tab), sample("gourd.txt"));
    for (const [fragment, refusal] of /** @type {const} */ ([["#v=2&text=1", /newer version/], ["#v=1&problem=city", /missing/]])) {
      await start(tab, PHONE, fragment);
      await tab.waitFor(".notice", refusal);
    }
  },
});
