import { readFileSync } from "node:fs";
import { appFile } from "../app.js";
import { expect, test } from "./fixture.js";
import { print, printInWebKit } from "./paper.js";

test.use({ drawings: true });

const papers = { letter: [216, 279], a4: [210, 297] };
const games = {
  "the standard board": { options: "", rules: "Whoever takes the last piece wins.", chartPages: 1 },
  "the largest board": { options: `board=${Array(15).fill(30).join("-")}`, rules: "Whoever takes the last piece wins.", chartPages: 2 },
  "a calculator game": { options: "game=race-to-20", rules: "Whoever reaches 20 wins.", chartPages: 1 },
};

const clipped = (page) =>
  page.locator(".paper, .paper .box").evaluateAll((all) => all.filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent));
const textsOfPages = ({ rules, chartPages }) =>
  Object.entries({
    board: [rules],
    games: ["Started"],
    questions: ["Can I win every time?"],
    chart: [...Array(chartPages).fill("Circle S for safe"), "Key: Boards to sort"],
    puzzles: ["Find a winning move", "Key: Puzzles"],
    "base-two": ["Cut out the cards.", "Odd columns", "Key: Groups and base two"],
    words: ["In my language"],
    problems: ["Find every winning move", "Key: Harder problems"],
    home: ["Three questions to ask"],
  });

for (const [paper, size] of Object.entries(papers)) {
  // Every sheet is printed on both papers, and the other two games on one each.
  const tried = ["the standard board", paper === "letter" ? "the largest board" : "a calculator game"];
  for (const game of tried) {
    const { options } = games[game];
    test(`every sheet prints on ${paper} for ${game}`, async ({ app, page }) => {
      for (const [sheet, texts] of textsOfPages(games[game])) {
        await app.open(`#/print/${sheet}?${options}&paper=${paper}&key=1`);
        await expect(page.locator(".paper")).toHaveCount(texts.length);
        const printed = await print(page);
        expect(printed, sheet).toEqual(texts.map((text) => ({ text: expect.stringContaining(text), size })));
        expect(printed.map(({ text }) => text).join(), sheet).not.toMatch(/Print|Teach|Letter|Answer keys/);
        await page.emulateMedia({ media: "print" });
        expect(await clipped(page), sheet).toEqual([]);
        await page.emulateMedia({ media: null });
      }
    });
  }

  test(`WebKit prints every sheet, the cards to give out and every lesson on their stated ${paper} pages`, async () => {
    test.skip(process.platform !== "linux", "WebKitGTK is for Linux");
    test.setTimeout(300_000);
    const sheets = tried.map((game) => games[game]).flatMap((game) => textsOfPages(game).map(([sheet, texts]) => [`print/${sheet}?${game.options}&paper=${paper}&key=1`, texts]));
    sheets.push(["teach/give", ["board=3-4-5"]]);
    const lessons = ["first-games", "safe-boards", "find-a-rule", "why-base-two", "circle"].map((lesson) => [`teach/${lesson}`]);
    const links = [...sheets, ...lessons];
    const printed = await printInWebKit(links.map(([link]) => `${appFile}#/${link}`), paper, test.info().outputPath());
    for (const [index, [link, texts]] of links.entries()) {
      if (texts) expect(printed[index], link).toEqual(texts.map((text) => ({ text: expect.stringContaining(text), size })));
      else expect([1, 2], link).toContain(printed[index].length);
    }
  });
}

for (const [language, also] of [["es", "fr"], ["fr", "es"]]) {
  test(`no sheet cuts off its words in ${language}`, async ({ app, page }) => {
    await page.emulateMedia({ media: "print" });
    for (const options of ["", "game=daisy", "game=number-pad", "game=fibonacci"]) {
      await app.open(`#/print/board,games,questions,chart,puzzles,base-two,words,problems,home?${options}&key=1&versions=4&lang=${language}&also=${also}`);
      expect(await clipped(page), options).toEqual([]);
    }
  });
}

test("a game that remembers has no boards to sort, and its puzzles say that they are starts", async ({ app, page }) => {
  await app.open("#/print/chart,puzzles?game=fibonacci&key=1");
  await expect(page.getByRole("alert")).toContainText("a board alone is neither safe nor unsafe");
  await expect(page.locator(".paper")).toHaveText([/start of a new game/, /Key: Puzzles/]);
});

test("the standard board's circles take a 25 mm coin", async ({ app, page }) => {
  await app.open("#/print/board");
  await page.emulateMedia({ media: "print" });
  const widths = await page.locator(".paper .shade").evaluateAll((circles) => circles.map((circle) => (circle.getBoundingClientRect().width / 96) * 25.4));
  expect(widths).toHaveLength(12);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(25);
});

test("thirty versions print with their keys after them, under a title that stays text", async ({ app, page }) => {
  await app.open("#/print/puzzles?versions=30");
  await page.getByRole("textbox", { name: "Your own title" }).fill("<i>3B</i> & co");
  await app.press("Answer keys");
  await page.reload();
  await expect(page.locator(".paper")).toHaveCount(38);
  const printed = (await print(page)).map(({ text }) => text);
  expect(printed.map((text) => text.includes("Key:"))).toEqual([...Array(30).fill(false), ...Array(8).fill(true)]);
  expect(printed[29]).toMatch(/<i>3B<\/i> & co.*Version 30/);
});

test("the preview says when a game has too few puzzles, and spoilers=off has no key", async ({ app, page }) => {
  await app.open("#/print/puzzles?board=2-2&key=1&spoilers=off");
  await expect(page.getByRole("alert")).toContainText("too few different boards");
  await expect(page.locator(".paper")).toHaveCount(1);
  await app.expectAccessible();
});

test("the take-home sheet has a QR code only where the app has a public address", async ({ app, page }) => {
  await app.open("#/print/home");
  await expect(page.locator(".qr")).toHaveCount(0);
  await page.route("https://school.test/**", (route) => route.fulfill({ contentType: "text/html", body: readFileSync(appFile) }));
  await page.goto("https://school.test/nim.html#/print/home");
  await expect(page.locator(".qr")).toHaveCount(1);
  expect(await print(page)).toHaveLength(1);
});
