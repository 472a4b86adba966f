// Random use, from fixed seeds. MONKEY=50 runs that many seeds, each for longer.

import { appFile } from "../app.js";
import { test as classTest } from "./classroom.js";
import { expect, test } from "./fixture.js";
import { Monkey, dice, workInStep } from "./monkey.js";
import { screens } from "./screens.js";

const PARTS = 4;
const STEPS_ON_A_SCREEN = process.env.MONKEY ? 30 : 15;
const STEPS_IN_A_CLASS = process.env.MONKEY ? 120 : 70;

/** All in a class's report that may never shrink. */
function workOf({ pupils, questions }) {
  const upTo = (count, what) => Array.from({ length: count + 1 }, (_, index) => `${what} ${index}`);
  const steps = ({ number, learned = {} }) => Object.entries(learned).flatMap(([step, [progress]]) => workInStep(progress).map((piece) => `${number} ${step} ${piece}`));
  return [
    ...pupils.flatMap(({ seat, games, wins }) => [...upTo(games, `${seat.number} games`), ...upTo(wins, `${seat.number} wins`), ...steps(seat)]),
    ...questions.flatMap(({ asked, answers }) => answers.map(([seat]) => `${seat} answered ${JSON.stringify(asked)}`)),
  ];
}

/** What only the pupil at `seat` may change. Words are left out, since they are sent a while after they are typed. */
const recordOf = ({ pupils, questions }, seat) => ({
  steps: Object.entries(pupils[seat].seat.learned ?? {}).map(([step, [progress]]) => [step, progress]),
  answers: questions.flatMap(({ answers }) => answers.filter(([by]) => by === seat)),
});

for (let seed = 1; seed <= (process.env.MONKEY ?? 1); seed++) {
  for (let part = 0; part < PARTS; part++) {
    test(`random use of every screen loses nothing and mixes nobody up, seed ${seed}, part ${part + 1}`, async ({ app, context }) => {
      test.setTimeout(600_000);
      await Monkey.prepare(context, seed);
      const monkey = new Monkey(app.page, dice(1000 * seed + part));
      for (const [link] of screens.filter((_, index) => index % PARTS === part)) {
        await monkey.open(`${appFile}#/${link}`);
        for (let steps = 0; steps < STEPS_ON_A_SCREEN; steps++) await monkey.step();
      }
    });
  }

  for (const [index, activity] of ["Pairs", "Question", "Learn"].entries()) {
    classTest(`random use by a class that starts with ${activity} loses nothing and mixes nobody up, seed ${seed}`, async ({ room }) => {
      classTest.setTimeout(600_000);
      const devices = [await room.open(), await room.join(), await room.join(), await room.join(), await room.projector()];
      await room.run(activity);
      const ask = async (request) => (await (await fetch(`${room.server.base}api`, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) })).json()).Ok;
      const secret = (await room.teacher.page.evaluate(() => localStorage["nimlab.1.desks"])).trim().slice(-32);
      // Partners are matched as time passes, which changes screens unasked.
      const world = () => ask({ poll: [{ secret }, null] });
      // Nobody says yes here, so nothing may be erased, however they tap. Nor do they leave the class's pages.
      const spare = "a[href*=teach], header nav a, .asks .danger";
      const roll = dice(2000 * seed + index);
      const monkeys = [];
      for (const { page } of devices) {
        await Monkey.prepare(page.context(), seed);
        page.context().on("page", (tab) => tab.on("pageerror", (error) => room.faults.push(error.message)));
        await page.reload();
        monkeys.push(new Monkey(page, roll, { spare, world }));
      }

      let before = await ask({ report: secret });
      for (let steps = 0; steps < STEPS_IN_A_CLASS; steps++) {
        const device = [0, 0, 1, 1, 1, 2, 2, 2, 3, 4][Math.floor(10 * roll())];
        await monkeys[device].step();
        const after = await ask({ report: secret });
        expect(after, monkeys[device].why("the class is gone")).toBeDefined();
        const kept = new Set(workOf(after));
        expect(workOf(before).filter((piece) => !kept.has(piece)), monkeys[device].why("work was lost")).toEqual([]);
        for (const seat of [0, 1, 2].filter((seat) => seat !== device - 1)) {
          expect(recordOf(after, seat), monkeys[device].why("another pupil's record was changed")).toEqual(recordOf(before, seat));
        }
        before = after;
      }
    });
  }
}

classTest("a panic is announced, and its reload keeps the pupil's work", async ({ room }) => {
  await room.open();
  const pupil = await room.device();
  await pupil.page.goto(`${room.server.base}#/play?against=friend&lang=en`);
  await pupil.take(2, 3);
  await pupil.expectRows([3, 1, 5]);
  // The app relies on this, as nothing in a real browser takes it away.
  await pupil.page.evaluate(() => (crypto.getRandomValues = null));
  await room.atDoor(pupil);
  await pupil.press("Join");
  await expect(pupil.page.getByRole("alert")).toContainText("Something went wrong");
  expect(room.faults.splice(0)).not.toEqual([]);
  await pupil.press("Reload");
  await pupil.link("Play").click();
  await pupil.expectRows([3, 1, 5]);
});
