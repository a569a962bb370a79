import { expect, type Page } from "@playwright/test";
import { callEngine } from "../scripts/browser";
import { daily, hand, press, square, tall, test, visit } from "./page";

/** The first hint for the one proves a value on the way, and for the other tries a case. */
const withValues = "A-BCC\nADDCC\nEEFG.\n\nA =\nB <5\nC =\nD <4\nE 8\nF 2\nG 1\n\n31 12 44 34 22 52 42\n";
const withCase = "..A..\n..A..\n..A..\n..B..\nCBBDE\nCFFD-\n\nA =\nB 11\nC <6\nD =\nE 6\nF 9\n\n10 05 65 53 33 43 55\n";

/** Presses the main button, and waits for what it brings. Returns what the button then offers. */
async function goOn(page: Page): Promise<string> {
  await page.locator("#hint").click();
  await expect(page.locator("#advice")).toHaveClass(/hint/);
  return page.locator("#hint").innerText();
}

test("hints lead from the empty board to the end", async ({ page }) => {
  await visit(page, square);
  await hand(page, "drop", daily, "daily.json");
  await page.getByLabel("Level").selectOption({ label: "Easy" });
  while ((await page.locator("#play-tray .piece:not(.gone)").count()) > 0) {
    await goOn(page);
    await expect(page.locator("#play-board .mark")).not.toHaveCount(0);
    await expect(page.locator("#play-board .ghost")).toHaveCount(0);
    while ((await goOn(page)) !== "Place it");
    await expect(page.locator("#play-board .ghost")).toHaveCount(1);
    await press(page, "Place it");
  }
  await expect(page.locator("#advice")).toContainText("Solved!");
});

test("each press gives one argument, and a case is played out with ghosts", async ({ page }) => {
  await visit(page, withCase);
  const [file] = await callEngine(page, "read", [{ text: withCase, format: "pips" }]);
  const [hint] = await callEngine(
    page,
    "hint",
    file?.puzzles.map(({ puzzle }) => ({ puzzle, steps: 4, known: [] })) ?? [],
  );
  const proof = hint?.arguments ?? [];
  expect(proof.some(({ ghosts }) => ghosts?.length)).toBe(true);
  await goOn(page);
  for (const { text, ghosts = [] } of proof) {
    await goOn(page);
    await expect(page.locator("#advice p")).toHaveText(text);
    await expect(page.locator("#play-board .ghost")).toHaveCount(ghosts.length);
    await expect(page.locator("#play-tray .lent")).toHaveCount(ghosts.length);
  }
  await press(page, "Previous");
  await expect(page.locator("#advice p")).toHaveText(proof.at(-2)?.text ?? "");
  await expect(page.locator("#play-board .domino")).toHaveCount(0);
});

test("a pencil mark stays, and the next hint builds on it", async ({ page }) => {
  const pencil = page.locator(".pencil");
  await visit(page, withValues);
  while ((await pencil.count()) === 0) await goOn(page);
  const [said, marks] = [await page.locator("#advice p").innerText(), await pencil.allTextContents()];
  await page.reload();
  await expect(pencil).toHaveText(marks);
  while ((await goOn(page)) !== "Place it") await expect(page.locator("#advice p")).not.toHaveText(said);
  await press(page, "Clear the board");
  await expect(pencil).toHaveCount(0);
});

test("a pencil mark goes when what it rests on does", async ({ page }) => {
  const pencil = page.locator(".pencil");
  await visit(page, tall);
  while ((await goOn(page)) !== "Place it");
  await press(page, "Place it");
  const before = await pencil.allTextContents();
  while (String(await pencil.allTextContents()) === String(before)) await page.locator("#hint").click();
  const after = await pencil.allTextContents();
  await page.locator(".piece.gone").last().click();
  await expect(pencil).not.toHaveText(after);
  await press(page, "Undo");
  await expect(pencil).toHaveText(after);
  await press(page, "Enter");
  await page.locator("#dominoes").fill((await page.locator("#dominoes").inputValue()).replace("1-1", "1-2"));
  await press(page, "Play");
  await expect(pencil).toHaveCount(0);
});

test("a mistake's long reason waits until it is asked for", async ({ page }) => {
  await visit(page, `${withCase}\n5-5@r1c3-r2c3\n`);
  await press(page, "Hint");
  await expect(page.locator("#advice")).toHaveClass(/bad/);
  await expect(page.locator(".ghost, .pencil")).toHaveCount(0);
  await press(page, "Why?");
  await press(page, "Go on");
  await expect(page.locator("#advice p")).toHaveCount(1);
  await expect(page.locator("#play-board .mark")).not.toHaveCount(0);
  await press(page, "Take it back");
  await expect(page.locator("#play-board :is(.ghost, .domino, .pencil)")).toHaveCount(0);
});
