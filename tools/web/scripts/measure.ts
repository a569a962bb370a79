// Prints the size of dist/, and the page's search time beside the native program's on the puzzles that are named.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";

import { chromium } from "@playwright/test";
import { context } from "esbuild";
import { callEngine, compressedSize, launchOptions, pipsJson } from "./browser";

const rounds = 3;
const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

console.log(`dist/ is ${Math.round(compressedSize() / 1000)} KB with gzip`);

const server = await context({});
const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${port}/`);

for (const argument of process.argv.slice(2)) {
  const [, task = "count", path = argument] = argument.match(/^(first|count):(.*)/) ?? [];
  const paths = statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .map((name) => resolve(path, name))
    : [resolve(path)];
  const files = await callEngine(
    page,
    "read",
    paths.map((name) => ({ name, text: readFileSync(name, "utf8") })),
  );
  const puzzles = files.flatMap((file) => file.puzzles).filter(({ level }) => level === "" || level === "hard");
  const inputs = puzzles.map(({ puzzle }) => ({ puzzle, passes: "default", backend: "auto", task, timeout: 60 }));
  const laps = await callEngine(page, "time", Array(rounds).fill(inputs).flat());
  const best = inputs.map((_, index) =>
    Math.min(...laps.filter((_, lap) => lap % inputs.length === index).map((lap) => lap.microseconds ?? Number.NaN)),
  );
  const words = [
    "bench",
    ...paths,
    "--level",
    "hard",
    "--backend",
    "auto",
    "--task",
    task,
    "--threads",
    "1",
    "--repeat",
    "5",
  ];
  const [inPage, native] = [total(best), total(pipsJson<{ search_us: number }>(words).map((line) => line.search_us))];
  const times = `${(inPage / 1000).toFixed(1)} ms in the page, ${(native / 1000).toFixed(1)} ms native`;
  console.log(`${argument}: ${inputs.length} puzzles, ${times}, ${(inPage / native).toFixed(2)}x`);
}
await browser.close();
await server.dispose();
