// Firefox, and WebKit in place of the iPad.

import { writeFileSync } from "node:fs";

import { appFile } from "../app.js";
import { launch } from "../webdriver.js";
import { expect, test } from "./classroom.js";
import { winningMove } from "./fixture.js";
import { Learner } from "./learner.js";

async function playOut(browser) {
  for (;;) {
    await expect.poll(() => browser.text(".status h2")).toMatch(/Your turn|win/);
    const status = await browser.text(".status h2");
    if (status !== "Your turn") return status;
    // The board is drawn a moment after the status, once its room has been measured.
    await expect.poll(() => browser.run(() => Boolean(document.querySelector("main .spot[role=button]")))).toBe(true);
    const rows = await browser.run(() => [...document.querySelectorAll("main .board g[role=group]")].map((row) => row.querySelectorAll("[role=button]").length));
    const [row, amount] = winningMove(rows) ?? [rows.findIndex(Boolean) + 1, 1];
    for (let piece = 1; piece <= amount; piece++) await browser.click(`[aria-label="Row ${row}, piece ${piece}"]`);
    await expect.poll(() => browser.text(".act .big")).toBe(`Take ${amount}`);
    const before = await browser.text(".talk [role=status]");
    await browser.click(".act .big");
    await expect.poll(() => browser.text(".talk [role=status]")).not.toBe(before);
  }
}

for (const name of ["Firefox", "WebKit"]) {
  test(`${name} plays a game, does a step of Learn, and plays in a class`, async ({ room }) => {
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK is for Linux");
    test.setTimeout(300_000);
    const browser = await launch(name);
    const look = async (what) => process.env.PICTURES && writeFileSync(`${process.env.PICTURES}/${name}-${what}.png`, await browser.picture());
    try {
      await browser.open(`${appFile}#/play?against=4`);
      await expect.poll(() => browser.text(".status h2")).toBe("Your turn");
      await look("play");
      expect(await playOut(browser)).toBe("You win!");

      await browser.open(`${appFile}#/learn/unequal-rows`);
      await expect.poll(() => browser.text("h1")).toBe("Long and short");
      let screens = 0;
      const page = { evaluate: (expression) => browser.run(`() => ${expression}`) };
      await new Learner({ page }, () => look(`learn-${screens++}`)).finishStep();
      expect(await browser.text(".act .big")).toBe("Next step");

      await room.open();
      await browser.open(room.server.base);
      await browser.type(".class-code input", room.code.toLowerCase());
      await browser.click("form .big");
      await expect.poll(() => browser.text(".door .big")).toBe("Join");
      await browser.click(".door .big");
      await expect.poll(() => browser.text("h1")).toBe("You are Blue Cat");
      await room.run("Pairs");
      expect(await playOut(browser)).toBe("You win!");
      await look("class");
      await expect(room.teacher.page.locator(".small-table")).toContainText("Blue Cat wins!");
    } finally {
      await browser.close();
    }
  });
}
