// A pupil who walks Learn by what is on the screen, and works out every answer apart from the engine.

const groupsOf = (pieces) => [8, 4, 2, 1].filter((size) => pieces & size);
const nimSum = (rows) => rows.reduce((sum, row) => sum ^ row, 0);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

function isSafe(rows, { most, misere }) {
  const values = rows.map((row) => row % (most + 1));
  return nimSum(values) === (misere && Math.max(...values) <= 1 ? 1 : 0);
}

const RULES = [
  [/nim-sums/, ["the nim-sum", "equals", "0"]],
  [/only single pieces/, ["the number of rows", "is odd"]],
  [/Which numbers were safe/, ["the total", "is a multiple of"]],
  [/./, ["the number of groups of each size", "is even"]],
];
const TRUE_CARDS = /^(a move changes just one row|the biggest lonely group|the pieces run out|just one row changes|the first column with an odd|the 1 that I clear)/;

/** Runs in the page. It waits until the screen asks something of the pupil, and returns what is on it. */
async function readScreen() {
  const all = (selector) => [...document.querySelectorAll(`main ${selector}`)];
  const text = (selector) => all(selector)[0]?.textContent ?? "";
  const isWaiting = () =>
    !text(".talk p") || all(".act .pressed, .board-area > .scroller:empty").length || (all(".status h2").length && text(".status h2") !== "Your turn") ||
    (all(".status .who-first").length && text(".act button") === "Try again");
  do await new Promise((done) => setTimeout(done));
  while (isWaiting());
  return {
    title: text("h1"),
    stage: all(".stages [aria-current]")[0]?.getAttribute("aria-label") ?? "",
    message: text(".talk p"),
    spoken: text(".talk [role=status]"),
    isTurn: text(".status h2") === "Your turn",
    buttons: all(".act button").map((button) => button.textContent),
    choices: all(".parts button:is(.item, .cell)").map((item) => (item.querySelector(".caption") ?? item).textContent),
    switchedOn: all(".parts .item[aria-pressed=true] .caption").map((item) => item.textContent),
    tiles: all(".sentence .tile").length,
    cells: all(".place-card").map((cell) => ({ name: cell.getAttribute("aria-label"), isOpen: cell.tagName === "BUTTON" })),
    rows: all(".board-area .board").flatMap((board) => [...board.querySelectorAll("g[role=group]")].map((row) => row.querySelectorAll("[role=button]").length)),
    bundles: all(".board-area .tag").map((tag) => Number(tag.textContent)),
    keys: all(".key.allowed").length,
  };
}

/** Runs in the page. A walk takes a thousand presses, so they do without Playwright's wait for stillness. */
async function pressAll(names) {
  for (const name of names) {
    const nameOf = (control) => control.getAttribute("aria-label") ?? (control.querySelector(".caption") ?? control).textContent;
    const controls = [...document.querySelectorAll("main :is(button, [role=button])")];
    const control = controls.find((control) => nameOf(control) === name) ?? controls.find((control) => nameOf(control).startsWith(`${name},`));
    if (!control) throw new Error(`nothing is named “${name}” under “${document.querySelector("main .talk p").textContent}”`);
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => setTimeout(done));
  }
}

export class Learner {
  /** `look` is called with each screen before the pupil acts on it. Use it with `App.hurry`. */
  constructor(app, look = async () => {}) {
    Object.assign(this, { page: app.page, look });
  }

  screen() {
    return this.page.evaluate(readScreen);
  }

  press(...names) {
    return this.page.evaluate(pressAll, names);
  }

  /** Does what the screen asks, once: `badly` where a wrong answer is possible. Returns false at a step's end. */
  async act({ badly = false } = {}) {
    const screen = await this.screen();
    await this.look(screen);
    if (!screen.stage) return false;
    await this.press(...answer(screen, badly));
    return true;
  }

  /** Acts until a screen passes `isThere`, and returns that screen. */
  async goTo(isThere, options) {
    for (;;) {
      const screen = await this.screen();
      if (isThere(screen)) return screen;
      if (!(await this.act(options))) throw new Error("the step ended first");
    }
  }

  async finishStep() {
    while (await this.act());
  }
}

/** The names of what to press on `screen`. */
function answer(screen, badly) {
  const { title, message, spoken, buttons, choices } = screen;
  const most = { "Take 1 or 2": 2, "Take 1, 2 or 3": 3, "Calculator Nim": 9 }[title] ?? (title === "Any keys" ? screen.keys || numbersIn(message.match(/^[^.]*/)[0])[1] : 1000);
  const rules = { most, misere: title === "Last piece loses" };
  const among = (isRight) => [choices.find((choice) => isRight(choice) !== badly) ?? choices[0]];
  const [first, second] = numbersIn(message);
  const board = () => numbersIn(spoken.match(/rows now have [^.]+\.|\d+ left\.|shows \d+\./)[0]);

  if (screen.isTurn) return move(board(), rules, screen.keys > 0, badly);
  if (["Next", "Try again"].includes(buttons[0])) return [buttons[0]];
  if (buttons[0] === "I start") return [isSafe(board(), rules) !== badly ? "Owl starts" : "I start"];
  if (buttons[0] === "Safe to leave") return [buttons[isSafe([first], rules) !== badly ? 0 : 1]];
  if (buttons[0] === "Tap pieces to bundle") return bundle(screen.rows);
  if (screen.cells.length) return digits(screen.cells);
  if (buttons[1] === "Test it") return ["Test it"];
  if (/Build a rule|build a rule/.test(message)) {
    const tiles = RULES.find(([ask]) => ask.test(message))[1];
    if (badly) return [choices[0], "is even", "Test it"];
    return [...tiles, ...(tiles[1] === "is a multiple of" ? String(most + 1) : ""), "Test it"];
  }
  if (/^Pick sizes/.test(message)) {
    const wanted = badly ? ["3"] : ["2", "4", "8"];
    return [...choices.filter((size) => wanted.includes(size) !== screen.switchedOn.includes(size)), "Test it"];
  }
  if (/^Two rows have/.test(message)) return among((third) => Number(third) === (first ^ second));
  if (/Cut the twin/.test(message)) return among((cut) => nimSum(numbersIn(cut)) === first);
  if (/^No cut works/.test(message)) return among((row) => (row & (row - 1)) === 0);
  if (/Which size|another size/.test(message)) return among((size) => screen.bundles.filter((other) => other === Number(size)).length % 2 === 1);
  if (/because.…/i.test(message)) return among((card) => TRUE_CARDS.test(card));
  if (/answer every one/.test(message)) return [choices[0]];
  if (/Which one is not/.test(message)) return among((rows) => !isSafe(numbersIn(rows), rules));
  return among((rows) => isSafe(numbersIn(rows), rules));
}

function move(rows, rules, hasKeys, badly) {
  const all = rows.flatMap((pieces, row) => Array.from({ length: Math.min(pieces, rules.most) }, (_, index) => [row, index + 1]));
  const [row, amount] = all.find(([row, amount]) => isSafe(rows.with(row, rows[row] - amount), rules) !== badly) ?? all[0];
  if (hasKeys) return [`Key ${amount}`, `Take away ${amount}`];
  return [...Array.from({ length: amount }, (_, index) => `Row ${row + 1}, piece ${index + 1}`), `Take ${amount}`];
}

function bundle(rows) {
  return rows.flatMap((pieces, row) => {
    let piece = 0;
    return groupsOf(pieces).flatMap((size) => [...Array.from({ length: size }, () => `Row ${row + 1}, piece ${++piece}`), `Bundle ${size}`]);
  });
}

function digits(cells) {
  const sum = nimSum([...new Set(cells.filter(({ name }) => name.startsWith("Row")).map(({ name }) => numbersIn(name)[0]))]);
  const presses = cells.filter(({ isOpen }) => isOpen).flatMap(({ name }) => {
    const [row, size] = name.startsWith("Row") ? numbersIn(name) : [sum, numbersIn(name)[0]];
    if (name.endsWith("face down")) return row & size ? [name] : [];
    return row & size ? [name, name.replace("empty", "0")] : [name];
  });
  return [...presses, "Test it"];
}
