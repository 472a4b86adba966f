// The monkey's hands and eyes. This function runs in the page, as an init script.

export function installMonkey() {
  window.print = () => {};
  Element.prototype.requestFullscreen = async () => {};

  // The app's pauses are dropped. They and the steps of long work are counted, so that the monkey can wait until it is at rest.
  const { setTimeout: wait, clearTimeout: cancel } = window;
  const pauses = new Set();
  window.nimlabPause = () => new Promise((done) => window.setTimeout(done));
  window.setTimeout = (then, ms) => {
    if (ms > 0) return wait(then, ms);
    const timer = wait(() => (pauses.delete(timer), then()));
    pauses.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (pauses.delete(timer), cancel(timer));
  const sleep = (ms) => new Promise((done) => wait(done, ms));
  const frame = () => new Promise(requestAnimationFrame);

  // Going back takes the browser a moment too.
  const { go } = History.prototype;
  const back = (delta) => {
    if (!navigation.canGoBack) return;
    pauses.add(history);
    go.call(history, delta);
  };
  Object.assign(history, { go: (delta) => (delta < 0 ? back(delta) : go.call(history, delta)), back: () => back(-1) });
  addEventListener("popstate", () => pauses.delete(history));

  const isSending = () => Object.keys({ ...sessionStorage, ...localStorage }).some((key) => key.includes("outbox."));
  async function rest() {
    const patience = performance.now() + 10_000;
    for (let calm = 0; calm < 2 && performance.now() < patience; await frame()) {
      calm = pauses.size || document.querySelector("progress") || isSending() || !document.querySelector("main") ? 0 : calm + 1;
    }
  }

  const scope = () => [...document.querySelectorAll("dialog[open]")].findLast((dialog) => dialog.checkVisibility()) ?? document.querySelector("#main");
  const PRESSABLE = "a[href^='#']:not([target]), button, input:not([type=file]), select, textarea:not([readonly]), summary, [role=button]";
  const TEXTS = ["", "0", "3", "7", "31", "-1", "1,3,4", "0.77", "4.07", "a = b", "paired", "total mod 0 = 1", "9".repeat(25), "<b>é🙂", "3-4-5"];

  /** As iOS does it: every tap is number 1, and focuses nothing. */
  const tapAt = (target, clientX, clientY) => target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));

  window.monkey = {
    rest,

    /** Taps or types. `dice` are three numbers below 1. Says what it did, and whether that was a deliberate yes. */
    async tap({ dice, twice, spare, only }) {
      if (!scope()) return { fault: "crashed" };
      const all = [...scope().querySelectorAll(PRESSABLE)];
      if (!all.some((element) => element.ariaDisabled !== "true") || !document.querySelector("main")) return { fault: `a dead end at ${location.hash}` };
      const pick = (some, die) => some[Math.floor(die * some.length)];
      const live = all.filter((element) => element.checkVisibility() && !element.matches(spare) && element.matches(only ?? "*"));
      // Mostly what the screen is about, so that games end and steps are finished.
      const central = live.filter((element) => element.matches(".big:not([aria-disabled=true]), .spot, .option, .tile, .cell, .item, .place-card"));
      const inner = live.filter((element) => !element.closest("header"));
      const some = pick([central, central, central, inner, inner, inner, inner, live], dice[0]);
      const target = pick(some.length ? some : live, dice[1]);
      if (!target) return { did: "nothing" };

      const label = (target.ariaLabel ?? target.closest("label")?.textContent ?? target.textContent).slice(0, 40);
      const typed = target.matches("select, textarea, input:not([type=radio])");
      if (typed) {
        target.value = target.options ? pick(target.options, dice[2]).value : pick(TEXTS, dice[2]);
        for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
      } else {
        target.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = target.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2].map(Math.round);
        tapAt(target, ...point);
        if (twice) {
          await sleep(120);
          window.nextTapAfterMs = 120;
          tapAt(document.elementFromPoint(...point), ...point);
        }
      }
      await rest();
      return { did: `${typed ? "typed in" : twice ? "tapped twice" : "tapped"} “${label}”`, typed, agreed: !typed && /^(Yes|Sí|Oui)\b|^Sí,/.test(label) };
    },

    /** Goes back or forward within the app, and says whether it could. */
    async travel(delta) {
      const entry = navigation.entries()[navigation.currentEntry.index + delta];
      // From the list of classes, the teacher would start another.
      if (!entry?.sameDocument || /class\/start/.test(entry.url)) return false;
      await new Promise((done) => (addEventListener("popstate", done, { once: true }), go.call(history, delta)));
      await rest();
      return true;
    },

    /** What is on screen, without passing remarks and animations. */
    screen() {
      const passing = ".talk, .problem, .notice, .demo, .unseen, .finger, .more, [role=status].note, .trouble, style";
      const lines = [];
      const walk = (node) => {
        if (node.nodeType === Node.TEXT_NODE) return node.data.trim() && lines.push(node.data.trim());
        if (!node.matches || node.matches(`${passing}, [hidden]`)) return;
        if (node.matches("input[type=radio]")) lines.push(node.checked ? "(•)" : "( )");
        else if (node.matches("input, textarea, select")) return lines.push(`[${node.value}]`);
        if (node.ariaPressed === "true") lines.push(`pressed ${node.ariaLabel ?? ""}`);
        if (node.matches(".stages [aria-current], .beads, .place-card")) lines.push(node.ariaLabel);
        if (node.matches(".board g[role=group]")) lines.push(`${node.querySelectorAll("[role=button]").length} pieces`);
        node.childNodes.forEach(walk);
      };
      document.querySelectorAll("#main").forEach(walk);
      return lines.map((line) => line.replace(/^Copied\.$/, "Copy").replace(/^Copiado\.$/, "Copiar").replace(/^Copié\.$/, "Copier"));
    },

    stored: () => ({ browser: { ...localStorage }, tab: { ...sessionStorage } }),
  };
}
