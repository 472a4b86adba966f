// One tap too many does no harm, and what cannot be undone is asked about.

import { appFile } from "../app.js";
import { App, expect, test } from "./fixture.js";

/** Holds Enter down on whatever has the focus. */
async function holdEnter(page) {
  for (let repeats = 0; repeats < 6; repeats++) {
    await page.keyboard.down("Enter");
    await page.waitForTimeout(40);
  }
  await page.keyboard.up("Enter");
}

test("real touches are judged by the time between them", async ({ browser }) => {
  const page = await browser.newPage({ hasTouch: true });
  const [app, devtools] = [new App(page), await page.context().newCDPSession(page)];
  await page.goto(`${appFile}#/play?board=1&against=friend`);
  await app.button("Row 1, piece 1").tap();
  const { x, y } = await app.button("Take 1").boundingBox();
  const start = Date.now() / 1000;
  const touch = async (after) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 40, y: y + 20 }], timestamp: start + after });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + after + 0.03 });
    await page.waitForTimeout(150);
  };
  for (const after of [0, 0.12, 0.5, 0.9]) {
    await touch(after);
    await expect(app.status).toHaveText("Sun wins!");
  }
  await touch(1.6);
  await expect(app.status).toHaveText("Sun’s turn");
  await page.close();
});

for (const [width, height] of [[360, 640], [740, 360], [768, 1024]]) {
  test(`a double tap erases nobody, and the yes is not under the finger, at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("#/lab/rule?claim=paired");
    await app.press("Test it", "Keep it in my notebook");
    await app.open("#/lab/notebook");
    for (const [name, yes] of [["Remove", "Yes, remove it"], ["Erase Pupil 1", "Yes, erase for good"]]) {
      if (name !== "Remove") await app.press("Pupil 1");
      await app.doubleTap(app.button(name));
      const [asker, answer] = [await app.button(name).boundingBox(), await app.button(yes).boundingBox()];
      const [x, y] = [asker.x + asker.width / 2, asker.y + asker.height / 2];
      expect(x > answer.x - 4 && x < answer.x + answer.width + 4 && y > answer.y - 4 && y < answer.y + answer.height + 4).toBe(false);
      await app.expectAccessible();
      await app.press("No, keep it");
    }
    await page.reload();
    await expect(page.locator("main h2")).toContainText("the rows pair up");
  });
}

test("a second tap does not press what the first has put there", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/play?against=friend&moves=1+1,2+1");
  await app.press("Settings");
  await app.doubleTap(app.button("Remove row 1"));
  await expect(page.locator(".row-size")).toHaveCount(2);
  await app.press("Close", "Settings");
  await app.doubleTap(app.dialog.getByRole("button", { name: "Play" }));
  await app.expectRows([2, 3, 5]);
  await expect(app.dialog).toBeHidden();

  await app.doubleTap(app.button("Row 3, piece 1"));
  await expect(app.bigButton).toHaveText("Take 1");

  await app.open("#/lab/review?board=2-3&against=4&moves=1+2,2+3");
  await app.doubleTap(app.bigButton);
  await expect(app.bigButton).toHaveText("Play on from there");

  await app.open("#/learn/one-row");
  await app.press("Skip step");
  await app.doubleTap(app.button("Yes, skip it"));
  await expect(page).toHaveURL(/learn\/equal-rows$/);

  await app.hurry();
  await page.reload();
  await app.open("#/lab/first-or-second?board=1");
  await app.press("I start");
  await app.take(1, 1);
  await app.doubleTap(app.button("Next"));
  await expect(app.button("Owl starts")).toBeVisible();
});

test("quick taps along a row, and on a plus, all count", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/play?board=10-10");
  for (const piece of [1, 2, 3]) {
    await page.evaluate(() => (window.nextTapAfterMs = 80));
    await app.press(`Row 1, piece ${piece}`);
  }
  await expect(app.bigButton).toHaveText("Take 3");
  await app.press("Settings");
  await app.doubleTap(app.button("One more in row 1"));
  await expect(page.getByRole("textbox", { name: "Row 1" })).toHaveValue("12");
});

test("a held Enter or clicker button does not press the next screen", async ({ app, page }) => {
  await app.open("#/play?board=1&against=friend");
  await app.press("Row 1, piece 1");
  await app.button("Take 1").focus();
  await holdEnter(page);
  await expect(app.status).toHaveText("Sun wins!");

  await app.open("#/learn/one-row");
  await app.press("Pupil 1");
  await app.button("Erase Pupil 1").focus();
  await holdEnter(page);
  await expect(app.button("Yes, erase for good")).toBeVisible();

  await app.open("#/teach/project?board=1");
  await page.keyboard.press("PageDown");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("b");
  await expect(app.status).toHaveText("Teacher wins!");
});

test("Undo brings back what Restart, Play again and “Who starts?” put away", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  await app.take(2, 3);
  await app.press("Restart");
  await app.expectRows([3, 4, 5]);
  await page.reload();
  await app.press("Undo");
  await app.expectRows([3, 1, 5]);

  await app.press("Settings");
  await app.dialog.getByRole("radio", { name: "Moon" }).check();
  await app.press("Play");
  await app.expectRows([3, 4, 5]);
  await app.press("Undo");
  await app.expectRows([3, 1, 5]);
  await page.goto("about:blank");
  await app.open();
  await app.expectRows([3, 1, 5]);

  await app.open("#/play?board=2&against=friend&moves=2");
  await app.press("Play again", "Undo");
  await expect(app.status).toHaveText("Sun wins!");
});

test("the projector's hands outlast Two teams, Other starts, a move and a reload", async ({ app, page }) => {
  await app.open("#/teach/project?moves=1+1");
  for (const key of ["PageDown", "+", "+"]) await page.keyboard.press(key);
  const expectHands = () => expect(page.locator(".proposal")).toHaveText([/Take 1 from row 1\.2/]);
  await app.press("Two teams");
  await expectHands();
  await app.press("Other starts");
  await app.expectRows([3, 4, 5]);
  await app.press("Undo");
  await app.expectRows([2, 4, 5]);
  await expectHands();
  await page.reload();
  await expectHands();
  await app.take(3, 1);
  await app.press("Undo");
  await expectHands();
});

test("in French, Restart does not read as Redo", async ({ app, page }) => {
  await app.open("#/play?lang=fr");
  await expect(page.locator(".tools button", { has: page.locator("[href='#i-again']") })).toHaveText("Début");
});

test("another board for the projector's claim leaves the class's game one Undo away", async ({ app }) => {
  await app.open("#/teach/project?moves=1+1&view=claim");
  await app.press("Nim: 3-4-5", "One more in row 3", "Use this", "Game", "Undo", "Game");
  await app.expectRows([2, 4, 5]);
});
