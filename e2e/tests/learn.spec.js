// Learn, on a phone. `nimlab-lessons/tests/learn` has the rules of its stages, and the figures for its crowns.

import { App, expect, test } from "./fixture.js";
import { Learner, controlNamed, finishedBefore } from "./learner.js";
import { SECRETS, listenForSecrets } from "./secrets.js";

test.use({ viewport: { width: 360, height: 640 } });

const PATHS = [
  ["one-row", "equal-rows", "unequal-rows", "several-pairs", "1-2-3", "3-4-5", "third-row", "which-sizes", "groups", "base-two", "why", "last-piece-loses", "bigger-boards"],
  ["1-2-nim", "take-up-to-three", "calculator", "multiples"],
];

const openStage = (page) => page.locator(".stages [aria-current]");
const stageButton = (app, number) => app.button(new RegExp(`^Part ${number}:`));
const crownAtEnd = (page) => page.locator(".celebration [href='#crown']");
const stepOnMap = (page, step) => page.locator(`a.stop[href*='learn/${step}']`);

/** Runs in the page. Names the kind of screen, and what is wrong with its layout. */
function measure() {
  const all = (selector) => [...document.querySelectorAll(`main ${selector}`)];
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const target of all(":is(a, button, textarea, .spot[role=button])")) {
    const { width, height } = target.getBoundingClientRect();
    // Pieces shrink to keep a long row on one line, but not below the least that WCAG allows.
    const least = target.matches(".spot") ? 24 : 44;
    if (Math.round(Math.min(width, height)) < least) faults.push(`a “${target.getAttribute("class")}” is under ${least} px`);
  }
  // Only a rule's examples and tiles are too many for one screen.
  if (!all(".sentence").length && all(".act .big").some((button) => button.getBoundingClientRect().bottom > innerHeight)) faults.push("the large button is out of sight");
  const parts = all(":is(.parts .items, .parts table, .parts .cells, .parts textarea, .celebration, .path, .who-first, .status h2)");
  return { faults, kinds: parts.map((part) => `${part.tagName} ${part.className.replace(" many", "")}`) };
}

/** A `look` for a learner: every screen fits, and axe sees each kind of part once if it `usesAxe`. */
function inspector(app, { usesAxe }) {
  const [seen, reported] = [new Set(), new Set()];
  return async ({ title, stage }) => {
    const { faults, kinds } = await app.page.evaluate(measure);
    for (const fault of faults.map((fault) => `${title}, ${stage}: ${fault}`)) {
      if (!reported.has(fault)) expect.soft(fault).toBeUndefined();
      reported.add(fault);
    }
    if (usesAxe && kinds.some((kind) => !seen.has(kind))) await app.expectAccessible();
    kinds.forEach((kind) => seen.add(kind));
  };
}

test("both paths are walked from the map to a crown at every step, on screens that fit and pass axe", async ({ app, page }) => {
  test.setTimeout(400_000);
  await app.hurry();
  await app.open("#/learn");
  const look = inspector(app, { usesAxe: true });
  const learner = new Learner(app, look);
  for (const path of PATHS) {
    await stepOnMap(page, path[0]).click();
    for (const step of path) {
      await expect(page).toHaveURL(new RegExp(`learn/${step}$`));
      await learner.finishStep();
      await expect(crownAtEnd(page), step).toHaveCount(1);
      await app.bigButton.click();
    }
  }
  await page.reload();
  await expect(app.link(/shown alone$/)).toHaveCount(PATHS.flat().length);
  await look({ title: "the map" });
  await app.open("#/lab/notebook");
  for (const built of [/groups of each size is even/, /1, 2, 4 and 8/, /I take the last piece, because/]) await expect(page.getByRole("main")).toContainText(built);
  await app.open("#/play");
  await expect(app.button("Groups")).toBeVisible();
});

for (const path of PATHS) {
  const secrets = SECRETS.filter(({ step }) => path.includes(step));
  test(`no idea is given away before its stage on the path from ${path[0]}, even after wrong answers and hints`, async ({ app, page }) => {
    test.setTimeout(400_000);
    await app.hurry();
    const heard = await listenForSecrets(page);
    await app.open("#/learn");
    const learner = new Learner(app, inspector(app, { usesAxe: false }));
    const [last, manner] = [secrets.at(-1), { errs: "once", takesHints: true }];
    for (const step of path.slice(0, path.indexOf(last.step))) {
      await stepOnMap(page, step).click();
      await learner.finishStep(manner);
      await app.link("Path").click();
      await expect(stepOnMap(page, step)).toHaveAccessibleName(/finished with help$/);
    }
    await stepOnMap(page, last.step).click();
    await learner.goTo(({ stage }) => stage.startsWith(`Part ${last.stage + 1}`), manner);

    // Each of the path's secrets must be heard in the end, which shows that the listener can hear it.
    const first = await heard();
    expect(first.map(({ name }) => name).sort(), JSON.stringify(first)).toEqual(secrets.map(({ name }) => name).sort());
    for (const { name, step, stage } of secrets) {
      const said = first.find((said) => said.name === name);
      expect.soft(said.step === step && said.stage >= stage, JSON.stringify(said)).toBe(true);
    }
    await app.open("#/lab/notebook");
    await expect(page.locator("main .panel")).toHaveCount(0);
  });
}

test("a new pupil is shown nothing early in any other place, and spoilers=off takes away hints and skipping", async ({ app, page }) => {
  await app.hurry();
  const heard = await listenForSecrets(page);
  for (const hasSpoilers of [true, false]) {
    await app.open(hasSpoilers ? "#/learn" : "#/learn?spoilers=off");
    await expect(page.locator("main").getByRole("link")).toHaveText([/How do I play/, /One row/, /Take 1 or 2/]);
    for (const fragment of ["learn/one-row", "play", "games", "lab", "lab/chart", "lab/replies", "lab/first-or-second", "lab/rule", "lab/notebook"]) {
      await app.open(`#/${fragment}`);
      await expect(page.getByRole("button", { name: /^\d.*: safe/ })).toHaveCount(fragment === "lab/chart" ? 1 : 0);
      if (!hasSpoilers) await expect(page.getByRole("button", { name: /Hint|Skip|secret/ })).toHaveCount(0);
    }
    await app.open("#/lab/review?moves=1+3,3+1,2+4,3+4");
    await app.press("It was lost from the start");
    await expect(app.message).toContainText("Before move 1, you could");
    await expect(page.getByRole("main")).not.toContainText(/1-4-5|Take 2 from row 1/);
    await expect(app.button("Show a better move")).toHaveCount(hasSpoilers ? 1 : 0);
  }
  expect(await heard()).toEqual([]);
});

test("wrong moves lead to the answer, later with spoilers=off, and the pupil goes on", async ({ app, page }) => {
  await app.hurry();
  const learner = new Learner(app);
  const missesUntilLifted = async () => {
    let misses = -1;
    await learner.goTo(({ pieces }) => (misses++, pieces.some(({ isLifted }) => isLifted)), { errs: "always" });
    await app.bigButton.click();
    await app.press("Next");
    return misses;
  };
  await app.open("#/learn/unequal-rows");
  expect(await missesUntilLifted()).toBe(3);
  await app.open("#/learn/unequal-rows?spoilers=off");
  await page.reload();
  expect(await missesUntilLifted()).toBe(5);
  await expect(app.button(/Hint|Skip/)).toHaveCount(0);
});

test("a teacher's link opens any step, and a step can be skipped", async ({ app, page }) => {
  await app.open("#/learn/1-2-3");
  await app.press("Skip step", "Yes, skip it");
  await expect(page).toHaveURL(/learn\/3-4-5$/);
  await app.link("Path").click();
  await expect(page.locator("a.stop")).toHaveCount(7);
  await expect(app.link(/finished|shown alone/)).toHaveCount(0);
});

/** Ends a film's pauses one by one until it `isOver`, and returns what was seen: the pieces left, or a sign. */
async function watch(app, isOver) {
  const frames = [];
  const frame = () => {
    const has = (selector) => document.querySelector(`main ${selector}`);
    const winner = has(".board-area [href='#owl']") ? "Owl wins" : has(".board-area [href='#sun']") && "Sun wins";
    return has(".rewinding") ? "rewinds" : winner || (has(".act .pressed") && has(".finger") ? "hand" : "plays");
  };
  while (!(await isOver())) {
    const now = await app.page.evaluate(frame);
    if (now !== frames.at(-1)) frames.push(now);
    await app.endPauses();
  }
  return frames;
}

const hasEnded = (page) => () => page.evaluate(() => window.pauses.length === 0);

test("the demonstration plays by itself, a double tap on Next skips nothing, and the pupil can return to it", async ({ app, page }) => {
  await app.holdPauses();
  await app.open("#/learn/one-row");
  await expect(page.locator("main .board")).toBeVisible();
  const frames = await watch(app, hasEnded(page));
  expect([frames.includes("hand"), frames.at(-1)]).toEqual([true, "Sun wins"]);
  await expect(stageButton(app, 2)).toBeDisabled();

  await app.doubleTap(app.button("Next"));
  await app.expectRows([1]);
  await app.take(1, 1);
  await app.doubleTap(app.button("Next"));
  await app.expectRows([2]);
  await expect(app.bigButton).toHaveText(/^Tap/);

  await stageButton(app, 1).click();
  expect((await watch(app, hasEnded(page))).at(-1)).toBe("Sun wins");
  await stageButton(app, 2).click();
  await app.expectRows([2]);
  await expect(stageButton(app, 3)).toBeDisabled();
});

test("a double tap does not skip what a right choice shows, or the end of a step", async ({ app, page }) => {
  await finishedBefore(page, ["one-row"]);
  await app.hurry();
  await app.open("#/learn/1-2-nim");
  const learner = new Learner(app);
  await learner.finishStage();
  await app.doubleTap(app.button("Not safe"));
  await expect(app.message).toContainText("If you leave 2");

  await app.open("#/learn/one-row");
  await stageButton(app, 3).click();
  while (await openStage(page).isVisible()) {
    await learner.goTo(({ buttons }) => buttons[0] === "Next", { takesHints: true });
    await app.doubleTap(app.button("Next"));
  }
  await expect(page.locator(".celebration")).toBeVisible();
});

test("a wrong move and a wrong choice of starter play out to Owl's win, and rewind", async ({ app, page }) => {
  await finishedBefore(page, ["unequal-rows"]);
  await app.holdPauses();
  await app.open("#/learn/unequal-rows");
  await app.expectRows([3, 2]);
  await app.take(2, 2);
  await expect(app.message).toContainText("Owl can win");
  await app.expectAccessible();
  expect(await watch(app, () => app.status.isVisible())).toEqual(["plays", "Owl wins", "rewinds"]);
  await app.expectRows([3, 2]);
  await expect(app.message).toContainText("again");

  await stageButton(app, 2).click();
  await app.press("I start");
  await expect(app.message).toContainText("If you start");
  expect(await watch(app, () => app.button("Owl starts").isVisible())).toEqual(["plays", "Owl wins", "rewinds"]);
  await expect(app.button("Owl starts")).toHaveClass(/advised/);
});

test("a pupil who takes every hint goes on with no crown and an empty notebook, and can win the crown later", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/learn/groups");
  const learner = new Learner(app);
  await learner.finishStep({ takesHints: true });
  await expect(app.button("Next step")).toBeVisible();
  await expect(crownAtEnd(page)).toHaveCount(0);
  await app.open("#/lab/notebook");
  await expect(page.locator("main .panel")).toHaveCount(0);
  await page.goBack();
  await app.press("Try for the crown");
  await expect(openStage(page)).toHaveAccessibleName(/^Part 4/);
  await learner.finishStep();
  await expect(crownAtEnd(page)).toHaveCount(1);
});

test("a step that was done in the last release is finished, and its crown can be won", async ({ app, page }) => {
  await finishedBefore(page, ["equal-rows"]);
  await app.hurry();
  await app.open("#/learn");
  await expect(stepOnMap(page, "equal-rows")).toHaveAccessibleName(/finished with help$/);
  await stepOnMap(page, "equal-rows").click();
  await stageButton(app, 4).click();
  await new Learner(app).finishStep();
  await app.link("Path").click();
  await expect(stepOnMap(page, "equal-rows")).toHaveAccessibleName(/shown alone$/);
});

/** Runs in the page. All that the open stage shows of a pupil's work, in no order. */
function workOnScreen() {
  const parts = [...document.querySelectorAll("main :is(.stages [aria-current], .spot[role=button], .tile, .place-card, .item, .act button)")];
  return parts.map((part) => `${part.ariaLabel ?? part.textContent} ${part.ariaPressed}`).sort();
}

/** An init script. Pauses are over at once, except in one step, whose film so stays on the screen. */
function holdFilmIn(step) {
  window.nimlabPause = () => new Promise((done) => location.hash.endsWith(step) || setTimeout(done));
}

test("half-done stages survive a reload, Back, a second tab and a change of pupil, who sees none of them", async ({ app, page, context }) => {
  await context.addInitScript(holdFilmIn, "1-2-3");
  const learner = new Learner(app);
  const halves = {
    groups: () => learner.press("Row 3, piece 1", "Row 3, piece 2", "Bundle 2", "Row 2, piece 1"),
    "bigger-boards": () => learner.press("the total", "is even"),
    "base-two": () => learner.press("Row of 5, card 4", "Row of 9, card 2"),
    "several-pairs": () => learner.act().then(() => learner.screen()),
    "1-2-3": () => learner.press("1-2-2").then(() => app.button("Try again").waitFor()),
  };
  const expectWork = (tab, work, step) => expect.poll(() => tab.evaluate(workOnScreen), { message: step }).toEqual(work);
  const openFresh = async (step) => {
    await app.open(`#/learn/${step}`);
    await learner.screen();
    return page.evaluate(workOnScreen);
  };

  const [fresh, left] = [{}, {}];
  for (const [step, doHalf] of Object.entries(halves)) {
    fresh[step] = await openFresh(step);
    await doHalf();
    left[step] = await page.evaluate(workOnScreen);
    expect(left[step], step).not.toEqual(fresh[step]);
    await page.reload();
    await expectWork(page, left[step], step);
    await app.link("Path").click();
    await page.goBack();
    await expectWork(page, left[step], step);
  }
  async function expectAllKept(tab) {
    for (const step of Object.keys(halves)) {
      await tab.open(`#/learn/${step}`);
      await expectWork(tab.page, left[step], step);
    }
  }
  const other = new App(await context.newPage());
  await expectAllKept(other);
  await other.page.close();

  await app.press("Pupil 1", "New pupil");
  await expect(page.locator("a.stop")).toHaveText(["One row", "Take 1 or 2"]);
  for (const step of Object.keys(halves)) {
    const theirs = await openFresh(step);
    // Owl's first move is left to chance.
    if (step === "several-pairs") expect(theirs).not.toEqual(left[step]);
    else expect(theirs, step).toEqual(fresh[step]);
  }
  await app.press("Pupil 2", "Pupil 1");
  await expect(page.locator(".who")).toHaveText("Pupil 1");
  await expectAllKept(app);
});

/** Runs in the page. The next key on the way to pressing `target`, or null if the focus is lost. */
function keyToward(target) {
  const focused = document.activeElement;
  if (focused === document.body) return null;
  if (focused === target) return "Space";
  const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!focused.closest(".board")?.contains(target)) return isAhead ? "Tab" : "Shift+Tab";
  if (focused.closest("[role=group]").contains(target)) return isAhead ? "ArrowRight" : "ArrowLeft";
  return isAhead ? "ArrowDown" : "ArrowUp";
}

class Typist extends Learner {
  skipsFilms = false;

  async press(...names) {
    for (const name of names) {
      for (let key, keys = 0; key !== "Space"; keys++) {
        key = await this.page.evaluate(`(${keyToward})((${controlNamed})(${JSON.stringify(name)}))`);
        if (!key || keys > 60) throw new Error(`${key ? "no key leads to" : "the focus is lost before"} “${name}” on ${JSON.stringify(await this.screen())}`);
        await this.page.keyboard.press(key);
      }
    }
  }
}

test("the keyboard alone does a stage of each kind, and never loses the focus", async ({ app, page }) => {
  test.setTimeout(400_000);
  // Each step, and its stages that are of a new kind.
  const kinds = { "equal-rows": [1, 3], "3-4-5": [2], "third-row": [1, 2], "which-sizes": [2, 3], groups: [1, 2], "base-two": [1], why: [1, 4, 5], "1-2-nim": [2, 3], multiples: [2] };
  await finishedBefore(page, Object.keys(kinds));
  await app.hurry();
  const typist = new Typist(app);
  for (const [step, stages] of Object.entries(kinds)) {
    await app.open(`#/learn/${step}`);
    for (const number of stages) {
      if (!(await typist.screen()).stage.startsWith(`Part ${number}`)) await typist.press(await stageButton(app, number).getAttribute("aria-label"));
      const { stage } = await typist.screen();
      await typist.act({ errs: "always" });
      await typist.goTo((screen) => screen.stage !== stage);
    }
  }
});

test("once groups are met they can be switched on in a game, and each is one shape with one label at any size", async ({ app, page }) => {
  await finishedBefore(page, ["groups"]);
  await app.open();
  await app.press("Groups");
  await expect(app.button(/in a group of 2 with no partner/)).toHaveCount(2);
  await app.expectAccessible();

  // Each band holds its own pieces, one label with their number, and nothing else.
  const groups = () => {
    const inside = (band, all) => [...document.querySelectorAll(all)].filter((thing) => {
      const [box, { x, y, width, height }] = [band.getBoundingClientRect(), thing.getBoundingClientRect()];
      return box.left < x + width / 2 && x + width / 2 < box.right && box.top < y + height / 2 && y + height / 2 < box.bottom;
    });
    return [...document.querySelectorAll(".band")].map((band) => `${inside(band, ".tap-area").length}:${inside(band, ".tag").map((tag) => tag.textContent)}`).join(" ");
  };
  for (const [board, expected] of [["8-4-4", "8:8 4:4 4:4"], ["15-12-9", "8:8 4:4 2:2 1:1 8:8 4:4 8:8 1:1"], ["30-17", "16:16 8:8 4:4 2:2 16:16 1:1"]]) {
    await app.open(`#/play?board=${board}`);
    for (const [width, height] of [[360, 640], [768, 1024], [1366, 768], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await expect.poll(() => page.evaluate(groups), { message: `${board} at ${width}` }).toBe(expected);
    }
  }
});
