import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { callEngine, compressedSize, pips, pipsJson } from "../scripts/browser";
import { chooseFile, expectPlaced, linked, press, square, test, visit } from "./page";

test("a file opens when it is chosen, dropped or pasted, and saves as it came", async ({ page }) => {
  await visit(page, square);
  await chooseFile(page, "Für Zoë.PIPS", "\ufeff--\r\n\r\n56\r\n");
  await expect(page.locator("#title")).toHaveText("Für Zoë");
  await expect(page.locator("#status")).toHaveText("2 solutions");

  const json = '{"dominoes":[[3,3]],"regions":[{"indices":[[0,0],[0,1]],"type":"less","target":999999999999999999}]}\n';
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, json);
  await expect(page.locator("#title")).toHaveText("dropped");
  await press(page, "Share");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save .json")]);
  expect(readFileSync(await saved.path(), "utf8")).toBe(json);

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `${square}\n21@r1c2-r1c1\n`);
  await expectPlaced(page, "1-2 on r1c1-r1c2");
});

test("a bad file or link gets the command line's message, and changes nothing", async ({ page }) => {
  const badFiles = {
    "rule.pips": "AB\n\nA 3\n\n12\n",
    "cut.json": '{"dominoes":[[1,',
    "odd.json": '{"dominoes":[[1,2]],"regions":[{"indices":[[0,0]],"type":"empty"}]}',
    "empty.pips": "",
    "binary.pips": "--\0",
  };
  await visit(page, `${square}\n1-2@r1c1-r1c2\n`);
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const messageFor = (name: string) => pips(["count", name], outputDir).stderr.replace(/^pips: /, "");
  for (const [name, text] of Object.entries(badFiles)) {
    writeFileSync(join(outputDir, name), text);
    await chooseFile(page, name, text);
    await expect(page.locator("#toast-text")).toHaveText(messageFor(name));
  }
  await page.goto(`#pips=${encodeURIComponent(badFiles["rule.pips"])}`);
  await expect(page.locator("#toast-text")).toHaveText(messageFor("rule.pips").replace("rule.pips", "link"));
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await expect.poll(() => linked(page)).toBe(`${square}\n1-2@r1c1-r1c2\n`);
});

test("text from a file or link stays text", async ({ page }) => {
  const markup = "<u>x</u>";
  const draft = JSON.stringify({
    dominoes: [[1, 1]],
    regions: [
      {
        indices: [
          [0, 0],
          [0, 1],
        ],
        type: "odd",
        name: markup,
      },
    ],
  });
  await page.goto(`#${new URLSearchParams({ mode: "enter", title: markup, draft })}`);
  await expect(page.locator("#title")).toHaveText(markup);
  await expect(page.locator("#status")).toContainText(markup);
  await expect(page.locator("#enter-board .badge title")).toContainText(markup);
  await chooseFile(page, `${markup}.json`, `{"dominoes":[["${markup}",1]]}`);
  await expect(page.locator("#toast-text")).toContainText(`${markup}.json`);
  await expect(page.locator("u")).toHaveCount(0);
});

/** The real puzzles if PIPS_CORPUS names them, and otherwise generated ones with many solutions. */
function puzzleFolder(): string {
  if (process.env.PIPS_CORPUS) return join(process.env.PIPS_CORPUS, "nyt");
  for (let seed = 0; seed < 40; ++seed) {
    const file = test.info().outputPath(`${seed}.json`);
    pips(["generate", "--loose", "--dominoes", String(4 + (seed % 12)), "--seed", String(seed), "-o", file]);
  }
  return test.info().outputDir;
}

test("every count is the command line's", async ({ page }) => {
  const folder = puzzleFolder();
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort();
  await visit(page, square);
  const files = await callEngine(
    page,
    "read",
    names.map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") })),
  );
  const counts = await callEngine(
    page,
    "count",
    files.flatMap((file) => file.puzzles),
  );
  const expected = pipsJson<{ count: string }>(["count", folder]);
  expect(expected.length).toBeGreaterThanOrEqual(40);
  expect(counts.map(({ count }) => count)).toEqual(expected.map(({ count }) => count));
});

test("the whole page is under 600 KB compressed", () => {
  expect(compressedSize()).toBeLessThan(600_000);
});
