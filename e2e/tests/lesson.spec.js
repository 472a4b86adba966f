// One whole lesson: a teacher, a projector and five pupils.

import { readFileSync } from "node:fs";
import { expect, shows, test } from "./classroom.js";
import { Learner } from "./learner.js";
import { expectKeyboardReach, expectNoSpill, expectRoomForLongerText } from "./screens.js";

test("a whole live lesson, from the first code to deleting the class", async ({ room }) => {
  test.setTimeout(300_000);
  let pictures = 0;
  const look = async (...screens) => {
    for (const screen of screens) {
      const { page } = screen;
      const [size, where] = [page.viewportSize(), await page.locator("h1:visible").first().textContent()];
      await screen.expectAccessible();
      await expectRoomForLongerText(page, where);
      await page.emulateMedia({ forcedColors: "active" });
      await page.setViewportSize({ width: 683, height: 384 });
      await expectNoSpill(page, `${where}, at 200%`);
      await screen.expectAccessible();
      await expectKeyboardReach(page, where);
      await page.emulateMedia({ forcedColors: "none" });
      await page.setViewportSize(size);
      if (process.env.PICTURES) await screen.page.screenshot({ path: `${process.env.PICTURES}/${String(pictures++).padStart(2, "0")}.png`, animations: "disabled" });
    }
  };
  const teacher = await room.open();
  const wall = await room.projector();
  const sent = [];
  teacher.page.on("request", (request) => sent.push(request.postData()));
  const pupils = [];
  const flip = (name) => teacher.page.getByRole("switch", { name }).click();

  await test.step("pupils join by typing the code, or by its QR code", async () => {
    await shows(wall, `${room.code.slice(0, 3)} ${room.code.slice(3)}`);
    const typist = await room.device({ width: 360, height: 640 });
    await typist.page.goto(room.server.base);
    await typist.page.getByLabel("Class code").fill(` ${room.code.slice(0, 3)}-${room.code.slice(3)}`.toLowerCase());
    await look(typist, teacher);
    await typist.press("Go", "Join");
    await shows(typist, "You are Blue Cat");
    pupils.push(typist);
    while (pupils.length < 5) pupils.push(await room.join());
    await shows(wall, "Yellow Whale");
    await teacher.press("Blue Cat");
    await teacher.page.getByLabel("Real name").fill("Zoë");
    await look(teacher);
    await teacher.press("Close");
    await look(typist, wall);
  });

  await test.step("pairs, with the computer for the odd pupil, feed the chart and the ladder", async () => {
    await flip("Ladder");
    await room.run("Pairs", () => look(teacher));
    await expect(teacher.page.locator(".small-table")).toHaveCount(3);
    await expect(wall.page.locator(".small-table", { hasText: "Chick" })).toHaveCount(1);
    await expect(teacher.page.locator(".small-table", { hasText: "Zoë" })).toHaveCount(1);
    await expect(pupils[0].button("Hint")).toHaveCount(0);
    await expect(pupils[0].button("Groups")).toHaveCount(0);
    await look(teacher, wall, pupils[0]);
    await flip("Hints and help");
    await flip("base two");
    await expect(pupils[1].button("Hint")).toBeVisible();
    await expect(pupils[1].button("Groups")).toBeVisible();

    await teacher.press("Pause");
    for (const pupil of pupils) await shows(pupil, "Look at your teacher");
    await look(pupils[0]);
    await teacher.press("Resume");
    await room.playOut(pupils);
    await room.run("Class chart");
    // Whoever starts on 3-4-5 and plays perfectly leaves 1-4-5, and wins.
    await expect(wall.page.locator(".evidence li", { hasText: "1-4-5" })).toContainText(/won [1-3], lost 0/);
    await expect(wall.page.locator(".ladder li")).toHaveCount(2);
    await look(wall, pupils[1]);
    await pupils[0].press("Next");
    await shows(pupils[0], "Finding you a partner");
    await look(pupils[0]);
    for (const pupil of pupils.slice(1)) await pupil.press("Next");
    await expect.poll(async () => (await Promise.all(pupils.map((pupil) => pupil.rows()))).filter((rows) => rows.length).length).toBeGreaterThanOrEqual(4);
    await flip("Ladder");
  });

  await test.step("two games are replayed without names", async () => {
    await teacher.press("Replay two games");
    for (const game of [0, 1]) await teacher.dialog.getByRole("button", { name: /beat/ }).nth(game).click();
    await look(teacher);
    await teacher.press("Show on the projector");
    await shows(wall, "Two games, side by side");
    await wall.page.locator(".stepper button").nth(1).click();
    await shows(wall, /Sun (took|takes)/);
    await expect(wall.page.getByRole("main")).not.toContainText(/Cat|Frog|Panda|Lion|Whale|Zoë/);
    await look(wall);
  });

  await test.step("the class votes against the teacher", async () => {
    await room.run("Vote", (plan) => plan.getByRole("radio", { name: "Teacher" }).check());
    for (const pupil of pupils) await shows(pupil, "Vote: make the move");
    for (const pupil of pupils.slice(0, 3)) await pupil.take(1, 2);
    await pupils[3].take(3, 5);
    await shows(wall, "Votes: 4 of 5");
    await expect(wall.page.locator(".votes li")).toHaveText([/2 from row 1.?3$/, /5 from row 3.?1$/]);
    await expect(pupils[4].page.locator(".votes li")).toHaveCount(0);
    await look(wall, teacher, pupils[0]);
    await teacher.page.locator(".votes .name").first().click();
    for (const screen of [wall, teacher, pupils[4]]) await screen.expectRows([1, 4, 5]);
    await teacher.take(3, 1);
    await pupils[4].expectRows([1, 4, 4]);
  });

  await test.step("a claim is shown without its author, and broken with a board", async () => {
    await room.run("Question", () => look(teacher));
    await pupils[0].press("Type it instead");
    await pupils[0].page.getByRole("textbox").first().fill("total mod 2 = 0");
    await look(pupils[1]);
    await pupils[0].page.reload();
    await pupils[0].press("Send");
    await shows(wall, "Answers: 1 of 5");
    await expect(wall.page.locator("blockquote")).toHaveCount(0);
    await teacher.press("Show");
    await pupils[1].press("Try to break it");
    for (const [row, pieces] of ["1", "2", "3"].entries()) await pupils[1].dialog.getByRole("textbox", { name: `Row ${row + 1}` }).fill(pieces);
    await pupils[1].press("Try this board");
    await expect(pupils[1].dialog).toContainText("The rule is right about 1-2-3");
    await pupils[1].dialog.getByRole("textbox", { name: "Row 3" }).fill("5");
    await pupils[1].press("Try this board");
    await shows(wall, "The rule calls 1-2-5 safe to leave, but it is not.");
    await expect(wall.page.getByRole("main")).not.toContainText(/Cat|Frog|Zoë/);
    await look(wall, teacher, pupils[1], pupils[0]);
    await pupils[1].press("Play this board");
    await shows(pupils[1], "you can beat Owl when Owl starts");
  });

  await test.step("words stay text", async () => {
    await room.run("Question", (plan) => plan.getByRole("combobox").selectOption({ label: "What did you notice?" }));
    await shows(pupils[2], "What did you notice?");
    await pupils[2].page.getByLabel("Your answer").fill('=1+1 <img src=x> "pairs"');
    await pupils[2].press("Send");
    await teacher.press("Show");
    await expect(wall.page.locator("blockquote")).toHaveText('=1+1 <img src=x> "pairs"');
  });

  await test.step("the grid follows Learn", async () => {
    await room.run("Learn");
    await pupils[0].page.locator("a.stop").first().click();
    await new Learner(pupils[0]).finishStage();
    await expect(teacher.page.getByRole("row", { name: /Zoë/ })).toContainText("Play");
    await pupils[0].page.reload();
    await expect(pupils[0].page.locator(".stages [aria-current]")).toHaveAccessibleName(/^Part 2/);
    await expect(pupils[0].link("Teach")).toHaveCount(0);
    await look(teacher, pupils[0], pupils[1], wall);
  });

  await test.step("the summary, the CSV, and deleting", async () => {
    await teacher.press("Summary");
    await expect(teacher.page.getByRole("table").first().getByRole("row")).toHaveCount(6);
    await look(teacher);
    if (process.env.PICTURES) await teacher.page.pdf({ path: `${process.env.PICTURES}/summary.pdf` });
    const [saved] = await Promise.all([teacher.page.waitForEvent("download"), teacher.link("Save as CSV").click()]);
    const lines = readFileSync(await saved.path(), "utf16le").trimEnd().split("\r\n");
    expect(lines).toHaveLength(6);
    expect(lines[1]).toMatch(/^"Blue Cat"\t"Zoë"\t"1"\t.*the total is even"/);
    expect(lines[3]).toContain(`"'=1+1 <img src=x> ""pairs"""`);
    expect(readFileSync(`${room.file}-wal`, "utf8") + sent.join()).not.toContain("Zoë");

    await teacher.press("Delete the class for good", "Yes, delete all its games and answers");
    await expect(teacher.button("Start a new class")).toBeVisible();
    await shows(pupils[0], "There is no such class here");
    await shows(wall, "There is no such class here");
    expect(await teacher.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(room.code);
  });
});
