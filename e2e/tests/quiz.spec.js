import { expect, test, winningMove } from "./fixture.js";

const SECRET = /\d|base two|nim.?sum|binary|xor|partner|groups/i;

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

/** Makes the move that `choose` gives on each of the boards from `first` to `last`. */
async function answer(app, first, last, choose) {
  for (let number = first; number <= last; number++) {
    await expect(app.page.getByRole("img", { name: `Board ${number} of 10` })).toBeVisible();
    await expect(app.status).toHaveText("Your turn");
    await expect.poll(() => app.rows()).not.toEqual([]);
    await app.take(...choose(await app.rows()));
  }
}

test("the quiz keeps its place, finds a way, and leads to a board and a step", async ({ app, page }) => {
  const wholeRow = (rows) => [1, rows[0]];
  await app.hurry();
  await app.open("#/learn?spoilers=off");
  await app.link(/How do I play/).click();
  await answer(app, 1, 2, wholeRow);
  await expect(app.status).toHaveText("Your turn");
  await app.press("Row 1, piece 1");
  const third = await app.rows();

  await page.reload();
  await app.expectRows(third);
  await app.link("Path").click();
  await page.goBack();
  await app.expectRows(third);
  await app.doubleTap(app.button("Take 1"));
  await answer(app, 4, 10, wholeRow);
  await expect(app.message).toHaveText("You play as if it were best to take a whole row.");
  await app.expectAccessible();

  await app.press("My moves");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(10);
  await app.expectAccessible();
  await page.goBack();
  await app.press("Try your way against Owl");
  await app.expectRows([1, 2]);
  await page.goBack();

  await app.press("Pupil 1", "New pupil");
  await expect(page.getByRole("img", { name: "Board 1 of 10" })).toBeVisible();
  await app.press("Pupil 2");
  await app.dialog.getByRole("button", { name: "Pupil 1", exact: true }).click();
  await app.press("Your next step");
  await expect(page).toHaveURL(/learn\/equal-rows/);
});

test("an older beginner is placed, and the end gives nothing away", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/learn/how-do-i-play");
  await answer(app, 1, 10, (rows) => winningMove(rows) ?? [1, 1]);
  await expect(app.message).toContainText("the whole secret");
  const said = `${await page.title()} ${await page.locator("main").ariaSnapshot()}`;
  expect(said.replace("[level=1]", "")).not.toMatch(SECRET);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await app.press("Your next step");
  await app.link("Path").click();
  await expect(page.locator(".stop[aria-current]")).toHaveAttribute("href", /learn\/base-two$/);
});
