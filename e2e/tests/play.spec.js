import { expect, test, winningMove } from "./fixture.js";

test.use({ drawings: true });

test("the first screen is 3-4-5 against the easiest opponent, and can be won", async ({ app, page }) => {
  await app.hurry();
  await app.open();
  await app.expectRows([3, 4, 5]);
  await expect(page.locator("main .players")).toContainText("Chick");
  await expect(page.getByText("Last piece wins", { exact: true })).toBeVisible();
  while (await app.myTurn()) await app.take(...winningMove(await app.rows()));
  await expect(app.status).toHaveText("You win!");
  await app.press("Play again");
  await app.expectRows([3, 4, 5]);
});

test("a slip against the owl loses", async ({ app }) => {
  await app.hurry();
  await app.open("#/play?against=4");
  while (await app.myTurn()) await app.take((await app.rows()).findIndex(Boolean) + 1, 1);
  await expect(app.status).toHaveText("Owl wins!");
});

test("whoever empties the board loses when the last piece loses", async ({ app, page }) => {
  await app.open("#/play?board=2&misere=1&against=friend");
  await expect(page.getByText("Last piece loses", { exact: true })).toBeVisible();
  await app.take(1, 2);
  await expect(app.status).toHaveText("Moon wins!");
  await expect(app.message).toHaveText("Sun took the last one. Whoever takes the last piece loses.");
});

test("a forbidden take says why, and a stuck game says why it is over", async ({ app }) => {
  await app.open("#/play?board=4&take=2,3");
  await app.take(1, 1);
  await expect(app.message).toHaveText("The rules only allow 2 or 3.");
  await app.press("Row 1, piece 2", "Row 1, piece 3", "Take 3");
  await expect(app.status).toHaveText("You win!");
  await expect(app.message).toContainText("No move is left, because a move must take 2 or 3.");
});

test("with the app's own pauses and motion, the computer's pieces are seen lifted before they go", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("#/play?against=4&first=computer");
  await page.waitForFunction(() => document.querySelectorAll("[aria-pressed=true]").length === 2);
  await app.expectRows([1, 4, 5]);
  await app.take(3, 2);
  await expect(app.announced).toContainText("1, 4 and 3");
});

test("the computer lifts its pieces, takes them, and leaves outlines", async ({ app, page }) => {
  await app.holdPauses();
  await app.open("#/play?against=4&first=computer");
  await app.endPauses();
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(2);
  await app.endPauses();
  await app.expectRows([1, 4, 5]);
  await expect(page.locator(".outline")).toHaveCount(2);
  await expect(app.announced).toHaveText("Owl took 2 from row 1. The rows now have 1, 4 and 5. Your turn");
});

const interruptions = {
  undo: (app) => app.press("Undo"),
  restart: (app) => app.press("Restart"),
  "a change of settings": async (app) => {
    await app.press("Settings");
    await app.dialog.getByRole("radio", { name: "loses" }).check();
    await app.press("Play");
  },
};
for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`${name} drops the computer's pending move`, async ({ app, page }) => {
    await app.holdPauses();
    await app.open("#/play?against=4");
    await app.take(3, 1);
    await app.endPauses();
    await expect(page.getByRole("button", { pressed: true }).first()).toBeVisible();
    await interrupt(app);
    await app.expectRows([3, 4, 5]);
    await app.endPauses();
    expect(await app.rows()).toEqual([3, 4, 5]);
    await expect(app.status).toHaveText("Your turn");
  });
}

test("undo returns to the pupil's own turn, and the moves are listed", async ({ app }) => {
  await app.open("#/play?against=4&moves=3+1,1+3");
  await app.press("Moves");
  await expect(app.dialog.getByRole("listitem")).toHaveText([/You took 1 from row 3\..*3-4-4/, /Owl took 3 from row 1\..*0-4-4/]);
  await app.press("Close", "Undo");
  await app.expectRows([3, 4, 5]);
});

test("hints come on request, in three steps", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".spotlight")).toHaveCount(0);
  await app.press("Hint");
  await expect(app.message).toHaveText(/^\D+\? /);
  await app.press("Hint");
  await expect(app.message).toContainText("Look at row 1.");
  await expect(page.locator(".spotlight")).toHaveCount(1);
  await app.press("Hint");
  await expect(app.message).toContainText("Take 2 from row 1. That is safe to leave");
  await app.press("Take 2");
  await expect(app.announced).toContainText("1, 4 and 5");
});

test("settings change the rows, takes, ending and players", async ({ app, page }) => {
  await app.open();
  await app.press("Settings", "Add a row", "One fewer in row 1", "Remove row 2");
  for (const name of ["Friend", "Moon", "1–3", "loses"]) await app.dialog.getByRole("radio", { name }).check();
  await app.press("Play");
  await app.expectRows([2, 5, 6]);
  await expect(app.status).toHaveText("Moon’s turn");
  expect(page.url()).toContain("#/play?board=2-5-6&take=1-3&misere=1&against=friend&first=friend");
});

test("bad settings name their cause and lose nothing", async ({ app }) => {
  await app.open("#/play?against=friend&moves=1+1");
  await app.press("Settings");
  const row = app.dialog.getByRole("textbox", { name: "Row 2" });
  for (const [typed, cause] of [["-4", "negative"], ["4.5", "not a whole number"], ["31", "up to 30"]]) {
    await row.fill(typed);
    await row.press("Enter");
    await expect(app.dialog.getByRole("alert")).toContainText(cause);
  }
  await row.fill("4");
  await app.dialog.getByRole("textbox", { name: /type your own/ }).fill("");
  await expect(app.dialog.getByRole("alert")).toContainText("allowed takes is empty");
  await app.dialog.getByRole("radio", { name: "Any" }).check();
  await app.press("Play");
  await expect(app.dialog).toBeHidden();
  await app.expectRows([2, 4, 5]);
});

test("a double tap on the last move does not start a new game", async ({ app }) => {
  await app.open("#/play?board=1");
  await app.press("Row 1, piece 1");
  await app.button("Take 1").dblclick();
  await expect(app.status).toHaveText("You win!");
});

test("the demonstration plays to a winner and leaves the game alone", async ({ app }) => {
  await app.hurry();
  await app.open();
  await app.press("How?");
  await expect(app.dialog.locator(".winner")).toBeVisible();
  await app.press("Close");
  await app.expectRows([3, 4, 5]);
});
