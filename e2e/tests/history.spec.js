// What is on screen survives a reload, Back and Forward.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.js";

test("Give out keeps its choices in its address", async ({ app, page }) => {
  await app.open("#/teach/give");
  await page.getByRole("combobox").selectOption({ label: await page.getByRole("option", { name: /^Learn: .*(No twins|1-2-3)/ }).textContent() });
  for (const name of ["Français", "No hints or answers", "Hidden"]) await page.getByRole("radio", { name }).check();
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator("#shared")).toHaveValue("learn/1-2-3?spoilers=off&only=1&lang=fr");
});

test("First or second keeps its board and its game, and New board can be undone", async ({ app, page }) => {
  await app.open("#/lab/first-or-second?board=9-9-9-9");
  await app.press("I start");
  await expect(app.status).toHaveText("Your turn");
  await expect.poll(() => app.rows()).toHaveLength(4);
  const rows = await app.rows();
  await page.reload();
  await app.expectRows(rows);
  await app.press("New board");
  await app.press("Undo");
  await app.expectRows(rows);
});

test("a counterexample's game survives a reload, Back and Forward", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/lab/rule?claim=paired");
  await app.press("Test it", "Play it");
  await app.take(3, 1);
  await app.expectRows([0, 2, 2]);
  await page.reload();
  await app.expectRows([0, 2, 2]);
  await page.goBack();
  await expect(page.locator(".fault p")).toContainText("misses 1-2-3");
  await page.goForward();
  await app.expectRows([0, 2, 2]);
});

test("Review keeps the finished game and the guess", async ({ app, page }) => {
  await app.open("#/play?board=4&against=1");
  await app.take(1, 4);
  await app.link("Lab").click();
  await page.reload();
  await app.link(/Review/).click();
  await app.press("It was lost from the start");
  await page.reload();
  await expect(app.message).toContainText("Chick never had a chance");
});

test("Back closes a dialog and stays in the game, and a reload keeps it with what was typed", async ({ app, page }) => {
  await app.open("#/games");
  await app.link(/Marienbad/).click();
  await app.press("Row 4, piece 2", "How?");
  await page.goBack();
  await expect(app.dialog).toBeHidden();
  await expect(app.button("How?")).toBeFocused();
  await page.goForward();
  await expect(app.dialog).toContainText("How to play");

  await app.press("Close", "Settings");
  await page.getByRole("textbox", { name: "Row 2" }).fill("eight");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Row 2" })).toHaveValue("eight");
  await app.press("Close");
  await expect(app.button("Row 4, piece 2")).toHaveAttribute("aria-pressed", "true");
  await app.press("Settings");
  await expect(page.getByRole("textbox", { name: "Row 2" })).toHaveValue("3");
  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Choose a game");
});

test("Back from “Go further” returns to the map above", async ({ app, page }) => {
  await app.open("#/lab/replies?board=2-2&answers=1+1,2+1");
  await app.press("Go further");
  await expect(page.getByText("You leave 1-1. Here")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("You leave 2-2. Here")).toBeVisible();
});

test("Pattern has its width on the way back from Why and from the Lab", async ({ app, page }) => {
  await app.open("#/lab");
  await app.link(/^Pattern/).click();
  await page.getByRole("slider").fill("7");
  await page.locator("main > a.plain").click();
  await page.locator("main > a.plain").last().click();
  await expect(page.getByRole("slider")).toHaveValue("7");
  await app.link("Lab").click();
  await app.link(/^Pattern/).click();
  await expect(page.getByRole("slider")).toHaveValue("7");
});

test("the Lab leads back to a chart that has grown", async ({ app, page }) => {
  await app.open("#/lab/chart?board=1");
  await app.press("1: not marked");
  await app.dialog.getByRole("radio", { name: "Not safe" }).check();
  await app.take(1, 1);
  await app.link("Grow to 11").click();
  await app.link("Lab").click();
  await app.expectAccessible();
  await expect(app.link(/Chart.*Nim: /)).toHaveCount(1);
  await app.link(/Chart.*Nim: 11/).click();
  await expect(page.getByText("1 of 11 shown")).toBeVisible();
});

test("a teacher who tries their own hints-off link has a way back, and a pupil is shown none", async ({ app, browser, page }) => {
  await app.open("#/teach/give");
  for (const name of ["No hints or answers", "Hidden"]) await page.getByRole("radio", { name }).check();
  const code = await page.locator("#shared").inputValue();
  await app.open(`#/${code}`);
  await app.expectAccessible();
  const pupil = await browser.newPage();
  await pupil.goto(page.url());
  await expect(pupil.locator("main .board")).toBeVisible();
  await expect(pupil.getByText(/Teach/)).toHaveCount(0);
  await pupil.close();

  await app.press("Back to Teach");
  await expect(page.locator("#shared")).toHaveValue(code);
  await app.open("#/teach?spoilers=off");
  await app.press("I am the teacher");
  await expect(page.locator("h1")).toHaveText("Teach");
});

for (const [way, leave] of Object.entries({ Leave: (app) => app.link("Leave").click(), Back: (app) => app.page.goBack() })) {
  test(`${way} on the projector shows the lesson's answers only when asked`, async ({ app, page }) => {
    await app.open("#/teach/safe-boards");
    await page.locator("main a[href*=project]").first().click();
    await expect(app.status).toHaveText(/turn/);
    await page.reload();
    await expect(app.status).toHaveText(/turn/);
    await leave(app);
    await expect(page.locator("h1")).toHaveText("Can the class see this screen?");
    await page.reload();
    await expect(page.locator("h1")).toHaveText("Can the class see this screen?");
    await app.expectAccessible();
    await app.press("Show the page");
    await expect(app.link("Print this lesson’s sheets")).toBeVisible();
  });
}

for (const version of [1, 2, 3]) {
  test(`all that version ${version} stored in the browser opens whole`, async ({ app, page }) => {
    const pinned = new URL(`stored/version-${version}.json`, import.meta.url);
    const stored = JSON.parse(readFileSync(pinned));
    // Local files share one storage, so any of them can fill it.
    await page.goto(pinned.href);
    await page.evaluate(({ browser, tab }) => void [Object.assign(localStorage, browser), Object.assign(sessionStorage, tab)], stored);
    await page.addInitScript((entry) => history.state ?? history.replaceState(entry, ""), stored.entry);
    await app.open("#/learn/equal-rows");
    await expect(page.locator(".who")).toHaveText("Pupil 2");
    // Earlier versions had other stages, so a step that was begun there begins again.
    await expect(page.locator(".stages [aria-current]")).toHaveAccessibleName(/^Part 1/);
    await app.open("#/play");
    await expect(page).toHaveURL(/play\?game=kayles&board=7&moves=1&against=friend$/);

    await app.press("Pupil 2", "Zoë");
    await app.open("#/learn");
    await expect(app.link("One row begun")).toBeVisible();
    await app.open("#/lab/notebook");
    await expect(page.getByRole("textbox")).toHaveValue('I copy "them" & win');
    await app.open("#/lab");
    await app.link(/Chart.*Nim: 2-3-4/).click();
    for (const mark of ["1: not safe", "2-3-4: guessed safe"]) await expect(app.button(mark)).toBeVisible();
    await app.open("#/lab/replies");
    await expect(app.button("Change")).toHaveCount(1);

    await app.open("#/teach/project?board=1-2-3&view=chart");
    await app.press("1-1: guessed safe");
    await expect(app.button("Left it and won: 1")).toBeVisible();
    await app.open("#/teach/give");
    await expect(page.locator("#shared")).toHaveValue(/^https:\/\/school\.test\/nim\.html#/);
    await app.open("#/teach/hand-ins");
    await page.reload();
    await expect(page.getByRole("rowheader")).toHaveText([/^No name/, "Zoë"]);
    await expect(page.getByRole("row").last()).toContainText('I copy "them"');
  });
}

test("a move that is made while a link is being followed does not undo the link", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  // WebKit changes the address at once, and sends the event a moment later.
  await page.evaluate(() => history.pushState(null, "", "#/games"));
  await app.take(1, 1);
  await app.expectRows([2, 4, 5]);
  await page.evaluate(() => dispatchEvent(new PopStateEvent("popstate")));
  await expect(app.link(/Chomp/)).toBeVisible();
});
