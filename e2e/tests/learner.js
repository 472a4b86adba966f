// A pupil who walks Learn by what is on the screen, and works out every answer apart from the engine.

const nimSum = (rows) => rows.reduce((sum, row) => sum ^ row, 0);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

function isSafe(rows, { most, misere }) {
  const values = rows.map((row) => row % (most + 1));
  return nimSum(values) === (misere && Math.max(...values) <= 1 ? 1 : 0);
}

/** Runs in the page. It waits until the screen asks something of the pupil, and returns what is on it. */
async function readScreen(skipsFilms) {
  const all = (selector) => [...document.querySelectorAll(`main ${selector}`)];
  const text = (selector) => all(selector)[0]?.textContent ?? "";
  const isRewindingFilm = () => all(".status .who-first").length && all(".act [href='#i-undo']").length;
  const isWaiting = () => !text(".talk p") || all(".act .pressed, .board-area > .scroller:empty").length || !["", "Your turn"].includes(text(".status h2")) || isRewindingFilm();
  const patience = performance.now() + 15_000;
  do {
    if (performance.now() > patience) throw new Error(`nothing is asked on “${document.querySelector("#main").innerText}”`);
    if (skipsFilms && isRewindingFilm() && all(".board").length) all(".act button")[0].click();
    await new Promise((done) => setTimeout(done));
  } while (isWaiting());
  return {
    title: text("h1"),
    stage: all(".stages [aria-current]")[0]?.getAttribute("aria-label") ?? "",
    message: text(".talk p"),
    spoken: text(".talk [role=status]"),
    isTurn: text(".status h2") === "Your turn",
    offersHint: all(".tools button:not([aria-disabled=true]) [href='#i-hint']").length > 0,
    buttons: all(".act button").map((button) => button.textContent),
    choices: all(".parts button:is(.item, .cell)").map((item) => (item.querySelector(".caption") ?? item).textContent),
    switchedOn: all(".parts .item[aria-pressed=true] .caption").map((item) => item.textContent),
    tiles: all(".sentence .tile").length,
    cells: all(".place-card").map((cell) => ({ name: cell.getAttribute("aria-label"), isOpen: cell.tagName === "BUTTON" })),
    pieces: all(".board-area .spot[role=button]").map((piece) => ({ name: piece.getAttribute("aria-label"), isLifted: piece.getAttribute("aria-pressed") === "true" })),
    bundles: all(".board-area .tag").map((tag) => Number(tag.textContent)),
    keys: all(".key.allowed").length,
  };
}

/** Runs in the page. A name may go on after a comma, as that of a piece in a group does. */
export function controlNamed(name) {
  const nameOf = (control) => control.getAttribute("aria-label") ?? (control.querySelector(".caption") ?? control).textContent;
  const controls = [...document.querySelectorAll("main :is(button, [role=button])")];
  const control = controls.find((control) => nameOf(control) === name) ?? controls.find((control) => nameOf(control).startsWith(`${name},`));
  if (!control) throw new Error(`nothing is named “${name}” on “${document.querySelector("main").innerText}”`);
  return control;
}

/** Runs in the page. A walk takes thousands of presses, so they wait neither for stillness nor for a timer. */
async function pressAll(names, controlNamed) {
  const { port1, port2 } = new MessageChannel();
  for (const name of names) {
    controlNamed(name).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => ((port1.onmessage = done), port2.postMessage(null)));
  }
}

export class Learner {
  /** Whether the pupil presses Try again as soon as a wrong answer's film is drawn. */
  skipsFilms = true;

  /** `look` is called with each screen before the pupil acts on it. Use it with `App.hurry`. */
  constructor(app, look = async () => {}) {
    Object.assign(this, { page: app.page, look, question: "", hasErred: false, movedBadlyIn: "" });
  }

  screen() {
    return this.page.evaluate(`(${readScreen})(${this.skipsFilms})`);
  }

  /** Presses what has these names, without waiting for what follows. */
  press(...names) {
    return this.page.evaluate(`(${pressAll})(${JSON.stringify(names)}, ${controlNamed})`);
  }

  /**
   * Does what the screen asks, once. Where a wrong answer is possible, `errs` gives one "always",
   * or "once" to each question, where all the moves of a stage count as one. With `takesHints`, every hint is taken before a right answer.
   */
  async act({ errs = "never", takesHints = false } = {}, seen) {
    const screen = seen ?? (await this.screen());
    // Help and refusals take the place of the question, so it has to be remembered.
    if (CHOICES.some(([question]) => question.test(screen.message))) this.question = screen.message;
    const stage = `${screen.title}, ${screen.stage}`;
    const badly = errs === "always" || (errs === "once" && !this.hasErred && !(screen.isTurn && this.movedBadlyIn === stage));
    if (badly && screen.isTurn) this.movedBadlyIn = stage;
    if (takesHints && !badly && screen.offersHint) return this.press("Hint");
    if (!["Next", "Try again"].includes(screen.buttons[0])) this.hasErred = badly;
    return this.press(...answer(screen, this.question, badly));
  }

  /** Acts until a screen passes `isThere`, and returns that screen. */
  async goTo(isThere, manner) {
    for (let acts = 0; acts < 400; acts++) {
      const screen = await this.screen();
      await this.look(screen);
      if (isThere(screen)) return screen;
      if (!screen.stage) throw new Error("the step ended first");
      await this.act(manner, screen);
    }
    throw new Error(`no way on from ${JSON.stringify(await this.screen())}`);
  }

  async finishStage(manner) {
    const first = await this.screen();
    return this.goTo(({ stage }) => stage !== first.stage, manner);
  }

  finishStep(manner) {
    return this.goTo(({ stage }) => !stage, manner);
  }
}

const TRUE_CARDS = /^(a move changes just one row|the biggest lonely group|the pieces run out|just one row changes|the first column with an odd|the 1 that I clear)/;

/** Questions that are answered by one choice, and whether a choice is right. `asked` is the question's numbers. */
const CHOICES = [
  [/^Two rows have|^No number comes twice/, (third, { asked }) => Number(third) === (asked[0] ^ asked[1])],
  [/Cut the twin/, (cut, { asked }) => nimSum(numbersIn(cut)) === asked[0]],
  [/^No cut works/, (row) => (row & (row - 1)) === 0],
  [/Which size has/, (size, { bundles }) => bundles.filter((other) => other === Number(size)).length % 2 === 1],
  [/because.…/i, (card) => TRUE_CARDS.test(card)],
  [/answer every one/, () => true],
  [/Which one is not/, (rows, { rules }) => !isSafe(numbersIn(rows), rules)],
  [/Which board|Which third row|next safe/, (rows, { rules }) => isSafe(numbersIn(rows), rules)],
  [/Build a rule|Which sizes do you need/i],
];

const RULES = [
  [/nim-sums/, ["the nim-sum", "equals", "0"]],
  [/only single pieces/, ["the number of rows", "is odd"]],
  [/Which numbers were safe/, ["the total", "is a multiple of"]],
  [/./, ["the number of groups of each size", "is even"]],
];

function rulesOn({ title, keys, message }) {
  const most = { "Take 1 or 2": 2, "Take 1, 2 or 3": 3, "Calculator Nim": 9 }[title] ?? (title === "Any keys" ? keys || numbersIn(message.match(/^[^.]*/)[0]).at(-1) : 1000);
  return { most, misere: title === "Last piece loses" };
}

/** The names of what to press on `screen`. */
function answer(screen, question, badly) {
  const { message, spoken, buttons, choices } = screen;
  const rules = rulesOn(screen);
  const board = () => {
    const [told] = spoken.match(/rows now have [^.]+\.|\d+ left\.|shows \d+\./) ?? [];
    if (!told) throw new Error(`the board is not read out in “${spoken}”`);
    return numbersIn(told);
  };

  if (screen.isTurn) return /\d/.test(buttons[0]) ? [buttons[0]] : move(board(), rules, screen.keys > 0, badly);
  if (["Next", "Try again"].includes(buttons[0])) return [buttons[0]];
  if (buttons[0] === "I start") return [buttons[isSafe(board(), rules) !== badly ? 1 : 0]];
  if (buttons[0] === "Safe to leave") return [buttons[isSafe(numbersIn(message).slice(0, 1), rules) !== badly ? 0 : 1]];
  if (screen.pieces.length) return bundle(screen.pieces, badly);
  if (screen.cells.length) return digits(screen.cells);
  if (buttons[1] === "Test it") return ["Test it"];
  if (/Build a rule/i.test(question)) {
    const right = RULES.find(([ask]) => ask.test(question))[1];
    const tiles = badly ? [choices.find((tile) => /the total|number of groups$/.test(tile)), "is even"] : [...right, ...(right[1] === "is a multiple of" ? String(rules.most + 1) : "")];
    return [...tiles.slice(screen.tiles), "Test it"];
  }
  if (/Which sizes do you need/.test(question)) {
    const wanted = badly ? ["3"] : ["2", "4", "8"];
    return [...choices.filter((size) => wanted.includes(size) !== screen.switchedOn.includes(size)), "Test it"];
  }
  const [, isRight] = CHOICES.find(([pattern]) => pattern.test(question));
  return [choices.find((choice) => isRight(choice, { asked: numbersIn(question), bundles: screen.bundles, rules }) !== badly) ?? choices[0]];
}

function move(rows, rules, hasKeys, badly) {
  const all = rows.flatMap((pieces, row) => Array.from({ length: Math.min(pieces, rules.most) }, (_, index) => [row, index + 1]));
  all.sort(([, one], [, other]) => one - other);
  const [row, amount] = all.find(([row, amount]) => isSafe(rows.with(row, rows[row] - amount), rules) !== badly) ?? all[0];
  if (hasKeys) return [`Key ${amount}`, `Take away ${amount}`];
  return [...Array.from({ length: amount }, (_, index) => `Row ${row + 1}, piece ${index + 1}`), `Take ${amount}`];
}

/** Makes one bundle, in the first row that has loose pieces. */
function bundle(pieces, badly) {
  const loose = pieces.filter(({ name }) => /^Row \d+, piece \d+$/.test(name));
  const inRow = loose.filter(({ name }) => numbersIn(name)[0] === numbersIn(loose[0].name)[0]);
  const size = (badly ? [3, 2, 1] : [8, 4, 2, 1]).find((size) => size <= inRow.length);
  return [...inRow.filter(({ isLifted }, index) => isLifted !== index < size).map(({ name }) => name), `Bundle ${size}`];
}

function digits(cells) {
  const sum = nimSum([...new Set(cells.filter(({ name }) => name.startsWith("Row")).map(({ name }) => numbersIn(name)[0]))]);
  const presses = cells.filter(({ isOpen }) => isOpen).flatMap(({ name }) => {
    const [row, size] = name.startsWith("Row") ? numbersIn(name) : [sum, numbersIn(name)[0]];
    if (/face (up|down)$/.test(name)) return Boolean(row & size) === name.endsWith("up") ? [] : [name];
    if (name.endsWith("empty")) return row & size ? [name, name.replace("empty", "0")] : [name];
    return Boolean(row & size) === name.endsWith("1") ? [] : [name];
  });
  return [...presses, "Test it"];
}

/** Gives the first pupil a file of version 1, the last release, in which these steps are done. */
export function finishedBefore(page, steps) {
  const pupil = { name: "", steps: Object.fromEntries(steps.map((step) => [step, { stage: 0, wins: 0, losses: 0, done: true }])), charts: {}, notes: [] };
  return page.addInitScript((file) => (localStorage["nimlab.pupil.0"] ??= file), JSON.stringify({ format: "nimlab-pupil", version: 1, pupil }));
}
