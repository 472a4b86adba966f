// Times the app in Chromium. Each line is: name, milliseconds, and the most allowed, between tabs.

import { chromium } from "@playwright/test";
import { appFile, launchOptions } from "./app.js";
import { timeClass } from "./bench-class.js";
import { shortPauses } from "./pauses.js";
import { unhurriedTaps } from "./taps.js";
import { Learner } from "./tests/learner.js";

const browser = await chromium.launch(launchOptions);
const rows = (count, size) => Array(count).fill(size).join("-");
const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];
const report = (name, ms, most) => console.log([name, ms, most].join("\t"));

/** Opens a link in a fresh page, and returns what `measure` finds there. */
async function visit(fragment, slowdown, prepare, measure) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  // The new tab's own start must not be counted against the app.
  await page.waitForTimeout(200);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(unhurriedTaps);
  await page.addInitScript(prepare);
  await page.goto(`${appFile}#/${fragment}`);
  const result = await measure(page);
  await page.close();
  return result;
}

function noteFirstPaint() {
  window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  window.playable = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".spot")) return;
      watcher.disconnect();
      done(window.afterPaint());
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

async function timeTap(selector) {
  await window.playable;
  await new Promise((done) => setTimeout(done, 100));
  const start = performance.now();
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return (await window.afterPaint()) - start;
}

/** Drops the computer's pauses, and notes how long it works on each move. */
function noteComputerSteps() {
  const wait = window.setTimeout;
  window.steps = [];
  const timed = (then, goesOn) =>
    wait(() => {
      const start = performance.now();
      then();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.steps.push(performance.now() - start + (goesOn ? (window.steps.pop() ?? 0) : 0));
      port2.postMessage(null);
    }, 20);
  // The app has loaded its whole module before a real pause is over.
  const isWhole = new Promise((done) => new PerformanceObserver(done).observe({ type: "mark" }));
  window.nimlabPause = () => isWhole.then(() => new Promise((done) => timed(done, false)));
  // A search goes on in further steps with no pause, and they count as one.
  window.setTimeout = (then, ms) => (ms > 0 || !performance.getEntriesByName("whole").length ? wait(then, ms) : timed(then, true));
}

/** The longest step in the computer's first few turns, against a player who follows the hints. */
async function slowestStep(page) {
  for (let turn = 0; turn < 4; turn++) {
    if ((await page.getByRole("heading", { name: /Your turn|win/ }).textContent()).includes("win")) break;
    for (const name of [/Hint/, /Hint/, /Hint/]) await page.getByRole("button", { name }).dispatchEvent("click");
    await page.locator(".act .big").first().dispatchEvent("click");
  }
  return page.evaluate(() => Math.max(...window.steps));
}

async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return median(results);
}

for (const [name, fragment] of [["3-4-5", "play"], ["10 rows of 30", `play?board=${rows(10, 30)}`], ["the gallery", "games"], ["3-4-5 in French", "play?lang=fr"], ["a step of Learn", "learn/groups"], ["the quiz", "learn/how-do-i-play"]]) {
  const ms = await repeat(9, () => visit(fragment, 4, noteFirstPaint, (page) => page.evaluate(() => window.playable)));
  report(`Open ${name}, slowed 4×`, ms, name.startsWith("3-4-5") ? 600 : "");
}

for (const [name, fragment] of [["3-4-5", "play"], ["10 rows of 30", `play?board=${rows(10, 30)}`], ["15 rows of 30", `play?board=${rows(15, 30)}`], ["a calculator", "play?game=race-to-100"], ["Nimble, 15 coins on 30 squares", `play?game=nimble&board=${rows(15, 30)}`], ["Chomp, 6 by 8", `play?game=chomp&board=${rows(6, 8)}`], ["a step of Learn", "learn/groups"], ["the projector", "teach/project"]]) {
  const ms = await visit(fragment, 4, noteFirstPaint, (page) => repeat(9, () => page.evaluate(timeTap, { Chomp: "[data-piece='0-3']", Nimble: "[data-piece='0-30']" }[name.split(",")[0]] ?? ".spot")));
  report(`Paint a tap on ${name}, slowed 4×`, ms, 50);
}

/** The next board is chosen within the press of a button, so that press is timed. */
function timePress(button) {
  const start = performance.now();
  button.click();
  return performance.now() - start;
}

{
  const slowestChoice = async (page) => {
    const times = [];
    while (times.length < 9) {
      await page.locator(".spot[role=button]").first().dispatchEvent("click");
      times.push(await page.locator(".act .big:not([aria-disabled=true])").evaluate(timePress));
      await page.getByRole("img", { name: `Board ${times.length + 1} of` }).waitFor();
      await page.getByRole("heading", { name: "Your turn" }).waitFor();
    }
    return Math.max(...times);
  };
  report("The quiz's slowest choice of a board", await repeat(3, () => visit("learn/how-do-i-play", 1, noteFirstPaint, slowestChoice)), 50);
}

for (const step of ["groups", "last-piece-loses", "bigger-boards"]) {
  // A pupil who has finished a step may go straight to its last stage.
  const pupil = { name: "", steps: { [step]: { stage: 0, wins: 0, losses: 0, done: true } }, charts: {}, notes: [] };
  const prepare = `(${shortPauses})(); localStorage["nimlab.pupil.0"] = ${JSON.stringify(JSON.stringify({ format: "nimlab-pupil", version: 1, pupil }))};`;
  const choices = async (page) => {
    const learner = new Learner({ page });
    await learner.screen();
    // Starting up is timed above, and its last work must not be counted here.
    await page.waitForTimeout(500);
    const times = [await page.locator(".stages button").last().evaluate(timePress)];
    while (times.length < 4) {
      await learner.act();
      times.push(await page.getByRole("button", { name: "Next", exact: true }).evaluate(timePress));
    }
    return times;
  };
  const runs = [];
  while (runs.length < 3) runs.push(await visit(`learn/${step}`, 1, prepare, choices));
  report(`Choosing a board in Learn: ${step}, the first, with its list of boards`, median(runs.map(([first]) => first)), 50);
  report(`Choosing a board in Learn: ${step}, the slowest of the next three`, median(runs.map(([, ...later]) => Math.max(...later))), 50);
}

const largest = {
  "Nim, 10 rows of 30": `board=${rows(10, 30)}`,
  "Moore, 10 rows of 30, 9 a move": `game=moore&rows-per-move=9&board=${rows(10, 30)}`,
  "Moore, uneven rows, 4 a move": "game=moore&rows-per-move=4&board=30-29-17-23-9-28-30-11-26-19&misere=1",
  "Staircase, 10 steps of 30": `game=staircase&board=${rows(10, 30)}`,
  "Kayles, 10 rows of 30": `game=kayles&board=${rows(10, 30)}`,
  "Moore, 15 rows of 30, 14 a move": `game=moore&rows-per-move=14&board=${rows(15, 30)}`,
  "Kayles, 15 rows of 30": `game=kayles&board=${rows(15, 30)}`,
  "Chomp, 6 by 8": `game=chomp&board=${rows(6, 8)}`,
  "Calculator, 9999, 100 keys": "target=9999&take=1-50,52-101",
  "Misère Kayles, 30": "game=kayles&board=30&misere=1",
  "Misère Grundy, 30": "game=grundy&board=30&misere=1",
  "Misère 4.3, 30": "octal=4.3&board=30&misere=1",
  "Misère 4.777777777, 30": "octal=4.777777777&board=30&misere=1",
};
for (const [name, options] of Object.entries(largest)) {
  const times = [];
  for (const level of [1, 2, 3, 4]) {
    times.push(await visit(`play?${options}&against=${level}&first=computer`, 1, noteComputerSteps, slowestStep));
  }
  report(`Computer's slowest move: ${name}`, Math.max(...times), 200);
}

/** Notes the longest time between two turns of the event loop, from `startWatching` on. */
function noteLongestBlock() {
  window.startWatching = () => {
    const { port1, port2 } = new MessageChannel();
    let last = performance.now();
    window.longest = 0;
    port1.onmessage = () => {
      const now = performance.now();
      [window.longest, last] = [Math.max(window.longest, now - last), now];
      setTimeout(() => port2.postMessage(null), 1);
    };
    port2.postMessage(null);
  };
}

const hardest = "octal=4.3&board=30&misere=1";
const tools = [
  ["Chart of 494 boards", "lab/chart?board=8-8-8-8", [/^1: /]],
  ["Reply map of 59 moves", "lab/replies?board=29-30", [/^Find an answer to/]],
  ["Check inside 30-30-30-3", "lab/rule?board=30-30-30-3&claim=nimsum=0", ["Test it"]],
  ["Robot on the same", "lab/rule?board=30-30-30-3&claim=nimsum=0", ["Teach a robot"]],
  ["Check and robot, misère Kayles, 30", "lab/rule?game=kayles&board=30&misere=1&claim=paired", ["Test it", "Teach a robot"]],
  ["First or second, misère 4.3", `lab/first-or-second?${hardest}`, ["New board", "Owl starts"]],
  ["Review, misère 4.3", `lab/review?${hardest}&moves=${Array(30).fill(1)}`, ["It was lost from the start"]],
  ["Pattern, 60 wide, and the period of 0.16", "lab/pattern?octal=0.16&board=9&width=60", ["Prove the period"]],
  ["Pattern, 100,000 rows of 0.007", "lab/pattern?octal=0.007&board=9", ["Plot up to 100,000"]],
  ["Pattern, 5,000,000 rows of takes 5,19,80,94,99", "lab/pattern?take=5,19,80,94,99&board=9", ["Plot up to 5,000,000"]],
  ["Hint, misère 4.3", `play?${hardest}`, ["Hint"]],
];
for (const [name, fragment, presses] of tools) {
  const measure = async (page) => {
    await page.getByRole("main").waitFor();
    // Starting up is timed above, and its last work must not be counted against the tool.
    await page.waitForFunction(() => performance.getEntriesByName("whole").length);
    await page.waitForTimeout(500);
    await page.evaluate((hash) => {
      window.startWatching();
      location.hash = hash;
    }, `#/${fragment}`);
    for (const press of presses) {
      // Playwright's own search for a name runs in the page too, and must not be counted.
      const source = press.source ?? `^${press}$`;
      await page.waitForFunction((source) => {
        const button = [...document.querySelectorAll("button")].find((button) => new RegExp(source).test(button.ariaLabel ?? button.textContent));
        button?.click();
        return button;
      }, source);
      await page.waitForTimeout(500);
      await page.waitForFunction(() => !document.querySelector("progress"));
    }
    return page.evaluate(() => window.longest);
  };
  report(`Longest block of input: ${name}`, await repeat(3, () => visit("lab", 1, noteLongestBlock, measure)), 100);
}

const printouts = [["3-4-5", ""], ["10 rows of 30", `board=${rows(10, 30)}`], ["a calculator", "game=race-to-100"]];
for (const [name, options] of printouts) {
  const ready = async (page) => {
    await page.getByRole("main").waitFor();
    return page.evaluate(async (hash) => {
      const start = performance.now();
      location.hash = hash;
      while (document.querySelectorAll(".paper").length < 38) await window.afterPaint();
      return (await window.afterPaint()) - start;
    }, `#/print/puzzles?${options}&versions=30&key=1`);
  };
  report(`30 puzzle versions with keys, ready to print: ${name}`, await repeat(3, () => visit("teach", 1, noteFirstPaint, ready)), 2000);
}

{
  const words = (seed) => Array.from({ length: 330 }, (_, word) => (seed * 7919 + word * word * 104729).toString(36).slice(-5)).join(" ");
  const file = (number) => {
    const notes = Array.from({ length: 10 }, (_, page) => ({ link: `lab/rule?board=5-5-6&claim=total%3D${page}`, words: words(10 * number + page) }));
    const pupil = { id: String(number), name: `Pupil ${number}`, steps: {}, charts: {}, notes };
    return { name: `${number}.json`, mimeType: "application/json", buffer: Buffer.from(JSON.stringify({ format: "nimlab-pupil", version: 2, pupil })) };
  };
  const opened = async (page) => {
    await page.evaluate(() => addEventListener("change", () => (window.start = performance.now()), true));
    await page.getByLabel("Open files").setInputFiles(Array.from({ length: 300 }, (_, number) => file(number)));
    return page.evaluate(async () => {
      while (document.querySelectorAll("tbody tr").length < 300) await window.afterPaint();
      return performance.now() - window.start;
    });
  };
  report("Open 300 hand-in files of 20 KB", await repeat(3, () => visit("teach/hand-ins", 1, noteFirstPaint, opened)), "");
}

for (const [name, options, button] of [["the period of Kayles", "game=kayles", ".big"], ["the period of 0.16", "octal=0.16&board=9", ".big"], ["100,000 rows of Grundy's game", "game=grundy", ".plain:nth-child(2)"]]) {
  const work = async (page) => {
    await page.locator(".squares li").first().waitFor();
    return page.evaluate(async (button) => {
      const start = performance.now();
      document.querySelector(`.buttons ${button}`).click();
      while (!document.querySelector(".plot, .row .good-news")) await window.afterPaint();
      return performance.now() - start;
    }, button);
  };
  report(`Pattern: ${name}`, await repeat(3, () => visit(`lab/pattern?${options}`, 1, noteFirstPaint, work)), "");
}

for (const pupils of [4, 30, 96]) await timeClass(browser, pupils, report, median);

await browser.close();
