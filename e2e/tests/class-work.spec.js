// In a live class, nobody's work is lost to a second tab, a bad network, a reload or the next activity.

import { editViews, expect, network, shows, stored, test } from "./classroom.js";
import { Learner } from "./learner.js";

const NOTICE = "What did you notice?";
const WHEN = "When did you know that you would win or lose?";
const expectStage = (pupil, number) => expect(pupil.page.locator(".stages [aria-current]")).toHaveAccessibleName(new RegExp(`^Part ${number}:`));

/** Puts the seat at the stage of “Why it works” that asks for a reason. */
async function openReason(room, pupil) {
  const token = await pupil.page.evaluate((code) => localStorage[`nimlab.2.seat.${sessionStorage["nimlab.2.who"]}.${code}`], room.code);
  const command = { progress: { step: "why", news: { status: "begun", stages: { words: { time: 1, status: "begun", work: {} } } } } };
  await pupil.page.request.post(`${room.server.base}api`, { data: { poll: [{ secret: token }, { id: 1, version: 0, command }] } });
  await pupil.page.goto(`${room.server.base}#/class?code=${room.code}&step=why`);
  await pupil.page.locator("textarea").waitFor();
}

test("real names typed in two desk tabs are all kept", async ({ room }) => {
  const teacher = await room.open();
  for (let count = 0; count < 3; count++) await room.join();
  const other = await room.tabOf(teacher);
  await room.name("Blue Cat", "Ann");
  await room.name("Green Frog", "Bo");
  await room.name("Red Panda", "Cy", other);
  await other.page.reload();
  for (const desk of [teacher, other]) await expect(desk.page.locator(".herd button")).toHaveText(["Ann", "Bo", "Cy"]);
});

test("a seat's second tab follows the first, and one that is behind takes no crown away", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Learn");
  await pupil.page.locator("a.stop").first().click();
  const [following, behind] = [await room.tabOf(pupil), await room.tabOf(pupil)];
  const wifi = await network(behind);
  await behind.page.reload();
  await expectStage(behind, 1);
  await wifi.off();

  const learner = new Learner(pupil);
  await learner.finishStage();
  await expectStage(following, 2);
  await following.page.close();
  await learner.finishStep();
  const row = teacher.page.getByRole("row", { name: /Blue Cat/ });
  await expect(row.locator(".crown")).toHaveCount(1);

  await new Learner(behind).finishStage();
  await expectStage(behind, 2);
  wifi.on();
  await expectStage(behind, 1);
  await expect(row.locator(".crown")).toHaveCount(1);

  // The finished step can still be played again.
  await new Learner(behind).finishStage();
  await expect(row.locator("[aria-current]")).toContainText("Play");
  await expect(row.locator(".crown")).toHaveCount(1);
});

test("a class has no quiz, and its grid has a crown only for a step that was shown alone", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Learn");
  await expect(pupil.page.locator("main").getByRole("link")).toHaveText([/One row/, /Take 1 or 2/]);
  await pupil.link("One row").click();
  const [learner, cell] = [new Learner(pupil), teacher.page.getByRole("row", { name: /Blue Cat/ }).getByRole("cell").first()];
  await learner.finishStep({ takesHints: true });
  await expect(cell).toContainText("finished with help");
  await expect(cell.locator(".crown")).toHaveCount(0);
  await pupil.press("Try for the crown");
  await learner.finishStep();
  await expect(cell).toContainText("shown alone");
  await expect(cell.locator(".crown")).toHaveCount(1);
});

test("a seat's game in Learn comes back with its entry of the history", async ({ room }) => {
  await room.open();
  const pupil = await room.join();
  await room.run("Learn");
  await pupil.page.locator("a.stop").first().click();
  await pupil.press("Next", "Row 1, piece 1");
  await pupil.link("Path").click();
  await pupil.page.locator("a.stop").first().waitFor();
  await pupil.page.goBack();
  await expect(pupil.button("Take 1")).toBeVisible();
  await pupil.page.reload();
  await expect(pupil.button("Take 1")).toBeVisible();
});

test("a reason typed without a pause is kept when the teacher switches activity", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Learn");
  await openReason(room, pupil);
  const other = await room.tabOf(pupil);
  const reason = "Every group has a partner, so I can always answer";
  await teacher.page.getByRole("button", { name: "Gather", exact: true }).click();
  await pupil.page.locator("textarea").pressSequentially(reason);
  await teacher.press("Start");
  await shows(pupil, "Wait for your teacher");
  await room.run("Learn");
  for (const tab of [pupil, other]) await expect(tab.page.locator("textarea")).toHaveValue(reason);
  await teacher.press("Summary");
  await expect(teacher.page.locator(".said li")).toHaveText(`Blue Cat ${reason}`);
});

test("an answer sent offline is kept under its own question, even if its tab is closed", async ({ room }) => {
  const teacher = await room.open();
  const devices = [await room.device(), await room.device()];
  const wifi = [await network(devices[0]), await network(devices[1])];
  const [waits, closes] = [await room.join(devices[0]), await room.join(devices[1])];
  await room.ask(NOTICE);
  for (const [index, pupil] of [waits, closes].entries()) {
    await shows(pupil, NOTICE);
    await wifi[index].off();
    await pupil.answer(`Idea ${index}`);
  }
  await room.ask(WHEN);
  await shows(teacher, WHEN);
  wifi[0].on();
  await closes.page.close();
  const later = await room.atDoor(new closes.constructor(await closes.page.context().newPage()));
  for (const pupil of [waits, later]) {
    await shows(pupil, WHEN);
    await expect(pupil.page.getByLabel("Your answer")).toHaveValue("");
    await expect(pupil.page.locator(".notice")).toHaveCount(0);
  }
  await teacher.press("Summary");
  await expect(teacher.page.locator("h2:has(+ .said)")).toHaveText([/^1\. What did you notice/]);
  await expect(teacher.page.locator(".said li")).toHaveText(["Blue Cat Idea 0", "Green Frog Idea 1"]);
});

test("a half-written answer outlasts a reload and another question, and a changed one too", async ({ room }) => {
  await room.open();
  const pupil = await room.join();
  const box = pupil.page.getByLabel("Your answer");
  await room.ask(NOTICE);
  await box.fill("Half an id");
  await pupil.page.reload();
  await expect(box).toHaveValue("Half an id");
  await room.ask(WHEN);
  await expect(box).toHaveValue("");
  await room.ask(NOTICE);
  await expect(box).toHaveValue("Half an id");
  await pupil.press("Send", "Change it");
  await box.fill("Half an idea");
  await pupil.page.reload();
  await expect(box).toHaveValue("Half an idea");
  await expect((await room.tabOf(pupil)).page.getByLabel("Your answer")).toHaveValue("Half an idea");
  await expect(room.teacher.page.locator(".roll p")).toHaveText(/Half an id$/);
});

test("version 1's seat, and what it left unsent in a tab, are taken up", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.ask(NOTICE);
  await shows(pupil, NOTICE);
  await pupil.page.evaluate(async (code) => {
    const pass = { secret: localStorage[`nimlab.2.seat.${sessionStorage["nimlab.2.who"]}.${code}`] };
    localStorage.clear();
    Object.assign(localStorage, { [`nimlab.1.seat.${code}`]: pass.secret, "nimlab.1.last-class": code });
    const asked = await fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ poll: [pass, null] }) });
    const { version } = (await asked.json()).Ok.view;
    sessionStorage[`nimlab.1.outbox.${JSON.stringify(pass)}`] =
      `[{"id":5,"version":${version},"command":{"learn":{"step":"why","progress":{"stage":5,"wins":0,"losses":0,"done":false},"words":"Old reason"}}}]`;
    sessionStorage["nimlab.1.unsent"] = `["${code}",0,{"question":{"setup":"board=3-4-5","prompt":{"ready":2},"claims":false}}]{"text":"Old draft","about":""}`;
  }, room.code);
  await pupil.page.reload();
  await expect(pupil.page.getByLabel("Your answer")).toHaveValue("Old draft");
  expect(await stored(pupil)).not.toMatch(/nimlab\.1\.(outbox|unsent|seat|last-class)/);
  await teacher.press("Summary");
  await shows(teacher, "Old reason");
});

test("a broken claim that is taken down and shown again is still broken, and its game outlasts a reload", async ({ room }) => {
  const teacher = await room.open();
  const pupil = await room.join();
  await room.run("Question");
  await room.showClaim(pupil, "total mod 2 = 0");
  await pupil.tryBoard([1, 2, 5]);
  await pupil.page.reload();
  await pupil.press("Play this board");
  await pupil.myTurn();
  const rows = await pupil.rows();
  await pupil.page.reload();
  await pupil.expectRows(rows);
  await pupil.page.goBack();
  await expect(pupil.dialog).toContainText("You broke it!");
  await pupil.page.goForward();
  await pupil.expectRows(rows);

  await teacher.press("Take down", "Show");
  await expect(teacher.page.locator(".exhibits .broken")).toContainText("1-2-5");
  // The next question starts on its own screen.
  await room.ask(NOTICE);
  await expect(pupil.page.getByLabel("Your answer")).toBeVisible();
});

test("the desk's windows and Summary outlast a reload, Back and Forward", async ({ room }) => {
  const teacher = await room.open();
  await room.join();
  const { page } = teacher;
  for (const [button, sign] of [["Summary", "Keeping this class"], ["Blue Cat", "It stays in this browser"], ["Replay two games", "No game has finished yet."]]) {
    await teacher.press(button);
    await page.reload();
    await expect(page.getByText(sign)).toBeVisible();
    await page.goBack();
    await expect(page.getByText(sign)).toHaveCount(0);
    await page.goForward();
    await expect(page.getByText(sign)).toBeVisible();
    await page.goBack();
    await expect(page.getByText(sign)).toHaveCount(0);
  }
  await teacher.press("Question");
  await teacher.dialog.getByRole("combobox").selectOption({ label: "My own question" });
  await teacher.dialog.getByRole("textbox").fill("Why is 2-2 sa");
  await page.reload();
  await expect(teacher.dialog.getByRole("textbox")).toHaveValue("Why is 2-2 sa");
});

test("the projector keeps its replay's step and its chosen address, and a pupil their lifted pieces", async ({ room }) => {
  const teacher = await room.open();
  const wall = await room.projector();
  // The server is bound to this computer alone, so the addresses are put into its views.
  await editViews(wall, (view) => (view.addresses = ["http://one.test/", "http://two.test/"]));
  await wall.press(/other address/);
  await wall.page.reload();
  await expect(wall.page.locator(".address")).toHaveText("two.test");

  const pupils = await room.pair();
  await pupils[0].press("Row 1, piece 1");
  await pupils[0].page.reload();
  await pupils[0].press("Take 1");
  await pupils[1].expectRows([2, 4, 5]);
  await room.playOut(pupils);
  for (const pupil of pupils) await pupil.press("Next");
  for (const pupil of pupils) await expect(pupil.status).toHaveText(/turn/);
  await room.playOut(pupils);
  await teacher.press("Replay two games");
  for (const game of [0, 1]) await teacher.dialog.getByRole("button", { name: /beat/ }).nth(game).click();
  await teacher.page.reload();
  await teacher.press("Show on the projector");
  const later = wall.page.locator(".stepper button").nth(3);
  await later.click();
  await later.click();
  const steps = await wall.page.locator(".stepper").allTextContents();
  expect(steps[1]).toContain("2");
  await wall.page.reload();
  await expect(wall.page.locator(".stepper")).toHaveText(steps);
  await wall.page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a tab whose timers wake once a minute keeps its socket, and catches up when it is shown", async ({ room }) => {
  const teacher = await room.open();
  const device = await room.device();
  await device.page.clock.install();
  const sockets = [];
  await device.page.routeWebSocket(/socket/, (page) => {
    const line = { held: null, page, server: page.connectToServer() };
    line.server.onMessage((text) => (line.held ? line.held.push(text) : page.send(text)));
    sockets.push(line);
  });
  const pupil = await room.join(device);
  await room.ask(NOTICE);
  await shows(pupil, NOTICE);
  const { clock } = pupil.page;
  await clock.pauseAt(Date.now() + 60_000);

  // The echo of a heartbeat is still on its way each time the timers wake.
  sockets[0].held = [];
  for (let minute = 0; minute < 3; minute++) await clock.fastForward("01:00");
  await expect.poll(() => sockets[0].held.length).toBeGreaterThan(0);
  sockets[0].held.forEach((text) => sockets[0].page.send(text));
  sockets[0].held = null;
  await room.ask(WHEN);
  await shows(pupil, WHEN);
  expect(sockets).toHaveLength(1);
  await expect(pupil.page.getByText("Looking for the class again")).toHaveCount(0);

  // A socket that closes is replaced with no timer's help, and if that is lost too, on being shown.
  await sockets[0].page.close();
  await expect.poll(() => sockets.length).toBe(2);
  await sockets[1].page.close();
  await teacher.press("Pause");
  await pupil.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows(pupil, "Look at your teacher");
});
