// What Learn must not give away, as in `nimlab-lessons/tests/learn/secrets.rs`.

/** Each idea's words, what draws it, and the step and stage (from 1) in which the pupil meets it. */
export const SECRETS = [
  { name: "bundles", words: /bundle/i, step: "which-sizes", stage: 1 },
  { name: "sizes", words: /1, 2, 4\b|8, 4, 2\b|in a group of/i, drawn: ".band, .tag", step: "which-sizes", stage: 2 },
  { name: "groups", words: /(?<!in a )group/i, step: "groups", stage: 1 },
  { name: "partners", words: /partner|lonely/i, step: "groups", stage: 2 },
  { name: "digits", words: /digit|base two|binary|(?<!row or )column/i, drawn: ".place-card, .columns", step: "base-two", stage: 1 },
  { name: "nim-sum", words: /nim.?sum|xor/i, step: "base-two", stage: 1 },
  { name: "multiples", words: /multiple/i, step: "take-up-to-three", stage: 2 },
];

/** An init script. After every change to the page, down to a frame of a film, it notes the secrets that are new. */
function listen(secrets) {
  window.heard = [];
  const hear = () => {
    const app = document.querySelector("#main");
    if (!app) return;
    const names = [...app.querySelectorAll("[aria-label], [title], [placeholder]")].flatMap((named) => ["aria-label", "title", "placeholder"].map((kind) => named.getAttribute(kind)));
    // A board can happen to have rows of 1, 2 and 4, and is then read out.
    const said = [document.title, app.textContent, ...names].join("\n").replace(/rows (now )?have [^.]+/g, "");
    for (const { name, words, drawn } of secrets.filter(({ name }) => !window.heard.some((old) => old.name === name))) {
      const at = said.search(words);
      if (at < 0 && !(drawn && app.querySelector(drawn))) continue;
      const stage = [...app.querySelectorAll(".stages button")].findIndex((button) => button.hasAttribute("aria-current")) + 1;
      window.heard.push({ name, step: location.hash.replace("#/learn/", ""), stage, by: at < 0 ? drawn : said.slice(Math.max(0, at - 40), at + 40) });
    }
  };
  new MutationObserver(hear).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** Returns a function that tells where each secret was first on the page, since that was loaded. */
export async function listenForSecrets(page) {
  await page.addInitScript(`(${listen})([${SECRETS.map(({ name, words, drawn }) => `{ name: "${name}", words: ${words}, drawn: ${JSON.stringify(drawn)} }`)}])`);
  return () => page.evaluate(() => window.heard);
}
