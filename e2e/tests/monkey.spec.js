// Random taps, from fixed seeds. MONKEY=500 runs that many seeds.

import { test as classTest } from "./classroom.js";
import { expect, test } from "./fixture.js";
import { screens } from "./screens.js";

/** Taps and types in the page. Returns where it was stuck, if it ever had nothing to press. */
async function romp({ seed, taps, spare }) {
  const random = (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0), Math.floor((seed / 2 ** 32) * below));
  const pick = (all) => all[random(all.length)];
  const texts = ["", "0", "3", "7", "31", "-1", "1,3,4", "0.77", "4.07", "a = b", "paired", "total mod 0 = 1", "9".repeat(25), "<b>é🙂", "3-4-5"];
  window.print = () => {};
  Element.prototype.requestFullscreen = async () => {};
  for (let tap = 0; tap < taps; tap++) {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("#main");
    if (!scope) return "crashed";
    const all = [...scope.querySelectorAll("a[href^='#']:not([target]), button, input:not([type=file]), select, textarea:not([readonly]), summary, [role=button]")];
    const live = all.filter((element) => element.checkVisibility() && !element.matches(spare));
    if (!all.some((element) => element.ariaDisabled !== "true") || !document.querySelector("main")) return location.hash;
    // Mostly what the screen is about, so that games end and steps are finished.
    const central = live.filter((element) => element.matches(".big:not([aria-disabled=true]), .spot, .option, .tile, .cell"));
    const inner = live.filter((element) => !element.closest("header"));
    const target = pick([central, central, inner, inner, inner, live].map((some) => (some.length ? some : live))[random(random(4) ? 5 : 6)]);
    if (target?.matches("select, textarea, input:not([type=radio])")) {
      target.value = target.options ? pick(target.options).value : pick(texts);
      for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
    } else {
      target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    await new Promise((done) => setTimeout(done, 80));
  }
  return null;
}

for (let seed = 1; seed <= (process.env.MONKEY ?? 2); seed++) {
  test(`random taps from every screen meet no panic and no dead end, seed ${seed}`, async ({ app, page }) => {
    test.setTimeout(400_000);
    await app.hurry();
    await page.addInitScript((seed) => (Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647), seed);
    for (const [index, [link]] of screens.entries()) {
      await app.open(`#/${link}`);
      expect(await page.evaluate(romp, { seed: 1000 * seed + index, taps: 60, spare: ":not(*)" }), link).toBeNull();
    }
  });

  classTest(`random taps by a teacher and three pupils meet no panic, seed ${seed}`, async ({ room }) => {
    const everyone = [await room.open(), await room.join(), await room.join(), await room.join(), await room.projector()];
    // Leaving the class is tested elsewhere, and would end this early.
    const spare = "a[href*=teach], .summary .danger, .me, header nav a";
    const stuck = await Promise.all(everyone.map(({ page }, index) => page.evaluate(romp, { seed: 1000 * seed + index, taps: 250, spare })));
    expect(stuck).toEqual(everyone.map(() => null));
  });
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
  await expect(pupil.page.getByRole("alert")).toContainText("Something went wrong");
  expect(room.faults.splice(0)).not.toEqual([]);
  await pupil.press("Reload");
  await pupil.link("Play").click();
  await pupil.expectRows([3, 1, 5]);
});
