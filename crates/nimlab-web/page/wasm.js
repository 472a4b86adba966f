// Runs the app's two wasm modules: the starter, which can draw the first screen, and the whole one.
// `xtask/bundler/src/split.rs` makes them.
import { imports, run } from "bindings";

/** The first screen has this long to itself. */
const QUIET_MS = 200;
/** The whole module is unpacked in slices of this many bytes, so that the page stays alive. */
const SLICE = 200_000;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** Before version 115, Chrome compiles at most 4 KB at once on the page's thread. */
function canCompileAtOnce() {
  // An empty module, with a nameless section of 4,096 bytes.
  const probe = new Uint8Array(11 + 4096);
  probe.set([0, 97, 115, 109, 1, 0, 0, 0, 0, 0x80, 0x20]);
  try {
    return Boolean(new WebAssembly.Module(probe));
  } catch {
    return false;
  }
}

/** `parts` holds the starter, the whole module, all the styles and the rest of the art. */
export async function runApp(parts) {
  const shared = { ...imports(), page: { enter: loadNow } };
  const { instance } = await WebAssembly.instantiate(parts.next(), shared);
  shared.starter = instance.exports;
  const { isAlone } = instance.exports;

  function finish() {
    isAlone.value = 0;
    // That passes over the module.
    parts.next();
    document.getElementById("styles").textContent = parts.nextText();
    document.getElementById("art").insertAdjacentHTML("beforeend", parts.nextText());
    performance.mark("whole");
  }

  /** The starter calls this, and waits, when it lacks a function. */
  function loadNow() {
    new WebAssembly.Instance(new WebAssembly.Module(parts.advance()), shared);
    finish();
  }

  /** `loadNow` may overtake it at any pause. */
  async function loadInSlices() {
    while (isAlone.value && !parts.advance(SLICE)) await pause(0);
    const whole = isAlone.value && (await WebAssembly.compile(parts.advance()));
    if (isAlone.value) await WebAssembly.instantiate(whole, shared);
    if (isAlone.value) finish();
  }

  if (!canCompileAtOnce()) await loadInSlices();
  run(instance);
  await new Promise(requestAnimationFrame);
  await pause(QUIET_MS);
  await loadInSlices();
}
