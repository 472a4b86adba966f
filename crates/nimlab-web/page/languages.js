// The app's languages. A served copy holds only English, and fetches another when it is wanted.
import { Parts } from "./unpacking.js";

const PATIENCE_MS = 15_000;

const holder = (tag) => document.getElementById(`packed-${tag}`).content;

export const hasLanguage = (tag) => holder(tag).hasChildNodes();

/** A function that unpacks the language's next file at each call, and gives "" after the last. */
export function language(tag) {
  const files = new Parts(holder(tag).textContent);
  return () => files.nextText();
}

/** Throws unless `response` holds a language, since a host may answer with a page of its own. */
async function accept(tag, response) {
  const text = await response.text();
  const files = new Parts(text);
  while (files.next().length);
  holder(tag).textContent = text;
}

/** It is kept for use offline. With no network, another version's wording is better than none. */
async function fetchAndKeep(tag) {
  const file = `language-${tag}.txt`;
  const address = `${file}?${document.querySelector("meta[name=nimlab-source]").content}`;
  // Plain HTTP has no caches, and no offline copy either.
  const cache = await window.caches?.open("nimlab languages").catch(() => {});
  const kept = await cache?.match(address);
  if (kept) return accept(tag, kept);
  try {
    const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    await accept(tag, response.clone());
    await cache?.delete(file, { ignoreSearch: true });
    await cache?.put(address, response);
  } catch {
    if (!hasLanguage(tag)) await accept(tag, await cache?.match(file, { ignoreSearch: true }));
  }
}

const underWay = {};

/** Resolves when the attempt is over, and `hasLanguage` then tells how it went. */
export function fetchLanguage(tag) {
  underWay[tag] ??= fetchAndKeep(tag).catch(() => {}).then(() => delete underWay[tag]);
  return underWay[tag];
}
