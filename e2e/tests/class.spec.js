// What goes wrong in a real room.

import { expect, test } from "./classroom.js";
import { Learner } from "./learner.js";

test("without a class server, the app says how to start one", async ({ app }) => {
  await app.open("#/teach");
  await app.link(/^Live class/).click();
  await expect(app.page.locator("code")).toHaveText("nimlab class");
  await app.expectAccessible();
});

test("two reloads and a sleeping tablet keep the seat and the game", async ({ room }) => {
  await room.open();
  const [first, second] = await room.pair();
  const name = await second.name();
  await first.take(1, 2);
  await second.expectRows([1, 4, 5]);
  await second.page.reload();
  await second.page.reload();
  await second.take(2, 1);
  await first.expectRows([1, 3, 5]);

  const devtools = await second.page.context().newCDPSession(second.page);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await first.take(3, 3);
  await first.expectRows([1, 3, 2]);
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await second.expectRows([1, 3, 2]);
  expect(await second.name()).toBe(name);
});

test("a double tap takes one seat, and makes one move", async ({ room }) => {
  const teacher = await room.open();
  const twice = (button) => button.evaluate((element) => (element.click(), element.click()));
  const pupil = await room.atDoor();
  await twice(pupil.button("Join"));
  await expect(teacher.page.locator(".herd button")).toHaveCount(1);
  await room.run("Pairs", (plan) => plan.getByRole("radio", { name: "Teacher" }).check());
  await pupil.press("Row 3, piece 1");
  await twice(pupil.button("Take 1"));
  await teacher.expectRows([3, 4, 4]);
  await teacher.take(1, 3);
  await pupil.expectRows([0, 4, 4]);
  await expect(pupil.page.locator(".notice")).toHaveCount(0);
  await expect(teacher.page.locator(".herd button")).toHaveCount(1);
});

test("a move made on an old board is refused, and its sender gets the present one", async ({ room }) => {
  await room.open();
  const [first] = await room.pair();
  // A second tab of the same seat, which hears nothing until it speaks.
  const behind = new first.constructor(await first.page.context().newPage());
  let [deaf, hasHeard] = [false, false];
  await behind.page.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    server.onMessage((message) => deaf || (page.send(message), (hasHeard = true)));
    page.onMessage((message) => ((deaf &&= !message.includes("move")), server.send(message)));
  });
  await room.atDoor(behind);
  await behind.expectRows([3, 4, 5]);
  await expect.poll(() => hasHeard).toBe(true);
  await behind.page.route("**/api", (route) => route.abort());
  deaf = true;
  await first.take(1, 3);
  await first.expectRows([0, 4, 5]);
  await behind.take(2, 1);
  await expect(behind.page.getByRole("alert")).toContainText("that did not count");
  await behind.expectRows([0, 4, 5]);
});

test("a pupil whose partner leaves is offered the computer or a new partner", async ({ room }) => {
  await room.open();
  const [first, second] = await room.pair();
  await first.page.close();
  await expect(second.button("New partner")).toBeVisible();
  await second.expectAccessible();
  await second.press("Play the computer");
  await expect(second.page.locator(".players")).toContainText("Chick");
});

test("when who starts is switched, exactly one player can move", async ({ room }) => {
  const teacher = await room.open();
  const [first, second] = await room.pair();
  await teacher.press("Swap who starts");
  await expect(second.status).toHaveText("Your turn");
  await expect(first.status).toHaveText(`${await second.name()}’s turn`);
  await first.press("Row 1, piece 1");
  await expect(first.message).toHaveText("Wait for your turn.");
});

test("a latecomer joins, a locked room opens, and a pupil removed by mistake is let back", async ({ room }) => {
  const teacher = await room.open();
  const [first] = await room.pair();
  const lock = teacher.page.getByRole("switch", { name: "Lock the room" });
  await lock.click();
  await expect(lock).toBeChecked();
  const late = await room.atDoor();
  await expect(late.page.getByRole("main")).toContainText("The room is locked");
  await lock.click();
  await late.press("Join");

  await teacher.page.locator(".herd").getByRole("button", { name: await first.name() }).click();
  await teacher.press("Remove from the class", "Yes, remove");
  await expect(first.page.getByRole("main")).toContainText("Your teacher can let you back in");
  await teacher.press("Let back in");
  await expect(first.status).toHaveText(/turn/);
});

test("a seat moves to another device with its game, and the old device loses it", async ({ room }) => {
  const teacher = await room.open();
  const [first, second] = await room.pair();
  const name = await first.name();
  await first.take(1, 1);
  await teacher.page.locator(".herd").getByRole("button", { name }).click();
  await teacher.press("Move to another device", "Yes, sign the old device out", "Close");
  await expect(first.button("I am new")).toBeVisible();
  const spare = await room.atDoor();
  await spare.button(name).waitFor();
  await spare.expectAccessible();
  await spare.press(name);
  await expect(spare.page.getByRole("main")).toContainText("Wait for your teacher to let you in");
  await teacher.press("Let in");
  await spare.expectRows([2, 4, 5]);
  await second.take(2, 4);
  await spare.expectRows([2, 0, 5]);
});

test("a class reopens at another address, on browsers that remember nothing", async ({ room }) => {
  await room.open("Owls");
  const pupil = await room.join();
  await room.run("Learn");
  await pupil.page.locator("a.stop").first().click();
  await new Learner(pupil).finishStage();
  await expect(room.teacher.page.getByRole("row", { name: /Blue Cat/ })).toContainText("Play");
  await room.server.stop();

  await room.start();
  const teacher = await room.device();
  await teacher.page.goto(room.server.link);
  await teacher.link(/^Owls/).click();
  const tomorrow = await room.atDoor();
  await tomorrow.press("Blue Cat");
  await teacher.press("Let in");
  await tomorrow.page.locator("a.stop").first().click();
  await expect(tomorrow.page.locator(".stages [aria-current]")).toHaveAccessibleName(/^Part 2/);
});

test("where a proxy cuts WebSockets, play goes on by polling", async ({ room }) => {
  await room.open();
  const devices = [await room.device(), await room.device()];
  await devices[0].page.routeWebSocket(/socket/, (socket) => socket.close());
  // This one opens, and then passes nothing.
  await devices[1].page.routeWebSocket(/socket/, () => {});
  const pupils = await room.pair(devices);
  await room.playOut(pupils);
  await expect(pupils[0].status).toHaveText("You win!");
});

test("a killed server keeps the move that it showed, and takes the one made while it was down", async ({ room }) => {
  await room.open();
  const [first, second] = await room.pair();
  await first.take(1, 2);
  await second.expectRows([1, 4, 5]);
  await room.server.stop("SIGKILL");
  await expect(second.page.getByText("Looking for the class again")).toBeVisible();
  await second.take(3, 2);
  expect(await second.rows()).toEqual([1, 4, 5]);
  await room.start(room.server.port);
  for (const pupil of [first, second]) await pupil.expectRows([1, 4, 3]);
  await expect(second.page.getByText("Looking for the class again")).toHaveCount(0);
});

test("with no address for pupils, the screen explains and offers the lesson without a server", async ({ room }) => {
  await room.open();
  const wall = await room.projector();
  for (const cause of ["client isolation", "firewall", "hotspot"]) await expect(wall.page.getByText(cause).first()).toBeVisible();
  await expect(wall.page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await wall.link("Run the lesson without a server").click();
  await expect(wall.page.getByRole("heading", { name: "Lessons" })).toBeVisible();
});
