import { readFileSync } from "node:fs";
import { appFile } from "../app.js";
import { expect, test } from "./fixture.js";

test("a reload, and a later visit, show the same game", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  await app.take(2, 3);
  await page.reload();
  await app.expectRows([3, 1, 5]);
  await page.goto("about:blank");
  await app.open();
  await app.expectRows([3, 1, 5]);
  await expect(app.status).toHaveText("Moon’s turn");
});

test("back and forward return to the games that were left", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  await app.take(1, 3);
  await app.press("Restart");
  await app.take(3, 1);
  await app.link("Games").click();
  await app.link(/Marienbad/).click();
  await app.expectRows([1, 3, 5, 7]);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Choose a game");
  await page.goBack();
  await app.expectRows([3, 4, 4]);
  await page.goBack();
  await app.expectRows([0, 4, 5]);
  await page.goForward();
  await app.expectRows([3, 4, 4]);
});

test("a damaged link says what is wrong, as text, and keeps the game", async ({ app, page }) => {
  await app.open("#/play?against=friend");
  await app.take(1, 1);
  await page.goto("about:blank");
  await app.open("#/play?board=3-<b>x</b>");
  await expect(page.getByRole("alert")).toContainText("“<b>x</b>” is not a number.");
  await expect(app.link("Play the standard board")).toBeVisible();
  await app.link("Back to my game").click();
  await app.expectRows([2, 4, 5]);
  await app.open("#/play?board=1000000000-5");
  await expect(page.getByRole("alert")).toContainText("room for up to 30");
  await app.link("Play the standard board").click();
  await app.expectRows([3, 4, 5]);
});

test("from disk, sharing gives a code that any copy opens", async ({ app, page }) => {
  await app.open("#/play?board=2-7&against=friend&moves=2+1");
  await app.press("Share");
  await expect(app.dialog).toContainText("would open nowhere else");
  const code = await app.dialog.getByRole("textbox", { name: "Code", exact: true }).inputValue();
  await app.press("Copy");
  await expect(app.dialog.getByRole("status")).toHaveText("Copied.");
  await app.open("#/play?board=1-1");
  await app.press("Share");
  const field = page.getByRole("textbox", { name: /given a code/ });
  await field.fill("play?board=two");
  await app.press("Open");
  await expect(app.dialog.getByRole("alert")).toContainText("“two” is not a number");
  await field.fill(code);
  await app.press("Open");
  await app.expectRows([2, 6]);
});

test("from a web host, sharing gives the link", async ({ app, page }) => {
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: readFileSync(appFile) }));
  await page.goto("https://school.test/nim.html#/play?against=friend&moves=1+1");
  await app.press("Share");
  await app.dialog.getByRole("radio", { name: "At the beginning" }).check();
  await expect(app.dialog.getByRole("textbox", { name: "Link" })).toHaveValue("https://school.test/nim.html#/play?board=3-4-5&against=friend");
});

test("spoilers=off hides hints across navigation and reloads", async ({ app, page }) => {
  await app.open("#/play?spoilers=off");
  await app.link("Games").click();
  await app.link(/Kayles/).click();
  await page.reload();
  await app.open("#/play?board=5");
  await app.expectRows([5]);
  await expect(app.button("Hint")).toHaveCount(0);
  await app.open("#/play?spoilers=on");
  await expect(app.button("Hint")).toBeVisible();
});

test("damaged storage is named, and a new game starts", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("nimlab.1.game", "board=3-4-5&moves=1+9"));
  await app.open();
  await expect(page.getByRole("alert")).toContainText("saved in this browser is damaged");
  await app.expectRows([3, 4, 5]);
});

const brokenStorage = {
  "storage is full": () => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "does not let nimlab save": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};
for (const [cause, breakStorage] of Object.entries(brokenStorage)) {
  test(`when the browser says “${cause}”, the game still survives a reload`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.open("#/play?against=friend");
    await app.take(3, 2);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.reload();
    await app.expectRows([3, 4, 3]);
  });
}

test("a browser that is too old gets a message", async ({ page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(appFile.href);
  await expect(page.getByRole("alert")).toContainText("too old");
});

test("going back to the gallery finds the place that was left", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/games");
  await app.link(/Chomp/).click();
  await expect(app.status).toHaveText(/turn/);
  await page.goBack();
  await expect(app.link(/Chomp/)).toBeInViewport();
});
