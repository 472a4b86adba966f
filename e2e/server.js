// The nimlab binary as a running server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const program = process.env.NIMLAB ?? fileURLToPath(new URL("../target/debug/nimlab", import.meta.url));

/** Resolves to the link that it prints, the address of its page, and a way to end it. */
export async function serve(...args) {
  const child = spawn(program, [...args, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const failed = ended.then(([status]) => Promise.reject(new Error(`nimlab ended with ${status}`)));
  const [link] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = (signal = "SIGTERM") => (child.kill(signal), ended);
  return { link, base: link.split("#")[0], port: new URL(link).port, stop };
}
