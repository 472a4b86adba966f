// Opens the first screen as several visitors would, and prints the wasm functions that ran.
// The browser is jsdom, with a fixed clock and fixed chance, so every machine gets the same list.
// Usage: node rehearse.js FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { JSDOM, VirtualConsole } from "jsdom";

const read = (name, encoding) => readFileSync(join(process.argv[2], name), encoding);
const traced = read("traced.wasm");
const page = read("index.html", "utf8").replace(/<style>.*<\/style>/s, "");
const entered = new Set();

const DESKTOP = { inlineSize: 1100, blockSize: 420 };
const PHONE = { inlineSize: 340, blockSize: 280 };
const voice = (lang) => ({ lang, localService: true, default: false, voiceURI: lang });

const complain = (error) => console.error(`The first screen fails in ${import.meta.url}. Does \`equip\` lack something?\n${error}`);

/** What a browser has and jsdom lacks. */
function equip(window, { room = DESKTOP, languages = ["en-US", "en"], voices = [] }) {
  let chance = 0;
  window.Math.random = () => (chance = (chance + Math.SQRT1_2) % 1);
  window.Date.now = () => 1_800_000_000_000;
  window.crypto.getRandomValues = (bytes) => bytes.fill(7);
  Object.defineProperty(window.navigator, "languages", { value: languages });
  window.navigator.storage = { persist: async () => true };
  window.ResizeObserver = class {
    constructor(report) {
      this.observe = (target) => window.setTimeout(() => report([{ target, contentBoxSize: [room] }]));
    }
    unobserve() {}
  };
  window.speechSynthesis = Object.assign(new window.EventTarget(), { getVoices: () => voices });
  Object.assign(window.Element.prototype, { scrollBy() {}, scrollIntoView() {} });
  Object.assign(window, { TextDecoder, TextEncoder, scrollTo() {}, requestAnimationFrame() {} });
}

/** Lets timers run, and the timers that those start. */
async function settle() {
  for (let turn = 0; turn < 20; turn++) await sleep(1);
}

/** Notes the functions that draw the board. Then makes a move, and returns what the next visit finds. */
async function visit({ link = "", stored = {}, state = null, ...device }) {
  const virtualConsole = new VirtualConsole().on("jsdomError", complain).on("error", complain);
  const { window } = new JSDOM(page, { url: `https://nimlab.invalid/${link}`, runScripts: "outside-only", virtualConsole });
  equip(window, device);
  for (const [area, items] of Object.entries(stored)) Object.assign(window[area], items);
  window.history.replaceState(state, "");
  let isStarting = true;
  Object.assign(window, {
    nimlabParts: { next: () => traced },
    nimlabHasLanguage: () => true,
    nimlabLanguage: (tag) => {
      const files = read(`${tag}.ftl`, "utf8").split("\0");
      return () => files.shift();
    },
    nimlabPause: async () => {},
    cannotStart: complain,
  });
  window.WebAssembly.instantiate = (module, imports) => WebAssembly.instantiate(module, { ...imports, page: { enter: (place) => isStarting && entered.add(place) } });
  window.eval(read("start.js", "utf8"));
  for (let turn = 0; !window.document.querySelector(".spot"); turn++) {
    if (turn === 500) throw new Error(`no board was drawn at ${link}`);
    await settle();
  }
  window.dispatchEvent(new window.Event("pageshow"));
  window.speechSynthesis.dispatchEvent(new window.Event("voiceschanged"));
  await settle();
  isStarting = false;

  for (const [count, target] of [".spot[role=button]", ".act .big"].entries()) {
    // The app would drop a second tap that came at once.
    const tap = Object.defineProperty(new window.MouseEvent("click", { bubbles: true }), "timeStamp", { value: 5000 * count });
    window.document.querySelector(target).dispatchEvent(tap);
    await settle();
  }
  if (!window.location.hash.includes("moves=")) complain(`no move was made at ${link}`);
  window.dispatchEvent(new window.Event("pagehide"));
  const left = { link: window.location.hash, state: window.history.state, stored: { localStorage: { ...window.localStorage }, sessionStorage: { ...window.sessionStorage } } };
  window.close();
  return left;
}

// A first visit, a reload, and a new tab.
const first = await visit({});
await visit(first);
await visit({ stored: { localStorage: first.stored.localStorage } });
// Links, one after another in the same tab, and a reload of the last.
let last = await visit({ link: "#/play", room: PHONE, languages: ["es-MX", "es"], voices: ["en-GB", "es-ES", "es-MX"].map(voice) });
for (const link of ["#/play?board=1-3-5-7&misere=1&against=4", "#/play?board=6-7", "#/play?against=friend&lang=fr"]) last = await visit({ link, stored: last.stored });
await visit(last);
console.log([...entered].join("\n"));
