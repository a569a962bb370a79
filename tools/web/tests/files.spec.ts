import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { callEngine, compressedSize, pips, pipsJson } from "../scripts/browser";
import { cellAt, chooseFile, daily, expectPlaced, hand, linked, press, square, test, visit } from "./page";

test("a file opens when it is chosen, dropped or pasted, and saves as it came", async ({ page }) => {
  await visit(page, square);
  await chooseFile(page, "Für Zoë.PIPS", "\ufeff--\r\n\r\n56\r\n");
  await expect(page.locator("#title")).toHaveText("Für Zoë");
  await expect(page.locator("#status")).toHaveText("2 solutions");

  const json = '{"dominoes":[[3,3]],"regions":[{"indices":[[0,0],[0,1]],"type":"less","target":999999999999999999}]}\n';
  await hand(page, "drop", json, "dropped.json");
  await expect(page.locator("#title")).toHaveText("dropped");
  await press(page, "Share");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save .json")]);
  expect(readFileSync(await saved.path(), "utf8")).toBe(json);

  await hand(page, "paste", `${square}\n21@r1c2-r1c1\n`);
  await expectPlaced(page, "1-2 on r1c1-r1c2");
});

test("text and links open when pasted or dropped, over the New dialog too", async ({ page }) => {
  await visit(page, square);
  await press(page, "New");
  await hand(page, "paste", "--\n\n56\n");
  await expect(page.locator("#status")).toHaveText("2 solutions");
  await expect(page.locator("dialog")).toBeHidden();
  await hand(page, "drop", "# pips=a comment\n--\n\n55\n");
  await expect(page.locator("#status")).toHaveText("1 solution");
  await hand(
    page,
    "paste",
    ` https://example.org/pips/#${new URLSearchParams({ title: "From a friend", pips: square })}\n`,
  );
  await expect(page.locator("#title")).toHaveText("From a friend");
});

test("the first release's links open whole", async ({ page }) => {
  await page.goto(
    "#mode=inspect&title=Old+one&passes=zero%2Cmatching&pips=AB%0AC-%0A%0AA+1%0AB+2%0AC+3%0A%0A12+34%0A%0A1-2%40r1c1-r1c2%0A",
  );
  await expect(page.locator("#title")).toHaveText("Old one");
  await expect(page.locator("#pass-list")).toHaveValue("zero,matching");
  await press(page, "Play");
  await expectPlaced(page, "1-2 on r1c1-r1c2");
});

test("Copy works where the page has no clipboard, as on plain HTTP", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await visit(page, square);
  await press(page, "Share");
  await press(page, "Copy");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await press(page, "Close");
  await press(page, "New");
  await page.getByLabel("Puzzle text").press("Control+v");
  await expect(page.getByLabel("Puzzle text")).toHaveValue(page.url());
});

test("each level keeps its position, through a reload and a later visit", async ({ page }) => {
  const choose = (label: string) => page.getByLabel("Level").selectOption({ label });
  const placed = page.locator("#play-board .domino");
  await visit(page, square);
  await hand(page, "drop", daily, "daily.json");
  await choose("Medium");
  await press(page, "Solution");
  await press(page, "Keep it");
  await choose("Hard");
  await expect(placed).toHaveCount(0);
  await choose("Medium");
  await expect(placed).toHaveCount(6);

  await page.locator("#play-tray .piece").first().click();
  await page.reload();
  await expect(placed).toHaveCount(5);
  await choose("Easy");
  await page.goto("about:blank");
  await page.goto("");
  await choose("Medium");
  await expect(placed).toHaveCount(5);
});

test("Undo brings back a day with its own levels", async ({ page }) => {
  const day = (half: number) => {
    const level = {
      dominoes: [[half, 0]],
      regions: [
        {
          indices: [
            [0, 0],
            [0, 1],
          ],
          type: "empty",
        },
      ],
    };
    return JSON.stringify({ easy: level, hard: level });
  };
  await visit(page, square);
  await hand(page, "paste", day(1));
  await hand(page, "paste", day(2));
  await press(page, "Undo");
  await page.getByLabel("Level").selectOption({ label: "Hard" });
  await expect(page.getByRole("button", { name: "Domino 1-0" })).toBeVisible();
});

test("a recent puzzle opens as it was left", async ({ page }) => {
  await visit(page, square);
  await press(page, "Domino 1-2");
  await page.mouse.click(...(await cellAt(page, 0, 0)));
  await hand(page, "paste", "--\n\n56\n");
  await page.reload();
  await press(page, "New");
  await press(page, "Shared puzzle 1 of 2 placed");
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await press(page, "New");
  await press(page, "Forget them");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Pasted");
});

test("what the device kept in version 1 opens whole", async ({ page }) => {
  const kept =
    '[{"id":"k3","name":"Kept","level":1,"levels":[{"name":"easy","puzzle":{"dominoes":[],"regions":[],"placed":[]}},{"name":"hard","puzzle":{"dominoes":[[1,2],[3,4]],"regions":[{"indices":[[0,0],[0,1],[0,2],[0,3]],"type":"sum","target":"10"}],"placed":[[[0,0],[0,1]],null]},"pencilled":[{"mark":{"type":"values","cell":[0,2],"values":[3,4]},"given":[[[0,0],[0,1]],null]}]}]}]';
  await page.addInitScript((text) => localStorage.setItem("pips.recent.1", text), kept);
  await page.goto("");
  await expect(page.getByLabel("Level")).toHaveValue("1");
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await expect(page.locator(".pencil")).toHaveText(/^3\s4$/);
});

test("the page works where nothing may be stored", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "localStorage"));
  await visit(page, `${square}\n12@r1c1-r1c2\n`);
  await page.reload();
  await expectPlaced(page, "1-2 on r1c1-r1c2");
});

test("a bad file or link gets the command line's message, and changes nothing", async ({ page }) => {
  const badFiles = {
    "rule.pips": "AB\n\nA 3\nB <\n\n12\n",
    "cut.json": '{"dominoes":[[1,',
    "target.json": '{"dominoes":[[1,2]],"regions":[{"indices":[[0,0],[0,1]],"type":"sum"}]}',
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
    await expect(page.locator("#notice")).toHaveText(messageFor(name));
  }
  await press(page, "Close");
  await page.goto(`#pips=${encodeURIComponent(badFiles["rule.pips"])}`);
  await expect(page.locator("#notice")).toHaveText(messageFor("rule.pips").replace("rule.pips", "link"));
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await expect.poll(() => linked(page)).toBe(`${square}\n1-2@r1c1-r1c2\n`);
  await press(page, "Clear the board");
  await expect(page.locator("#notice")).toBeHidden();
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
  await expect(page.locator("#notice")).toContainText(`${markup}.json`);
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

test("the whole page is under 700 KB compressed", () => {
  expect(compressedSize()).toBeLessThan(700_000);
});
