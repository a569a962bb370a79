import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { pips } from "../scripts/browser";
import { cellAt, drag, linked, press, square, test, visit } from "./page";

test("a puzzle is entered by clicking, and survives a reload half way", async ({ page }) => {
  const key = async (pad: string, ...names: string[]) => {
    for (const name of names) await press(page.locator(pad), name);
  };
  await page.goto("");
  await press(page, "New");
  await press(page, "Paint a board");
  await drag(page, await cellAt(page, 0, 0), await cellAt(page, 0, 2));
  await key("#rule-keys", "1", "7");
  await page.mouse.click(...(await cellAt(page, 1, 0)));
  await key("#rule-keys", "less", "2");
  await press(page, "Free");
  await drag(page, await cellAt(page, 1, 1), await cellAt(page, 1, 2));
  await key("#domino-keys", "6", "6", "5", "2");
  await expect(page.locator("#status")).toHaveText("The board has 6 cells, but the tray's 2 dominoes would cover 4");

  await expect.poll(() => linked(page, "draft")).toContain("[5,2]");
  await page.reload();
  await key("#domino-keys", "0", "3");
  await expect(page.locator("#status")).toHaveText("1 solution");
  await expect.poll(() => linked(page)).toBe("AAA\nB--\n\nA 17\nB <2\n\n66 52 03\n");
});

test("the count follows each edit, undo and redo", async ({ page }) => {
  const status = page.locator("#status");
  await visit(page, square, "enter");
  await page.mouse.click(...(await cellAt(page, 1, 0)));
  await expect(page.locator("#rule")).toHaveValue("3");
  await page.keyboard.type("15");
  await expect(status).toHaveText(/^No solution: .*region C total 15$/);
  await expect(page.locator(".blamed")).toHaveCount(1);
  await press(page, "Undo");
  await expect(status).toHaveText("1 solution");
  await expect(page.locator("#rule")).toHaveValue("3");
  await press(page, "Free");
  await page.mouse.click(...(await cellAt(page, 1, 0)));
  await expect(status).toHaveText("2 solutions");
  await page.keyboard.press("Control+z");
  await expect(status).toHaveText("1 solution");
  await page.keyboard.press("Control+Shift+z");
  await expect(status).toHaveText("2 solutions");
});

test("a puzzle is entered by keyboard, with a region in two parts", async ({ page }) => {
  await page.goto("#mode=enter&draft={%22dominoes%22:[],%22regions%22:[]}");
  await cellAt(page, 0, 0);
  await page.locator("#enter-board").focus();
  for (const key of "Space Shift+ArrowRight ArrowRight Space > 4 ArrowLeft Space ArrowRight ArrowRight Shift+Space".split(
    " ",
  ))
    await page.keyboard.press(key);
  await page.locator("#dominoes").fill("11 5-1");
  await expect.poll(() => linked(page)).toBe("AABA\n\nA =\nB >4\n\n11 51\n");
  await expect(page.locator("#status")).toHaveText("1 solution");
});

test("a puzzle that is not whole cannot be played", async ({ page }) => {
  await visit(page, square, "enter");
  await press(page, "Remove 3-4");
  await press(page, "Play");
  await expect(page.locator("#unfinished")).toBeVisible();
  await press(page, "Undo");
  await expect(page.locator("#play-tray .piece")).toHaveCount(2);
});

test("a generated puzzle is the command line's for that seed", async ({ page }) => {
  await visit(page, square);
  await press(page, "New");
  await press(page, "Hard");
  await expect(page.locator("#title")).toHaveText(/^Hard puzzle \d+$/);
  await expect(page.locator("#status")).toHaveText("1 solution");
  const seed = (await page.locator("#title").innerText()).replace(/\D/g, "");
  const file = test.info().outputPath("generated.pips");
  pips(["generate", "--dominoes", "13", "--grade", "hard", "--seed", seed, "-o", file]);
  await expect.poll(() => linked(page)).toBe(readFileSync(file, "utf8").replace(/^#.*\n/, ""));
});
