import { readFileSync } from "node:fs";
import { App, expect, test } from "./fixture.js";
import { Learner } from "./learner.js";

const SECRET = /base two|nim.?sum|binary|xor|partner|group/i;
const everythingSaid = async (page) => `${await page.title()} ${await page.locator("#main").ariaSnapshot()} ${await page.locator("#main").innerHTML().then((html) => html.replace(/role="group"|href="#place-[^"]*"/g, ""))}`.replace(/- group/g, "");

/** Checks each kind of screen once: it fits a phone, passes axe, and keeps the secret until its step. */
function inspector(app) {
  const seen = new Set();
  let secretIsOut = false;
  return async (name) => {
    secretIsOut ||= name.startsWith("Groups of");
    if (!secretIsOut) expect(await everythingSaid(app.page), name).not.toMatch(SECRET);
    expect(await app.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), name).toEqual([360, 640]);
    const kind = name.split(": ").at(-1);
    if (!seen.has(kind)) await app.expectAccessible();
    seen.add(kind);
  };
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

  // `nimlab-lessons/tests/learn.rs` plays every stage of both paths. Here every screen is drawn, but
  // only these steps have their first game and their games against Owl played out.
  const PLAYED_WHOLE = ["One row", "Groups of 1, 2, 4 and 8", "Take 1 or 2", "Any keys"];

  for (const [first, steps] of [["One row", 11], ["Take 1 or 2", 4]]) {
    test(`the path from “${first}” is walked to its end`, async ({ app, page }) => {
      test.setTimeout(300_000);
      await app.hurry();
      await app.open("#/learn");
      await app.link(first).click();
      const titles = await new Learner(app, inspector(app)).walk(PLAYED_WHOLE);
      expect(titles).toHaveLength(steps);
      await page.reload();
      await expect(app.link(/(finished with help|shown alone)$/)).toHaveCount(2);
      await app.open("#/play");
      await expect(app.button("Groups")).toHaveCount(steps === 11 ? 1 : 0);
    });
  }
});

for (const options of ["", "?spoilers=off"]) {
  test(`a new pupil is shown nothing early${options && " by a spoilers=off link"}`, async ({ app, page }) => {
    await app.open(`#/learn${options}`);
    await expect(page.locator("main").getByRole("link")).toHaveText(["How do I play", "One row", "Take 1 or 2"].map((title) => new RegExp(title)));
    for (const fragment of ["learn", "learn/one-row", "play", "games", "lab", "lab/chart", "lab/replies", "lab/first-or-second", "lab/rule", "lab/notebook"]) {
      await app.open(`#/${fragment}`);
      expect(await everythingSaid(page), fragment).not.toMatch(SECRET);
      await expect(page.getByRole("button", { name: /^\d.*: safe/ })).toHaveCount(fragment === "lab/chart" ? 1 : 0);
      if (options) await expect(page.getByRole("button", { name: /Hint|Skip|secret/ })).toHaveCount(0);
    }
    await app.open("#/lab/review?moves=1+3,3+1,2+4,3+4");
    await app.press("It was lost from the start");
    await expect(app.message).toContainText("Before move 1, you could");
    expect(await everythingSaid(page)).not.toMatch(/1-4-5|Take 2 from row 1|partner/);
    await expect(app.button("Show a better move")).toHaveCount(options ? 0 : 1);
  });
}

test("a teacher's link opens any step, and a step can be skipped", async ({ app, page }) => {
  await app.open("#/learn/1-2-3");
  await app.press("Skip step");
  await expect(page.locator("h1")).toHaveText("The 3-4-5 board");
  await app.link("Path").click();
  await expect(page.locator("main").getByRole("link")).toHaveCount(5);
});

test("help grows after each loss", async ({ app }) => {
  await app.hurry();
  await app.open("#/learn/equal-rows");
  const learner = new Learner(app);
  while (!(await app.button("I start").isVisible())) await learner.act();
  for (const help of [/Who should start/, /best that Owl starts.*Can you do what Owl does/]) {
    await expect(app.message).toHaveText(help);
    await learner.chooseWhoStarts({ badly: true });
    await learner.playOut();
  }
  await learner.chooseWhoStarts();
  await expect(app.bigButton).toHaveText(/^Take \d/);
});

test("a stage comes back after a reload as it was left, and only for its own pupil", async ({ app, page }) => {
  await app.open("#/learn/groups");
  await new Learner(app).skipFirstGame();
  await app.press("Row 3, piece 1", "Row 3, piece 2", "Bundle 2", "Row 2, piece 1");
  await page.reload();
  await expect(app.button(/in a group of 2/)).toHaveCount(2);
  await expect(app.bigButton).toHaveText("Bundle 1");
  await app.press("Pupil 1", "New pupil");
  await expect(page.locator("main .path")).toHaveCount(2);
  await app.press("Pupil 2", "Pupil 1");
  await expect(app.button(/in a group of 2/)).toHaveCount(2);
});

test("once groups are met they can be switched on in a game, and each is one shape with one label at any size", async ({ app, page }) => {
  const pupil = { name: "", steps: { groups: { stage: 0, wins: 0, losses: 0, done: true } }, charts: {}, notes: [] };
  await page.addInitScript((file) => localStorage.setItem("nimlab.pupil.0", file), JSON.stringify({ format: "nimlab-pupil", version: 1, pupil }));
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

async function keepRule(app, claim, words) {
  await app.open(`#/lab/rule?claim=${claim}`);
  await app.press("Test it", "Keep it in my notebook");
  await app.page.getByRole("textbox", { name: /own words/ }).fill(words);
}

const notes = async (app) => {
  await app.open("#/lab/notebook");
  return app.page.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value));
};

test("two open tabs keep each other's work", async ({ app, context }) => {
  const other = new App(await context.newPage());
  await other.open("#/learn");
  await keepRule(app, "paired", "<b>I copy</b>");
  await keepRule(other, "false", "never");
  await app.open("#/learn/why");
  await app.page.reload();
  expect(await notes(app)).toEqual(["never", "<b>I copy</b>"]);
  await other.open("#/learn");
  await expect(other.link(/Why it always works/)).toBeVisible();
});

test("pupils are kept apart, saved to a file, erased and loaded again", async ({ app, page }) => {
  await keepRule(app, "paired", "twins");
  await app.press("Pupil 1");
  await app.dialog.getByRole("textbox").fill("Zoë");
  const [download] = await Promise.all([page.waitForEvent("download"), app.link("Save to a file").click()]);
  const file = readFileSync(await download.path(), "utf8");
  await app.press("New pupil");
  expect(await notes(app)).toEqual([]);
  await app.press("Pupil 2", "Zoë");
  expect(await notes(app)).toEqual(["twins"]);
  await app.press("Zoë", "Erase Zoë", "Yes, erase for good");
  expect(await notes(app)).toEqual([]);

  await app.press("Pupil 2");
  const load = (text) => page.getByLabel("Load a file").setInputFiles({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  for (const [text, cause] of [[file.slice(0, -9), "damaged"], [file.replace('"version":2', '"version":3'), "newer"], ["a,b", "not a nimlab"]]) {
    await load(text);
    await expect(app.dialog.getByRole("alert")).toContainText(cause);
  }
  await app.expectAccessible();
  expect(await stored()).toBe(before);
  await load(`\ufeff${file}`);
  await expect(page.getByRole("textbox", { name: /own words/ })).toHaveValue("twins");
});

test("stored work that cannot be read is left untouched", async ({ app, page }) => {
  const newer = '{"format":"nimlab-pupil","version":9,"pupil":[]}';
  await app.open();
  await page.evaluate((text) => localStorage.setItem("nimlab.pupil.0", text), newer);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("saved by a newer nimlab");
  await keepRule(app, "paired", "new work");
  await page.reload();
  expect(await notes(app)).toEqual(["new work"]);
  expect(await page.evaluate(() => localStorage.getItem("nimlab.pupil.0"))).toBe(newer);
});

test("a game inside a step survives a reload, and can be reviewed", async ({ app, page }) => {
  await app.open("#/learn/one-row");
  await app.take(1, 4);
  await expect(app.status).toHaveText("You win!");
  await page.reload();
  await expect(app.status).toHaveText("You win!");
  await app.open("#/lab/review");
  await expect(app.message).toContainText("Where did Chick lose it?");
});

test("a pupil's file loads after Windows has saved it again", async ({ app, page }) => {
  const file = (name) => `\ufeff${JSON.stringify({ format: "nimlab-pupil", version: 1, pupil: { name, steps: {}, charts: {}, notes: [] } }, null, 2)}\n`.replaceAll("\n", "\r\n");
  await app.open("#/learn");
  for (const [name, encoding] of [["Zoë", "utf8"], ["Iñaki", "utf16le"]]) {
    await page.locator(".who").click();
    await page.locator("input[type=file]").setInputFiles({ name: "pupil.json", mimeType: "application/json", buffer: Buffer.from(file(name), encoding) });
    await expect(page.locator(".who")).toHaveText(name);
  }
});
