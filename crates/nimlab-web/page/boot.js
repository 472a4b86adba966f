// Unpacks the first screen's looks and the app's script, which the page's policy admits by its hash.
import { fetchLanguage, hasLanguage, language } from "./languages.js";
import { Parts, startUnpacker } from "./unpacking.js";

const element = (id) => document.getElementById(id);

window.cannotStart = (error) => {
  console.error(error);
  element("too-old").hidden = !element("crashed").hidden;
};
Object.assign(window, { nimlabLanguage: language, nimlabHasLanguage: hasLanguage, nimlabFetchLanguage: fetchLanguage });

function startApp() {
  const parts = new Parts(element("packed").content.textContent);
  for (const id of ["unpacker", "packed"]) element(id).remove();
  document.body.insertAdjacentHTML("beforeend", parts.nextText());
  const text = parts.nextText();
  window.nimlabParts = parts;
  document.body.append(Object.assign(document.createElement("script"), { text }));
}

// This script stands before the packed app, so the unpacker starts while that is still being read.
const isRead = new Promise((done) => addEventListener("DOMContentLoaded", done));
Promise.all([startUnpacker(element("unpacker").text), isRead]).then(startApp).catch(window.cannotStart);
