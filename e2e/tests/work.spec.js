// Work is never written over, and belongs to one pupil.

import { readFileSync } from "node:fs";
import { App, expect, test } from "./fixture.js";
import { Learner } from "./learner.js";

async function secondTab(app, fragment) {
  const other = new App(await app.page.context().newPage());
  await other.open(fragment);
  return other;
}

async function become(app, name) {
  await app.page.locator(".who").click();
  await app.dialog.getByRole("button", { name, exact: true }).click();
  await expect(app.dialog).toBeHidden();
}

async function rename(app, name) {
  await app.page.locator(".who").click();
  await app.dialog.getByRole("textbox").fill(name);
  await app.press("Close");
}

async function saveFile(app) {
  await app.page.locator(".who").click();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.link("Save to a file").click()]);
  await app.press("Close");
  return readFileSync(await download.path());
}

async function loadFile(app, buffer) {
  if (!(await app.dialog.isVisible())) await app.page.locator(".who").click();
  await app.page.getByLabel("Load a file").setInputFiles({ name: "work.json", mimeType: "application/json", buffer });
}

async function expectRoster(app, names) {
  await expect(app.dialog).toBeHidden();
  await app.page.locator(".who").click();
  await expect(app.page.locator(".roster .choice")).toHaveText(names);
  await app.press("Close");
}

async function keepRule(app, claim, words) {
  await app.open(`#/lab/rule?claim=${claim}`);
  await app.press("Test it", "Keep it in my notebook");
  await app.page.getByRole("textbox", { name: /own words/ }).fill(words);
}

async function expectNotes(app, words) {
  await app.open("#/lab/notebook");
  await expect.poll(() => app.page.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value))).toEqual(words);
}

async function answer(app, board, row, amount) {
  await app.press(`Find an answer to ${board}`);
  await app.take(row, amount);
  await expect(app.dialog).toBeHidden();
}

async function finishMap(app) {
  await answer(app, "0-2", 2, 2);
  await answer(app, "1-2", 2, 1);
  await app.press("Go further");
  await answer(app, "0-1", 2, 1);
}

async function expectFinishedMap(app) {
  await app.open("#/lab");
  await app.link(/Reply map.*Nim: 2-2/).click();
  await expect(app.page.getByText("So 2-2 is safe to leave")).toBeVisible();
}

test("two projector tabs keep each other's marks and counts", async ({ app, page }) => {
  const other = await secondTab(app, "#/teach/project?board=1-1");
  await app.open("#/teach/project?board=1-2-3&view=chart");
  await app.press("1-2: not marked", "Left it and won: 0");
  await page.keyboard.press("b");
  await other.take(1, 1);
  await other.take(2, 1);
  await expect(page.getByText("won 0, lost 1")).toBeVisible();
  await page.reload();
  await expect(app.button("1-2: guessed safe")).toBeVisible();
  await expect(app.button("Left it and won: 1")).toBeVisible();
});

test("clearing a small class chart leaves the boards of a larger one", async ({ app }) => {
  await app.open("#/teach/project?view=chart");
  await app.press("3-4-5: not marked", "Left it and lost: 0", "1-2: not marked", "Left it and won: 0");
  await app.open("#/teach/project?board=1-2-3&view=chart");
  await app.press("Clear the chart", "Yes, clear it");
  await expect(app.page.locator(".cells small")).toHaveCount(0);
  await app.open("#/teach/project?view=chart");
  await expect(app.page.locator(".cells small")).toHaveText(["won 0, lost 1"]);
});

test("a finished reply map outlasts a second tab, Back and a friend's code", async ({ app, page }) => {
  const other = await secondTab(app, "#/lab/replies");
  await app.open("#/lab/replies");
  await other.press("Find an answer to 0-2");
  await page.bringToFront();
  await finishMap(app);
  await other.page.bringToFront();
  await other.take(2, 2);
  await expect(other.page.getByText("So 2-2 is safe to leave")).toBeVisible();
  await other.page.close();

  await page.goBack();
  const change = page.locator(".branch", { hasText: "They leave 0-2" }).getByRole("button", { name: "Change" });
  await change.click();
  await app.take(2, 2);
  await expectFinishedMap(app);

  await app.open("#/lab/replies?board=2-2&answers=1+1,1+1");
  await expect(page.getByText("One answer here came with the link")).toBeVisible();
  await change.click();
  await app.take(2, 2);
  await expectFinishedMap(app);
});

test("a friend's answers never become the pupil's own", async ({ app }) => {
  await app.open("#/lab/replies?board=2-2&answers=1+1,2+1");
  await answer(app, "0-2", 2, 2);
  await app.open("#/lab/replies");
  await expect(app.button("Find an answer to 1-2")).toBeVisible();
  await expect(app.button("Change")).toHaveCount(1);
});

test("looking at other games leaves the game under way, and playing one sets it aside on its card", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/play?against=friend");
  await app.take(2, 3);
  await app.link("Games").click();
  await app.link(/Marienbad/).click();
  await app.link("Play").click();
  await app.expectRows([3, 1, 5]);

  await app.open("#/play?board=2-3&against=4&first=computer");
  await app.expectRows([2, 2]);
  await page.goto("about:blank");
  await app.open();
  await app.expectRows([3, 1, 5]);

  await app.link("Games").click();
  await app.link(/Marienbad/).click();
  await app.take(4, 1);
  await app.link("Games").click();
  await page.locator(".card", { has: page.getByRole("heading", { name: "Nim", exact: true }) }).click();
  await app.expectRows([3, 1, 5]);
});

test("a second tab follows the game that it shows", async ({ app }) => {
  await app.open("#/play?against=friend");
  await app.take(1, 1);
  const other = await secondTab(app, "#/play");
  await other.expectRows([2, 4, 5]);
  await app.take(2, 2);
  await other.expectRows([2, 2, 5]);
  await other.take(3, 5);
  await app.expectRows([2, 2, 0]);
});

test("a rule that tiles cannot show is not wiped unasked", async ({ app, page }) => {
  await app.open("#/lab/rule?claim=a+xor+b+%3D+c");
  await app.press("Use tiles instead", "No, keep it");
  await expect(page.getByRole("textbox", { name: /safe to leave when/ })).toHaveValue("a xor b = c");
  await app.press("Use tiles instead", "Yes, start a new rule", "the rows pair up");
  await expect(page).toHaveURL(/claim=paired$/);
});

test("work that full storage refuses outlasts a change of pupil, is asked about on leaving, and is saved once there is room", async ({ app, page }) => {
  await keepRule(app, "false", "room ".repeat(300));
  await become(app, "New pupil");
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await keepRule(app, "paired", "twins");
  await expect(page.locator(".notice")).toContainText("cannot be saved");
  await become(app, "Pupil 1");
  await become(app, "Pupil 2");
  await expectNotes(app, ["twins"]);

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.evaluate(() => location.reload());
  expect(await asked).toBe("beforeunload");

  await become(app, "Pupil 1");
  await app.press("Pupil 1", "Erase Pupil 1", "Yes, erase for good");
  await page.reload();
  await expectNotes(app, ["twins"]);
});

test("the next pupil gets neither the game, the step, the review nor the map", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  await app.take(2, 3);
  await become(app, "New pupil");
  await app.expectRows([3, 4, 5]);
  await app.take(3, 1);
  await become(app, "Pupil 1");
  await app.expectRows([3, 1, 5]);

  await app.open("#/learn/base-two");
  await become(app, "Pupil 2");
  await expect(page.locator("h1")).toHaveText("Learn");
  await expect(page.locator("a[href$='learn/base-two']")).toHaveCount(0);
  await become(app, "Pupil 1");
  await expect(page.locator("h1")).toHaveText("Cards");

  await app.open("#/lab/review?board=2-2&moves=1+2,2+2");
  await expect(app.button("It was lost from the start")).toBeVisible();
  await become(app, "Pupil 2");
  await expect(page.getByRole("alert")).toContainText("Finish a game first");

  await app.open("#/lab/replies");
  await answer(app, "0-2", 2, 2);
  await app.link("Lab").click();
  await become(app, "Pupil 1");
  await page.goBack();
  await expect(app.button("Find an answer to 0-2")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Cards");
});

test("a step that was given out as the only page stays the task of the next pupil", async ({ app, page }) => {
  await app.open("#/learn/unequal-rows?only=1");
  await app.take(1, 1);
  await become(app, "New pupil");
  await expect(page).toHaveURL(/learn\/unequal-rows/);
  await app.expectRows([3, 2]);
});

for (const [width, height] of [[360, 640], [768, 1024], [1366, 768]]) {
  test(`the pupil's name is in sight at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    await rename(app, "Zoë");
    for (const place of ["play", "games", "learn", "learn/one-row", "lab", "lab/review", "hand-in"]) {
      await app.open(`#/${place}`);
      const name = page.locator(".who").getByText("Zoë");
      await expect(name, place).toBeInViewport({ ratio: 1 });
      expect((await name.boundingBox()).width, place).toBeGreaterThan(15);
    }
  });
}

test("an unnamed pupil's file is not taken for another's with equal work", async ({ app, browser }) => {
  const elsewhere = new App(await browser.newPage());
  for (const device of [app, elsewhere]) await device.open("#/learn/one-row");
  await loadFile(app, await saveFile(elsewhere));
  await expectRoster(app, ["Pupil 1", "Pupil 2"]);
  await elsewhere.page.close();
});

test("a pupil's own file from home is merged with the work at school, as often as it is loaded", async ({ app, page }) => {
  await keepRule(app, "paired", "twins");
  await rename(app, "Zoë");
  const [taken, atSchool] = [await saveFile(app), await page.evaluate(() => ({ ...localStorage }))];
  await keepRule(app, "false", "from home");
  const brought = await saveFile(app);
  await page.evaluate((stored) => Object.assign(localStorage, stored), atSchool);
  await page.reload();
  await keepRule(app, "true", "at school");
  await become(app, "New pupil");
  for (const file of [brought, brought, taken]) {
    await loadFile(app, file);
    await expectRoster(app, ["Zoë", "Pupil 2"]);
    await expectNotes(app, ["from home", "at school", "twins"]);
  }
});

test("a file with a known name and no known id is asked about", async ({ app }) => {
  const file = Buffer.from(JSON.stringify({ format: "nimlab-pupil", version: 1, pupil: { name: "zoë", steps: {}, charts: {}, notes: [{ link: "learn/why", words: "old" }] } }));
  await keepRule(app, "paired", "twins");
  await rename(app, "Zoë");
  await loadFile(app, file);
  await app.expectAccessible();
  await app.press("Yes, add it to their work");
  await expectNotes(app, ["old", "twins"]);
  await loadFile(app, file);
  await app.press("No, it is someone else");
  await expectRoster(app, ["Zoë (1)", "zoë (2)"]);
});

test("a tab whose pupil is erased elsewhere credits nothing to the pupil who comes next", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/learn/one-row");
  await new Learner(app).finishStage();
  await app.take(1, 1);
  await expect(app.message).toHaveText("You win!");
  const other = await secondTab(app, "#/learn");
  await other.press("Pupil 1", "Erase Pupil 1", "Yes, erase for good");
  await rename(other, "Ben");
  await expect(page.locator("h1")).toHaveText("Learn");
  await expect(page.locator(".who")).toHaveText("Ben");
  await other.open("#/hand-in");
  await expect(other.page.locator("dd")).toHaveText(["0"]);
  await expectRoster(other, ["Ben"]);
});

test("erasing a pupil leaves nothing of them in any tab's storage or history", async ({ app, page }) => {
  await app.open("#/play?board=6-7&against=friend");
  await app.take(1, 5);
  await rename(app, "Zoë");
  await keepRule(app, "paired", "twins");
  const other = await secondTab(app, "#/play");
  const id = await page.evaluate(() => localStorage["nimlab.2.who"]);
  await app.open("#/learn");
  await app.press("Zoë", "Erase Zoë", "Yes, erase for good");
  await expect(other.page.locator(".who")).toHaveText("Pupil 1");
  for (const tab of [page, other.page]) {
    const stored = await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
    expect(stored).not.toMatch(new RegExp(`Zoë|twins|paired|moves|${id}`));
  }
  await page.goBack();
  await expect(page).toHaveURL(/lab\/rule\?board=5-5-6$/);
  await page.goBack();
  await app.expectRows([6, 7]);
});

for (const promised of [false, true]) {
  test(`finishing ${promised ? "needs no file where" : "offers a file unless"} the browser promises to keep the work`, async ({ app, page }) => {
    await page.addInitScript((promised) => {
      navigator.storage.persist = async () => ((window.wasAsked = true), promised);
      navigator.storage.persisted = async () => Boolean(window.wasAsked) && promised;
    }, promised);
    await app.open("#/lab/replies");
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await finishMap(app);
    await page.goBack();
    await expect(page.getByText("So 2-2 is safe to leave")).toBeVisible();
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
    await expect(app.link("Take my work with me")).toHaveCount(promised ? 0 : 1);
  });
}

test("an older entry of the history shows the game as far as it has got", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  await app.take(1, 1);
  await app.link("Games").click();
  await app.link("Play").click();
  await app.take(2, 2);
  await page.goBack();
  await page.goBack();
  await app.expectRows([2, 2, 5]);
});

test("a step's game, a half-built rule and a given-out game wait for their pupil's return", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/learn/several-pairs");
  const learner = new Learner(app);
  await learner.act();
  await learner.screen();
  const rows = await app.rows();
  await app.link("Path").click();
  await page.locator("a[href$='learn/several-pairs']").click();
  await app.expectRows(rows);

  await app.open("#/lab/rule");
  await app.press("the biggest row", "equals");
  await app.link("Lab").click();
  await app.link(/Test my rule/).click();
  await expect(page.locator(".sentence .tile")).toHaveText(["the biggest row", "equals"]);

  const given = "#/play?board=6-7&against=friend&only=1";
  await app.open(given);
  await app.take(1, 2);
  await (await secondTab(app, given)).expectRows([4, 7]);
});
