import { runApp } from "./wasm.js";

// A panic, like any other fault in the wasm, ends as a RuntimeError. Pupils' work is in storage and
// in the address already, so a reload keeps it.
const element = (id) => document.getElementById(id);
const showCrash = (error) => {
  if (!(error instanceof WebAssembly.RuntimeError)) return window.cannotStart(error);
  element("main").remove();
  element("crashed").hidden = false;
  element("reload").focus();
};
const ifCrash = (error) => error instanceof WebAssembly.RuntimeError && element("main") && showCrash(error);
addEventListener("error", (event) => ifCrash(event.error));
addEventListener("unhandledrejection", (event) => ifCrash(event.reason));
element("reload").onclick = () => location.reload();
element("restart").onclick = () => {
  location.hash = "#/games";
  location.reload();
};

// The pauses that let a child follow. Whoever drives the page, such as a test, may bring their own.
window.nimlabPause ??= (ms) => new Promise((done) => setTimeout(done, ms));

runApp(window.nimlabParts).catch(showCrash);
delete window.nimlabParts;

// Only a copy that is served with its companion files names a manifest.
if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("worker.js").catch(console.warn);
