// Unpacks the app's wasm, its looks and its script. The page's policy admits that script by its hash.
import { fetchLanguage, hasLanguage, language } from "./languages.js";
import { decoded, startUnpacker, unpacked } from "./unpacking.js";

const element = (id) => document.getElementById(id);

window.cannotStart = (error) => {
  console.error(error);
  element("too-old").hidden = !element("crashed").hidden;
};
Object.assign(window, { nimlabLanguage: language, nimlabHasLanguage: hasLanguage, nimlabFetchLanguage: fetchLanguage });

function startApp() {
  const contents = unpacked(element("packed").text);
  const looksEnd = contents.indexOf(0);
  const scriptEnd = contents.indexOf(0, looksEnd + 1);
  // The browser checks the wasm on other threads, while this one reads the rest.
  window.nimlabWasm = WebAssembly.compile(contents.subarray(scriptEnd + 1));
  for (const id of ["unpacker", "packed"]) element(id).remove();
  document.body.insertAdjacentHTML("beforeend", decoded(contents.subarray(0, looksEnd)));
  document.body.append(Object.assign(document.createElement("script"), { text: decoded(contents.subarray(looksEnd + 1, scriptEnd)) }));
}

// This script stands before the packed app, so the unpacker starts while that is still being read.
const isRead = new Promise((done) => addEventListener("DOMContentLoaded", done));
Promise.all([startUnpacker(element("unpacker").text), isRead]).then(startApp).catch(window.cannotStart);
