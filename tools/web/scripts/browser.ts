// What the tests and the measurements share: the installed Chromium, the native program, and the page's own worker.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Calls, Input, Output } from "../src/calls";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export const launchOptions = {
  executablePath: process.env.PIPS_CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};

export const root = resolve(import.meta.dirname, "../../..");

/** Of everything in dist/, in bytes. */
export function compressedSize(): number {
  const dist = resolve(import.meta.dirname, "../dist");
  return readdirSync(dist).reduce((total, name) => total + gzipSync(readFileSync(join(dist, name))).length, 0);
}

export function pips(words: string[], cwd = root): { stdout: string; stderr: string } {
  const program = resolve(process.env.PIPS_PROGRAM ?? join(root, "build/pips"));
  const run = spawnSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.error) throw new Error(`cannot run ${program}: build it, or set PIPS_PROGRAM`);
  return run;
}

export function pipsJson<Line>(words: string[]): Line[] {
  const { stdout, stderr } = pips([...words, "--json"]);
  if (stdout === "") throw new Error(stderr);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Makes one call for each input, in a worker of the open page. */
export function callEngine<Name extends keyof Calls>(
  page: Page,
  name: Name,
  inputs: Input<Name>[],
): Promise<Output<Name>[]> {
  return page.evaluate(
    async ({ name, texts }) => {
      const worker = new Worker("worker.js", { type: "module" });
      worker.postMessage(await WebAssembly.compileStreaming(fetch("engine.wasm")));
      const answers = [];
      for (const text of texts) {
        worker.postMessage([name, text]);
        const { data } = await new Promise<MessageEvent>((done) =>
          worker.addEventListener("message", done, { once: true }),
        );
        answers.push(JSON.parse(data));
      }
      worker.terminate();
      return answers;
    },
    { name, texts: inputs.map((input) => JSON.stringify(input)) },
  );
}
