// A live class says only what is so, and takes ordinary input.

import { readFileSync } from "node:fs";
import { editViews, expect, shows, test } from "./classroom.js";
import { Learner } from "./learner.js";

const NOTICE = "What did you notice?";

async function savedTable(teacher, link = "Save as CSV") {
  const [file] = await Promise.all([teacher.page.waitForEvent("download"), teacher.link(link).click()]);
  return readFileSync(await file.path());
}

const rowsOf = (bytes) => bytes.toString("utf16le").trim().split("\r\n").map((line) => line.slice(1, -1).split('"\t"'));

/** Chooses `game` in an activity's window. */
async function choose(teacher, game) {
  await teacher.dialog.getByRole("button", { name: /3-4-5/ }).click();
  await teacher.dialog.getByRole("combobox").first().selectOption(game);
  await teacher.dialog.locator("button.big").click();
}

test("a board that a claim is not about is no try", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Question");
  await room.showClaim(pupil, "a = b", "rows = 2");
  await pupil.tryBoard([1, 2, 3]);
  await expect(pupil.dialog).toContainText("says nothing about 1-2-3");
  await expect(pupil.page.locator(".exhibits")).toContainText("No board has tested it yet.");
  await teacher.press("Summary");
  await expect(teacher.page.locator(".exhibits")).toContainText("No board has tested it yet.");
});

test("a calculator that counts up has the board 0", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Question", () => choose(teacher, "race-to-20"));
  await room.showClaim(pupil, "total mod 3 = 2 or total = 0");
  await pupil.tryBoard([0]);
  await expect(pupil.dialog).toContainText("The rule calls 0 safe to leave, but it is not.");
});

test("Fibonacci Nim has no claims and no chart, and the screens say why", async ({ room }) => {
  const teacher = await room.open();
  const wall = await room.projector();
  const cause = "the last move matters";
  await teacher.press("Question");
  await choose(teacher, "fibonacci");
  for (const next of ["Class chart", "Pairs"]) {
    await expect(teacher.dialog).toContainText(cause);
    await expect(teacher.button("Start")).toBeDisabled();
    await teacher.press("Close", next);
  }
  await teacher.press("Start");
  await teacher.page.getByRole("radio", { name: "Class chart" }).check();
  await shows(wall, cause);
});

test("a pupil who goes back to an earlier step is shown there, and is stuck again", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Learn");
  await pupil.page.locator("a.stop").first().click();
  const learner = new Learner(pupil);
  // The first puzzle has no wrong move.
  await learner.goTo(({ pieces }) => pieces.length === 2);
  for (let miss = 0; miss < 3; miss++) await learner.act({ errs: "always" });
  const row = teacher.page.getByRole("row", { name: /Blue Cat/ });
  await expect(row).toContainText("Stuck");
  await pupil.press("Skip step", "Yes, skip it");
  await expect(row.getByRole("cell").nth(1)).toHaveAttribute("aria-current");
  await expect(row).not.toContainText("Stuck");
  await pupil.page.goBack();
  await expect(row.getByRole("cell").first()).toHaveAttribute("aria-current");
  await expect(row).toContainText("Stuck");
  await teacher.press("Summary");
  await expect(teacher.page.getByRole("row", { name: /Blue Cat/ }).first()).toContainText("One row");
  const [headings, cells] = rowsOf(await savedTable(teacher));
  expect(cells[headings.indexOf("Last step opened")]).toMatch(/^One row/);
});

test("a partner who is thinking is not called away", async ({ room }) => {
  const teacher = await room.open();
  const [slow, waiting] = await room.pair();
  // The server says this after a long turn, which its own tests cover.
  for (const screen of [waiting, teacher]) await editViews(screen, (view) => (view.seats[0].stranded ??= "partner-thinking"));
  await expect(waiting.page.locator(".offer")).toContainText("Your partner is still thinking");
  await shows(teacher, "Partner thinking");
  await slow.page.close();
  await expect(waiting.page.locator(".offer")).toContainText("Your partner is away", { timeout: 30_000 });
  for (const { page } of [waiting, teacher]) await page.unrouteAll({ behavior: "ignoreErrors" });
  await shows(teacher, "Partner away");
});

test("the teacher returns to a question from a list, and the CSV has a column for each", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.name("Blue Cat", "Zoë");
  for (const [question, answer] of [[NOTICE, "1-2-3"], ["Would you rather go first or second? Why?", "=2; premier, é"]]) {
    await room.ask(question);
    await shows(pupil, question);
    await pupil.answer(answer);
    await shows(teacher, answer);
  }
  await teacher.press("Question", /^1\. What did you notice.*Answers: 1/);
  await expect(teacher.page.locator(".roll")).toContainText("1-2-3");
  await shows(pupil, "Your teacher has your answer: 1-2-3");

  await teacher.press("Summary");
  const bytes = await savedTable(teacher);
  expect([...bytes.subarray(0, 2)]).toEqual([0xff, 0xfe]);
  const [headings, row] = rowsOf(bytes);
  expect(headings.slice(8)).toEqual([`1. ${NOTICE} (Nim: 3-4-5)`, "2. Would you rather go first or second? Why? (Nim: 3-4-5)"]);
  expect(row).toEqual(["Blue Cat", "Zoë", "0", "0", "0", "0", "0", "", "'1-2-3", "'=2; premier, é"]);
  expect(`${await savedTable(teacher, "With commas, for other programs")}`).toContain('"Blue Cat","Zoë","0"');
});

test("a code is read with quotes, a full stop, or full-width characters", async ({ room }) => {
  await room.open();
  const wide = [...room.code].map((sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)).join("");
  const pupil = await room.device();
  for (const typed of [`  « ${room.code.slice(0, 3)} - ${room.code.slice(3)} ».`, `"${room.code}".`, `「${wide}」。`]) {
    await pupil.page.goto("about:blank");
    await pupil.page.goto(room.server.base);
    await pupil.page.getByLabel("Class code").pressSequentially(typed);
    await pupil.press("Go");
    await expect(pupil.button("Join")).toBeVisible();
  }
});

test("no answer stretches the desk, the projector or the summary", async ({ room }) => {
  const teacher = await room.open();
  const [wall, pupil] = [await room.projector(), await room.join()];
  const fits = async ({ page }, part) => {
    const { height, x, width } = await page.locator(part).last().boundingBox();
    expect(height).toBeLessThan(page.viewportSize().height / 2);
    expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
  };
  await room.ask(NOTICE);
  for (const [answer, shown] of [[`up${"\n".repeat(490)}down`, "down"], ["a\n".repeat(250), "a / a"], ["W".repeat(500), "WWW"]]) {
    await pupil.answer(answer);
    // Showing an answer that has just been changed is refused, so the desk must have this one.
    await expect(teacher.page.locator(".roll p")).toContainText(shown);
    await teacher.press("Show");
    await fits(teacher, ".roll p");
    await fits(wall, "blockquote");
    await teacher.press("Take down", "Summary");
    await fits(teacher, ".said li");
    await teacher.press("Back");
    await pupil.press("Change it");
  }
});
