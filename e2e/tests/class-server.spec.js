// What the page makes of the class server's troubles and of a hidden tab.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./classroom.js";

/** Stops the server, changes its file, and starts it again. */
async function rewrite(room, from, to) {
  await room.server.stop();
  writeFileSync(room.file, readFileSync(room.file, "latin1").replace(from, to), "latin1");
  await room.start(new URL(room.server.base).port);
}

test("a teacher can delete a damaged class", async ({ room }) => {
  const teacher = await room.open();
  await rewrite(room, '"opened"', '"opeled"');
  await expect(teacher.page.getByText("This class is damaged")).toBeVisible();
  await teacher.press("Delete the class for good", "Yes, delete all its games and answers");
  await expect(teacher.button("Start a new class")).toBeVisible();
  expect(readFileSync(room.file, "latin1")).not.toContain("Room 12");
});

test("a damaged class says so on every screen, and goes on when its file is put right", async ({ room }) => {
  await room.open();
  const screen = await room.projector();
  const [first, second] = await room.pair();
  await first.take(1, 2);
  await second.expectRows([1, 4, 5]);
  await rewrite(room, '[0,"1 2"]', '[0,"1 1"]');
  for (const device of [room.teacher, screen, first]) await expect(device.page.getByText("This class is damaged")).toBeVisible();
  await rewrite(room, '[0,"1 1"]', '[0,"1 2"]');
  await second.take(2, 1);
  await first.expectRows([1, 3, 5]);
});

test("a hidden tab that has to poll tells the server that it may sleep", async ({ room }) => {
  await room.open();
  const device = await room.device();
  await device.page.routeWebSocket(/socket/, (socket) => socket.close());
  const { page } = await room.join(device);
  const polls = (kind) => page.waitForResponse(async (answer) => answer.request().postDataJSON()?.[kind] && (await answer.json()).Ok);
  await polls("poll");
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await polls("poll-hidden");
});

test.describe("in French, which is fetched beside the page", () => {
  test.use({ locale: "fr" });

  test("a first visit is sent at most 1,100 KB", async ({ room }) => {
    const { page } = await room.device();
    await page.goto(room.server.base);
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    const sent = await page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
    expect(sent).toBeGreaterThan(100_000);
    expect(sent).toBeLessThanOrEqual(1_100_000);
  });
});
