// Learn's map, and the picture at the end of a step.
import { expect, test } from "./fixture.js";
import { Learner } from "./learner.js";

test.use({ drawings: true });

test.use({ viewport: { width: 320, height: 568 } });

test("a new pupil's sun stands at the first place, and the rest of the road is in mist", async ({ app, page }) => {
  await app.open("#/learn");
  await expect(page.locator("a.stop:has(.wanderer)")).toHaveAccessibleName("One row");
  await expect(page.locator(".stop[aria-current] .stone")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".path").first().getByRole("img").first()).toHaveAccessibleName("Step 2");
  expect((await page.locator(".stop.misty").allTextContents()).join("")).toBe("");
  const undrawn = await page.locator(".land use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id)));
  expect(undrawn).toEqual([]);
  await app.expectAccessible();
});

test("the map opens at the sun, and a step that was only finished has a flag but no crown", async ({ app, page }) => {
  const at = (done) => ({ stage: 0, wins: 0, losses: 0, done });
  const pupil = { name: "", steps: { "one-row": at(true), why: at(false) }, charts: {}, notes: [] };
  await page.addInitScript((file) => (localStorage["nimlab.pupil.0"] ??= file), JSON.stringify({ format: "nimlab-pupil", version: 1, pupil }));
  const sun = page.locator("a.stop.current:has(.wanderer)");
  await app.open("#/learn");
  await expect(sun).toHaveAccessibleName(/^Why/);
  await expect(sun).toBeInViewport({ ratio: 1 });
  await app.open("#/games");
  await app.link("Learn").click();
  await expect(sun).toBeInViewport({ ratio: 1 });
  const finished = app.link("One row finished with help");
  await expect(finished.locator(".pennant")).toBeVisible();
  await expect(finished.locator('[href="#crown"]')).toHaveCount(0);
});

test("a step ends with its own place coming alive, and then at rest", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/learn/one-row");
  await new Learner(app).finishStep({ takesHints: true });
  const picture = page.locator(".celebration > svg");
  await expect(picture.locator(".place")).toHaveAttribute("href", "#place-one-row");
  await expect(picture).toBeInViewport({ ratio: 1 });
  const ends = () => picture.evaluate((svg) => svg.getAnimations().map((motion) => motion.effect.getComputedTiming().endTime));
  expect(Math.max(...(await ends()))).toBeLessThan(5000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(ends).toEqual([]);
  await expect(picture).toHaveCSS("--on", "1");
});
