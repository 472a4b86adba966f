// The page draws its first screen from a part of the app, and loads the whole soon after.

import { expect, test } from "./fixture.js";

test.use({ drawings: true });

const isWhole = (page) => page.evaluate(() => performance.getEntriesByName("whole").length > 0);

/** The page waits for a frame before it loads the whole by itself. This holds that frame back. */
function holdLoading() {
  const original = window.requestAnimationFrame;
  window.requestAnimationFrame = (load) => Object.assign(window, { load, requestAnimationFrame: original });
}

/** Each element's styles, and whether the drawing that it refers to is there. */
function looks() {
  return [...document.querySelectorAll("html, body, #main *")].flatMap((element) => {
    const [name, style] = [`${element.tagName}.${element.classList}`, getComputedStyle(element)];
    const lacksArt = element.matches("use") && !document.querySelector(element.getAttribute("href"));
    // Custom properties count only where they are used.
    return [...style].filter((key) => !key.startsWith("--")).map((key) => `${name} ${key}: ${style.getPropertyValue(key)}`).concat(lacksArt ? element.outerHTML : []);
  });
}

test("the first board needs only the starter, and looks the same once the whole has come", async ({ app, page }) => {
  await page.addInitScript(holdLoading);
  for (const [link, viewport] of [["", { width: 1366, height: 768 }], ["#/play?against=friend&lang=fr", { width: 360, height: 640 }]]) {
    await page.goto("about:blank");
    await page.setViewportSize(viewport);
    await app.open(link);
    await app.expectRows([3, 4, 5]);
    await page.addStyleTag({ content: "* { animation: none !important; transition: none !important }" });
    const before = await page.evaluate(looks);
    expect(await isWhole(page), "`rehearse.js` has missed something").toBe(false);
    await page.evaluate(() => window.load());
    await expect.poll(() => isWhole(page)).toBe(true);
    const after = new Set(await page.evaluate(looks));
    expect(before.filter((look) => !after.has(look)).slice(0, 10), "`first.css` or `FIRST_ART` lacks something").toEqual([]);
  }
});

test("a move that comes before the whole loads it at once, and a reload needs only the starter again", async ({ app, page }) => {
  await page.addInitScript(holdLoading);
  await app.open("#/play?against=friend");
  await app.take(1, 2);
  await app.expectRows([1, 4, 5]);
  expect(await isWhole(page)).toBe(true);
  await page.reload();
  await app.expectRows([1, 4, 5]);
  expect(await isWhole(page)).toBe(false);
});

test("a browser like Chrome 108, which compiles only small modules at once, loads the whole first", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete Uint8Array.fromBase64;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct(Module, [bytes]) {
        if (bytes.length > 4096) throw new RangeError("too large for the main thread");
        return new Module(bytes);
      },
    });
  });
  await app.open("#/games");
  await expect(page.locator(".card").first()).toBeVisible();
});
