// Reads what the bundler has packed.
import init, { Unpacker } from "bindings";

/** Short calls let the browser swap in its optimised code early. */
const CHUNK = 32768;

/** The page's policy forbids fetching a data: address, hence atob. */
export async function startUnpacker(base64) {
  const letters = atob(base64);
  const zipped = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) zipped[index] = letters.charCodeAt(index);
  const unzipped = new Response(new Response(zipped).body.pipeThrough(new DecompressionStream("gzip")));
  await init({ module_or_path: await unzipped.arrayBuffer() });
}

export const decoded = (bytes) => new TextDecoder().decode(bytes);

/** All that `text` holds. It throws if that is damaged. */
export function unpacked(text) {
  const unpacker = new Unpacker(new TextEncoder().encode(text));
  const chunks = [];
  try {
    do chunks.push(unpacker.read(CHUNK));
    while (chunks.at(-1).length);
  } finally {
    unpacker.free();
  }
  const all = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((start, chunk) => (all.set(chunk, start), start + chunk.length), 0);
  return all;
}
