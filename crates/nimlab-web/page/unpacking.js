// Reads what the bundler has packed.
import init, { Unpacker } from "bindings";

/** Short calls let the browser swap in its optimised code early. */
const CHUNK = 32768;

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

export async function startUnpacker(base64) {
  const unzipped = new Response(new Response(fromBase64(base64)).body.pipeThrough(new DecompressionStream("gzip")));
  await init({ module_or_path: await unzipped.arrayBuffer() });
}

/** The parts that a packed text holds, one after another. Its methods throw if the text is damaged. */
export class Parts {
  #unpacker;
  #part;
  #filled = 0;

  constructor(text) {
    this.#unpacker = new Unpacker(fromBase64(text));
  }

  /** Fills `bytes` from `start` to `end`. */
  #fill(bytes, start, end) {
    while (start < end) {
      const chunk = this.#unpacker.read(Math.min(end - start, CHUNK));
      if (!chunk?.length) throw new Error("the packed text is damaged");
      bytes.set(chunk, start);
      start += chunk.length;
    }
    return bytes;
  }

  /** Unpacks up to `most` more bytes of the next part, and returns that once it is complete. */
  advance(most = Infinity) {
    this.#part ??= new Uint8Array(new DataView(this.#fill(new Uint8Array(4), 0, 4).buffer).getUint32(0, true));
    const end = Math.min(this.#filled + most, this.#part.length);
    this.#fill(this.#part, this.#filled, end);
    this.#filled = end;
    if (end === this.#part.length) return this.#part;
  }

  next() {
    const part = this.advance();
    [this.#part, this.#filled] = [undefined, 0];
    return part;
  }

  nextText() {
    return new TextDecoder().decode(this.next());
  }
}
