// Prints the size of dist/, and the page's search time beside the native program's on the puzzles that are named.
// `pictures:FOLDER` times screenshots instead, from the drop until the reading is on the page.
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

async function timePictures(paths: string[]): Promise<void> {
  await page.locator("#status").waitFor();
  const times: number[] = [];
  for (const path of paths) {
    const laps: number[] = [];
    while (laps.length < rounds) laps.push(await page.evaluate(timeDrop, readFileSync(path, "base64")));
    times.push(Math.round(Math.min(...laps)));
  }
  times.sort((one, other) => one - other);
  console.log(`${times.length} pictures: ${times[times.length >> 1]} ms at the median, ${times.at(-1)} ms at most`);
}

async function timeDrop(base64: string): Promise<number> {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "picture.png"));
  const start = performance.now();
  document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".job"));
  return performance.now() - start;
}

for (const argument of process.argv.slice(2)) {
  const [, task = "count", path = argument] = argument.match(/^(first|count|pictures):(.*)/) ?? [];
  const paths = statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .map((name) => resolve(path, name))
    : [resolve(path)];
  if (task === "pictures") {
    await timePictures(paths);
    continue;
  }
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
