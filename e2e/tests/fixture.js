import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { appFile } from "../app.js";
import { heldPauses, shortPauses } from "../pauses.js";
import { unhurriedTaps } from "../taps.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** An init script. Removes the page's drawings as they arrive. Every box keeps its size and its name. */
function removeDrawings() {
  const remove = () => document.querySelectorAll("body > svg :is(symbol, g[id])").forEach((drawing) => drawing.remove());
  new MutationObserver((changes) => changes.some(({ target }) => !target.closest?.("#main")) && remove()).observe(document, { childList: true, subtree: true });
}

/** Drawing faces and pieces is half of a screen's cost, so a test has them only if it asks for `drawings`. */
export const leaveOutDrawings = (context) => process.env.PICTURES || context.addInitScript(removeDrawings);

/** The app as a player meets it: by what is on the screen. */
export class App {
  constructor(page) {
    this.page = page;
    this.status = page.locator("main .status h2");
    this.message = page.locator("main .talk p");
    this.announced = page.locator("main .talk").getByRole("status");
    this.bigButton = page.locator("main .act .big").first();
    this.dialog = page.getByRole("dialog").last();
  }

  /** Shortens the pauses that are there for a child to follow. */
  hurry() {
    return this.page.addInitScript(shortPauses);
  }

  /** Makes each of those pauses last until `endPauses`. */
  holdPauses() {
    return this.page.addInitScript(heldPauses);
  }

  /** Waits for a pause to begin, ends it, and lets the app answer. */
  async endPauses() {
    await this.page.waitForFunction(() => window.pauses.length);
    await this.page.evaluate(() => (window.pauses.splice(0).forEach((end) => end()), new Promise(requestAnimationFrame)));
  }

  async open(fragment = "") {
    const address = `${appFile}${fragment}`;
    // Within one page, the old screen stays until the change of address has been handled.
    const old = fragment && address !== this.page.url() ? await this.page.$("main") : null;
    await this.page.goto(address);
    await old?.waitForElementState("hidden").catch(() => {});
    await this.page.getByRole("main").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Two taps 120 ms apart in the middle of `target`. As on an iPad, each has the number 1. */
  async doubleTap(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
    await this.page.waitForTimeout(120);
    await this.page.evaluate(() => (window.nextTapAfterMs = 120));
    await this.page.mouse.click(x + width / 2, y + height / 2);
    await this.page.waitForTimeout(120);
  }

  async take(row, amount) {
    for (let piece = 1; piece <= amount; piece++) await this.press(`Row ${row}, piece ${piece}`);
    await this.press(new RegExp(`^(Vote: )?Take ${amount}$`));
  }

  /** How many pieces are drawn in each row. */
  rows() {
    return this.page.locator("main .board g[role=group]").evaluateAll((rows) => rows.map((row) => row.querySelectorAll("[role=button]").length));
  }

  expectRows(rows) {
    return expect.poll(() => this.rows()).toEqual(rows);
  }

  /** Waits for the player's turn, and says whether the game goes on. */
  async myTurn() {
    await expect(this.status).toHaveText(/Your turn|win/);
    return (await this.status.textContent()) === "Your turn";
  }

  /** `rules` picks some of axe's rules. */
  async expectAccessible(rules) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe);
    const violations = await this.page.evaluate(async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations, rules);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  }
}

/** Every test also fails on a panic, a console error, or a request for anything but the page. */
export const test = base.extend({
  drawings: [false, { option: true }],
  app: async ({ page, drawings }, use) => {
    const faults = [];
    await page.context().addInitScript(unhurriedTaps);
    if (!drawings) await leaveOutDrawings(page.context());
    const watch = (tab) => {
      tab.on("pageerror", (error) => faults.push(error.message));
      tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      tab.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("blob:") || faults.push(request.url()));
    };
    watch(page);
    page.context().on("page", watch);
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

/** A winning move in Nim as [row, amount], worked out apart from the engine. */
export function winningMove(rows) {
  const sum = rows.reduce((all, row) => all ^ row, 0);
  const row = rows.findIndex((pieces) => (pieces ^ sum) < pieces);
  return row < 0 ? null : [row + 1, rows[row] - (rows[row] ^ sum)];
}

export { expect, unhurriedTaps };
