// The pupils at one device, and their files.

import { readFileSync } from "node:fs";
import { App, expect, test } from "./fixture.js";

async function keepRule(app, claim, words) {
  await app.open(`#/lab/rule?claim=${claim}`);
  await app.press("Test it", "Keep it in my notebook");
  await app.page.getByRole("textbox", { name: /own words/ }).fill(words);
}

const notes = async (app) => {
  await app.open("#/lab/notebook");
  return app.page.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value));
};

test("two open tabs keep each other's work", async ({ app, context }) => {
  const other = new App(await context.newPage());
  await other.open("#/learn");
  await keepRule(app, "paired", "<b>I copy</b>");
  await keepRule(other, "false", "never");
  await app.open("#/learn/why");
  await app.page.reload();
  expect(await notes(app)).toEqual(["never", "<b>I copy</b>"]);
  await other.open("#/learn");
  await expect(other.link(/Why it always works/)).toBeVisible();
});

test("pupils are kept apart, saved to a file, erased and loaded again", async ({ app, page }) => {
  await keepRule(app, "paired", "twins");
  await app.press("Pupil 1");
  await app.dialog.getByRole("textbox").fill("Zoë");
  const [download] = await Promise.all([page.waitForEvent("download"), app.link("Save to a file").click()]);
  const file = readFileSync(await download.path(), "utf8");
  await app.press("New pupil");
  expect(await notes(app)).toEqual([]);
  await app.press("Pupil 2", "Zoë");
  expect(await notes(app)).toEqual(["twins"]);
  await app.press("Zoë", "Erase Zoë", "Yes, erase for good");
  expect(await notes(app)).toEqual([]);

  await app.press("Pupil 2");
  const load = (text) => page.getByLabel("Load a file").setInputFiles({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  for (const [text, cause] of [[file.slice(0, -9), "damaged"], [file.replace(/"version":\d+/, '"version":99'), "newer"], ["a,b", "not a nimlab"]]) {
    await load(text);
    await expect(app.dialog.getByRole("alert")).toContainText(cause);
  }
  await app.expectAccessible();
  expect(await stored()).toBe(before);
  await load(`\ufeff${file}`);
  await expect(page.getByRole("textbox", { name: /own words/ })).toHaveValue("twins");
});

test("stored work that cannot be read is left untouched", async ({ app, page }) => {
  const newer = '{"format":"nimlab-pupil","version":99,"pupil":[]}';
  await app.open();
  await page.evaluate((text) => localStorage.setItem("nimlab.pupil.0", text), newer);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("saved by a newer nimlab");
  await keepRule(app, "paired", "new work");
  await page.reload();
  expect(await notes(app)).toEqual(["new work"]);
  expect(await page.evaluate(() => localStorage.getItem("nimlab.pupil.0"))).toBe(newer);
});

test("a pupil's file loads after Windows has saved it again", async ({ app, page }) => {
  const file = (name) => `\ufeff${JSON.stringify({ format: "nimlab-pupil", version: 1, pupil: { name, steps: {}, charts: {}, notes: [] } }, null, 2)}\n`.replaceAll("\n", "\r\n");
  await app.open("#/learn");
  for (const [name, encoding] of [["Zoë", "utf8"], ["Iñaki", "utf16le"]]) {
    await page.locator(".who").click();
    await page.locator("input[type=file]").setInputFiles({ name: "pupil.json", mimeType: "application/json", buffer: Buffer.from(file(name), encoding) });
    await expect(page.locator(".who")).toHaveText(name);
  }
});
