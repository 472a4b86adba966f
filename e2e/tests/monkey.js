// A seeded monkey with a few tabs, who taps, taps twice, reloads, goes back and forward, and changes pupil.

import { expect } from "./fixture.js";
import { installMonkey } from "./monkey-page.js";

export function dice(seed) {
  return () => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0), seed / 2 ** 32);
}

/** The pupils in a browser's storage, by id, or by place where the file has none. */
function pupilsIn(browser) {
  const files = Object.entries(browser).filter(([key]) => key.startsWith("nimlab.pupil."));
  return Object.fromEntries(files.map(([key, text]) => [JSON.parse(text).pupil.id ?? key.split(".").at(-1), JSON.parse(text).pupil]));
}

const STATUSES = ["not-begun", "begun", "finished", "shown-alone"];

/** All in one step's progress that may never shrink: its status, each stage's, and the first tries. */
export function workInStep({ status, stages = {}, attempts = [] }) {
  const upTo = (reached, what) => STATUSES.slice(0, STATUSES.indexOf(reached) + 1).map((passed) => `${what} ${passed}`);
  return [...upTo(status, "step"), ...Object.entries(stages).flatMap(([id, stage]) => upTo(stage.status, id)), ...attempts.map((attempt) => JSON.stringify(attempt))];
}

/** Every piece of work that only an erase may remove. With `words`, also what typing may replace. */
function workIn(browser, words) {
  const work = [];
  for (const [who, { name, steps, charts, notes, replies = {} }] of Object.entries(pupilsIn(browser))) {
    const has = (...what) => work.push([who, ...what].join(" "));
    has("exists");
    if (words && name) has("is", name);
    for (const [step, progress] of Object.entries(steps)) for (const piece of workInStep(progress)) has(step, piece);
    for (const [rules, marks] of Object.entries(charts)) for (const [board, mark] of Object.entries(marks)) if (!mark.startsWith("maybe")) has(mark, rules, board);
    for (const note of notes) has("note", note.link, words ? note.words : "");
    for (const [setup, link] of Object.entries(replies)) link.split(";").forEach((_, count) => has("answers", setup, count + 1));
  }
  for (const [key, text] of Object.entries(browser)) {
    if (key.includes(".class-chart.")) work.push(...Object.keys(JSON.parse(text).games).map((board) => `${key} ${board}`));
    if (key.includes(".names.") && words) work.push(...Object.entries(JSON.parse(text)).map((name) => `${key} ${name}`));
    if (key.includes(".games.")) work.push(...JSON.parse(text).played.map((_, count) => `${key} ${count + 1}`));
  }
  return work;
}

const whoIsAt = ({ tab }) => tab["nimlab.2.who"] ?? tab["nimlab.1.who"];

export class Monkey {
  /** `spare` selects what it must not press. `world` gives whatever, outside this browser, may change its screens. */
  constructor(page, roll, { spare = ":not(*)", world = async () => null } = {}) {
    Object.assign(this, { page, tabs: [page], roll, spare, world, story: [] });
  }

  static prepare(context, seed) {
    // Each load has its own chance, so that a reload cannot draw the same board by luck.
    const fixChance = (seed) => {
      let state;
      const first = () => 7919 * seed + Number((localStorage.loads = Number(localStorage.loads ?? 0) + 1));
      Math.random = () => (state = ((state ?? first()) * 16807) % 2147483647) / 2147483647;
    };
    return Promise.all([context.addInitScript(installMonkey), context.addInitScript(fixChance, seed)]);
  }

  call(method, argument) {
    return this.page.evaluate(([method, argument]) => window.monkey[method](argument), [method, argument]);
  }

  async open(address) {
    await this.page.goto(address);
    await this.call("rest");
    this.story.push(`opened ${address.split("#")[1]}`);
  }

  /** A failure tells the last things that were done. */
  why(what) {
    return `${what}, at ${this.page.url().split("#")[1]}, after:\n${this.story.slice(-12).join("\n")}`;
  }

  async tap(options) {
    const { fault, ...outcome } = await this.call("tap", { dice: [this.roll(), this.roll(), this.roll()], spare: this.spare, ...options });
    expect(fault, this.why("stuck")).toBeUndefined();
    return outcome;
  }

  /** Checks that `travel` ends on the screen that it began on. */
  async comesBack(did, travel) {
    await this.call("rest");
    const [world, before] = [await this.world(), await this.call("screen")];
    await travel();
    const shown = async () => (JSON.stringify(await this.world()) === JSON.stringify(world) ? this.call("screen") : before);
    await expect.poll(shown, { message: this.why(`another screen after ${did}`), timeout: 8000, intervals: [50, 100, 250] }).toEqual(before);
    return { did };
  }

  async backAndForward() {
    const lift = "main .buttons .big:has([href='#i-eye'])";
    const isCovered = () => this.page.evaluate((lift) => Boolean(document.querySelector(lift)), lift);
    const wasCovered = await isCovered();
    if (!(await this.call("travel", -1))) return;
    const wasProjected = /#\/(teach|class)\/project/.test(this.page.url());
    await this.call("travel", 1);
    // After the projector, a page with answers or names is meant to be covered.
    if (wasProjected && !wasCovered && (await isCovered())) await this.tap({ only: lift });
  }

  async changeTab() {
    const address = this.page.url();
    if (this.tabs.length < 2) {
      this.tabs.push(await this.page.context().newPage());
      await this.tabs[1].goto(address);
    }
    this.page = this.tabs.find((tab) => tab !== this.page);
    await this.page.bringToFront();
    if (this.roll() < 0.3) await this.page.goto(address);
    await this.call("rest");
    return { did: "changed tab", changedTab: true };
  }

  async changePupil() {
    await this.tap({ only: ".who" });
    const { did } = await this.tap({ only: Object.keys(pupilsIn(this.stored.browser)).length < 3 ? ".roster button" : ".roster .choice" });
    return { did: `changed pupil: ${did}` };
  }

  act() {
    const die = this.roll();
    const acts = [
      [0.04, () => this.comesBack("a reload", () => this.page.reload())],
      [0.08, () => this.comesBack("Back and Forward", () => this.backAndForward())],
      [0.11, async () => ({ did: `went back: ${await this.call("travel", -1)}` })],
      [0.13, async () => ({ did: `went forward: ${await this.call("travel", 1)}` })],
      [0.17, () => this.changeTab()],
      [0.22, () => this.changePupil()],
      [0.35, () => this.tap({ twice: true })],
      [1, () => this.tap()],
    ];
    return acts.find(([below]) => die < below)[1]();
  }

  /** Does one thing, and checks what that did to the browser's storage. */
  async step() {
    const before = (this.stored = await this.call("stored"));
    const outcome = await this.act();
    this.story.push(outcome.did);
    const after = await this.call("stored");

    const kept = new Set(workIn(after.browser, !outcome.typed));
    const lost = outcome.agreed ? [] : workIn(before.browser, !outcome.typed).filter((piece) => !kept.has(piece));
    expect(lost, this.why("work was lost")).toEqual([]);

    // Whoever has just come to the screen has done nothing yet, though the computer may move in their game.
    const [actor, next] = [whoIsAt(outcome.changedTab ? after : before), whoIsAt(after)];
    const [then, now] = [pupilsIn(before.browser), pupilsIn(after.browser)];
    for (const [who, file] of Object.entries(now).filter(([who]) => who !== actor)) {
      const blank = { ...file, steps: {}, charts: {}, notes: [], replies: undefined };
      expect(file, this.why("another pupil's file was changed")).toEqual(then[who] ?? blank);
      const games = `nimlab.2.games.${who}`;
      if (who !== next) expect(after.browser[games], this.why("another pupil's games were changed")).toBe(before.browser[games]);
    }
    return outcome;
  }
}
