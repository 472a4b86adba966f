// A real class server, and a browser of its own for everyone in the room.

import { serve } from "../server.js";
import { App, expect, leaveOutDrawings, test as base, unhurriedTaps, winningMove } from "./fixture.js";

const TABLET = { width: 768, height: 1024 };

class Pupil extends App {
  async name() {
    return (await this.page.locator(".top .me").textContent()).trim();
  }

  async answer(text) {
    await this.page.getByLabel("Your answer").fill(text);
    await this.press("Send");
  }

  async tryBoard(rows) {
    await this.press("Try to break it");
    for (const [row, pieces] of rows.entries()) await this.dialog.getByRole("textbox").nth(row).fill(`${pieces}`);
    await this.press("Try this board");
  }

  /** Makes a move if it is this pupil's turn, and says whether the game is over. */
  async moveIfMyTurn() {
    const status = await this.status.textContent();
    if (status === "Your turn" && (await this.bigButton.textContent()).includes("Tap")) {
      await this.page.locator("main .spot[role=button]").first().waitFor();
      const rows = await this.rows();
      await this.take(...(winningMove(rows) ?? [rows.findIndex(Boolean) + 1, 1]));
      await expect(this.announced).not.toContainText(`have ${rows.slice(0, -1).join(", ")} and ${rows.at(-1)}.`);
    }
    return status.includes("win");
  }
}

class Room {
  constructor(browser, file) {
    Object.assign(this, { browser, file, contexts: [], faults: [] });
  }

  async start(port = "0") {
    this.server = await serve("class", "--bind", "127.0.0.1", "--port", port, "--data", this.file);
  }

  async device(viewport = TABLET, Kind = Pupil) {
    const context = await this.browser.newContext({ viewport });
    this.contexts.push(context);
    await context.addInitScript(unhurriedTaps);
    await leaveOutDrawings(context);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.message));
    const device = new Kind(page);
    await device.hurry();
    return device;
  }

  /** Another tab in the browser of `screen`, at the same address. */
  async tabOf(screen) {
    const page = await screen.page.context().newPage();
    page.on("pageerror", (error) => this.faults.push(error.message));
    await page.goto(screen.page.url());
    await page.locator(".top .me, .desk").first().waitFor();
    return new screen.constructor(page);
  }

  /** Asks the question with this `label`, which is answered in words. */
  ask(label) {
    return this.run("Question", (plan) => plan.getByRole("combobox").selectOption({ label }));
  }

  /** Has `pupil` answer with a typed claim, and puts it on show. */
  async showClaim(pupil, claim, about) {
    await pupil.press("Type it instead");
    await pupil.page.getByRole("textbox").first().fill(claim);
    if (about) await pupil.page.getByRole("textbox").last().fill(about);
    await pupil.press("Send");
    await this.teacher.press("Show");
  }

  async name(animal, name, desk = this.teacher) {
    await desk.press(animal);
    await desk.page.getByLabel("Real name").fill(name);
    await desk.press("Close");
  }

  async open(name = "Room 12") {
    this.teacher = await this.device({ width: 1366, height: 768 }, App);
    await this.teacher.page.goto(this.server.link);
    await this.teacher.page.getByLabel("A name for a new class").fill(name);
    await this.teacher.press("Start a new class");
    await expect(this.teacher.page).toHaveURL(/desk\?code=\w{6}$/);
    this.code = this.teacher.page.url().slice(-6);
    return this.teacher;
  }

  /** The projector on a computer of its own, or else in a tab of the teacher's browser. */
  async projector({ atDesk = false } = {}) {
    const size = { width: 1920, height: 1080 };
    const screen = atDesk ? await this.tabOf(this.teacher) : await this.device(size, App);
    await screen.page.setViewportSize(size);
    await screen.page.goto(this.server.base + (await this.teacher.link("Open the projector").getAttribute("href")));
    await screen.page.locator(".projector main").waitFor();
    return screen;
  }

  /** A device at the door, as the QR code leaves it. */
  async atDoor(device) {
    const pupil = device ?? (await this.device());
    await pupil.page.goto(`${this.server.base}#/class?code=${this.code}`);
    return pupil;
  }

  async join(device) {
    const pupil = await this.atDoor(device);
    await pupil.press(/^(Join|I am new)$/);
    await pupil.page.locator(".top .me").waitFor();
    return pupil;
  }

  async run(activity, choose = async () => {}) {
    await this.teacher.page.getByRole("group", { name: "Activity" }).getByRole("button", { name: activity, exact: true }).click();
    await choose(this.teacher.dialog);
    await this.teacher.press("Start");
  }

  /** Two pupils in a game, the one who starts first. */
  async pair(devices = []) {
    const pupils = [await this.join(devices[0]), await this.join(devices[1])];
    await this.run("Pairs");
    for (const pupil of pupils) await expect(pupil.status).toHaveText(/turn/);
    return (await pupils[0].status.textContent()) === "Your turn" ? pupils : pupils.reverse();
  }

  async playOut(pupils) {
    for (let over = false; !over; ) {
      over = true;
      for (const pupil of pupils) over = (await pupil.moveIfMyTurn()) && over;
    }
  }
}

export const test = base.extend({
  room: async ({ browser }, use, info) => {
    const room = new Room(browser, info.outputPath("classes.sqlite"));
    await room.start();
    await use(room);
    await Promise.all(room.contexts.map((context) => context.close()));
    await room.server.stop();
    expect(room.faults).toEqual([]);
  },
});

export const shows = (screen, text) => expect(screen.page.getByRole("main")).toContainText(text);

/** Puts a switch between `screen` and the server. While it is off, nothing gets through. */
export async function network({ page }) {
  const line = { on: true, sockets: [] };
  await page.route("**/api", (route) => (line.on ? route.continue() : route.abort()));
  await page.routeWebSocket(/socket/, (socket) => (line.on ? line.sockets.push(socket, socket.connectToServer()) : socket.close()));
  return {
    async off() {
      line.on = false;
      for (const socket of line.sockets.splice(0)) await socket.close();
      await expect(page.getByText("Looking for the class again")).toBeVisible();
    },
    on: () => (line.on = true),
  };
}

/** Lets `change` edit each view on its way to `screen`, to stand in for a state that is slow or hard to reach. */
export async function editViews({ page }, change) {
  const edited = (text) => {
    const message = text && JSON.parse(text);
    if (!message?.Ok?.view) return text;
    change(message.Ok.view);
    return JSON.stringify(message);
  };
  await page.route("**/api", async (route) => route.fulfill({ body: edited(await (await route.fetch()).text()) }));
  await page.routeWebSocket(/socket/, (socket) => socket.connectToServer().onMessage((text) => socket.send(edited(text))));
  await page.reload();
}

/** All that the browser and the tab of `screen` have stored. */
export const stored = ({ page }) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

export { expect };
