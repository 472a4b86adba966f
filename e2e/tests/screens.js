// Every screen that a link opens, with the buttons that open its windows, and what each must survive.

import { expect } from "./fixture.js";

const games = ["number-pad&moves=3,6", "wythoff", "daisy", "chomp", "staircase", "kayles", "grundy", "nimble&moves=6+to+2", "nim&board=1&moves=1"];
const steps = ["unequal-rows", "1-2-3", "third-row", "groups", "base-two", "bigger-boards", "take-up-to-three"];
const guide = ["first-games", "why-base-two", "circle", "strategy", "standards", "history", "home"];

/** A link, and then selectors to press one after another. They hold no words, so they work in any language. */
export const screens = [
  ["play?against=friend&moves=1+1&misere=1&take=1-2", ".tools :has([href='#i-hint'])", ".top :has(> svg [href='#i-settings'])"],
  ["play", ".tools :has([href='#i-how'])"],
  ["play?moves=1+1,2+2", ".tools :has([href='#i-moves'])"],
  ["play", ".tools :has([href='#i-share'])"],
  ["games", ".language"],
  ...games.map((game) => [`play?game=${game}`]),
  ["learn", ".who", "dialog .danger"],
  ...steps.map((step) => [`learn/${step}`]),
  ["learn/how-do-i-play"],
  ["learn/how-do-i-play?take=1-3"],
  ["lab"],
  ["lab/review?board=2-2&moves=1+2,2+2"],
  ["lab/chart", "button.cell"],
  ["lab/replies"],
  ["lab/first-or-second"],
  ["lab/rule?claim=paired", "main .big"],
  ["lab/invent"],
  ["lab/pattern?game=kayles&width=12", "main .big", ".tool-heading .plain"],
  ["lab/why?game=kayles"],
  ["lab/notebook"],
  ["hand-in"],
  ["teach"],
  ...guide.map((page) => [`teach/${page}`]),
  ...["game", "questions", "chart", "claim", "base-two"].map((view) => [`teach/project?view=${view}`]),
  ["teach/give"],
  ["teach/hand-ins"],
  ["print/board,puzzles"],
  ["class"],
  ["nowhere"],
];

export const withOption = (link, option) => `#/${link}${link.includes("?") ? "&" : "?"}${option}`;

/** Makes every word 40% longer, or puts the words back. */
function stretch(on) {
  if (!on) return window.stretched.forEach(([node, text, longer]) => node.data === longer && (node.data = text));
  window.stretched = [];
  const walker = document.createTreeWalker(document.querySelector("#main"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest("svg, style, textarea, .code, .brand")) continue;
    const longer = node.data.replace(/\p{L}{2,}/gu, (word) => word + word.slice(-Math.round(0.4 * word.length)).toLowerCase());
    window.stretched.push([node, node.data, longer]);
    node.data = longer;
  }
}

/** Text that leaves the window sideways, or spills out of its button or card. */
function spills() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#main");
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility() || parent.closest("svg, .unseen, .scrolls, .grid, .paper, select, textarea, .who")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const box = (parent.closest("button, a:not(p a, li a), .choice, .panel, .talk, dialog") ?? document.documentElement).getBoundingClientRect();
    if (text.width && (text.left < Math.max(box.left, 0) - 2 || text.right > Math.min(box.right, innerWidth) + 2)) faults.push(node.data);
  }
  return faults;
}

export async function expectNoSpill(page, where) {
  await expect.configure({ soft: true, timeout: 1500 }).poll(() => page.evaluate(spills), { message: where }).toEqual([]);
}

export async function expectRoomForLongerText(page, where) {
  await page.evaluate(stretch, true);
  await expectNoSpill(page, `${where}, 40% longer`);
  await page.evaluate(stretch, false);
}

/** Tab reaches all that can be pressed, and shows where it is. Arrow keys go on inside a board or a group of radio buttons. */
export async function expectKeyboardReach(page, where) {
  const count = await page.evaluate(() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const pressable = [...scope.querySelectorAll("a[href], button, input, select, textarea, summary, [role=button]")];
    const stop = (element) => element.closest(".board, fieldset:has([type=radio]) .choices") ?? element;
    window.unreached = new Set(pressable.filter((element) => element.checkVisibility() && !element.disabled && !element.closest(".paper, .demo")).map(stop));
    window.unmarked = [];
    window.noteFocus = ({ target }) => {
      window.unreached.delete(stop(target));
      const marked = [target, target.parentElement].some((element) => getComputedStyle(element).outlineStyle !== "none");
      if (!marked && !target.matches(".spot")) window.unmarked.push(target.outerHTML.slice(0, 80));
    };
    addEventListener("keyup", window.noteFocus);
    return window.unreached.size;
  });
  const isLeft = () => page.evaluate(() => window.unreached.size);
  for (let presses = 0; presses < count || (presses < 2 * count + 8 && (await isLeft())); presses++) await page.keyboard.press("Tab");
  const faults = await page.evaluate(() => {
    removeEventListener("keyup", window.noteFocus);
    return [...window.unmarked, ...[...window.unreached].filter((element) => element.isConnected).map((element) => `not reached: ${element.outerHTML.slice(0, 80)}`)];
  });
  expect.soft(faults.filter((fault) => !/^<(body|h1|div class="projector)/.test(fault)), where).toEqual([]);
}
