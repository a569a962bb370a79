import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { pips, root } from "../scripts/browser";
import { layoutFaults } from "./layout";
import { hand, linked, phone, press, square, test, textOf, visit } from "./page";

const inPlay = "docs/examples/screenshot.png";
const bytesOf = (path: string): Buffer => readFileSync(join(root, path));
const sample = (name: string): string => `tests/screenshots/${name}`;

async function expectPuzzle(page: Page, name: string): Promise<void> {
  const byHeart = (text: string | null) => text?.replace(/^#.*\n/, "");
  await expect.poll(() => byHeart(linked(page))).toBe(byHeart(pips(["convert", name, "--to", "pips"]).stdout));
}

test.use(phone);

test("a screenshot is one press from a hint, and is read as the command line reads it", async ({ page }) => {
  await visit(page, square);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Read a screenshot")]);
  await chooser.setFiles(join(root, inPlay));
  await expect(page.locator("#picture")).toBeVisible();
  await expectPuzzle(page, inPlay);
  await expect(page.locator("#play-board .domino")).not.toHaveCount(0);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await press(page, "Hint");
  await expect(page.locator("#advice")).toHaveClass(/hint/);

  await hand(page, "paste", bytesOf(sample("dark.png")), "image.png");
  await expectPuzzle(page, sample("dark.png"));
});

test("a doubt is marked, outlasts a reload, and is one tap from settled", async ({ page }) => {
  await visit(page, square);
  await hand(page, "drop", bytesOf(sample("smudged.png")), "smudged.png");
  await expect(page.locator("#picture .doubted")).toHaveCount(1);
  await expect(page.locator("#enter-board .doubted")).not.toHaveCount(0);
  const asRead = linked(page);
  await page.locator(".queries button").nth(1).tap();
  await expect(page.locator(".doubted")).toHaveCount(0);
  expect(linked(page)).not.toBe(asRead);
  await press(page, "Undo");
  await page.reload();
  await press(page, "Play");
  await expect(page.locator("#advice")).toContainText("1 thing in doubt");
  await press(page, "Check");
  await page.locator(".queries button").first().tap();
  await expect(page.locator(".doubted")).toHaveCount(0);
  expect(linked(page)).toBe(asRead);
});

test("a board without its tray waits in Enter for the dominoes", async ({ page }) => {
  await visit(page, square);
  await hand(page, "paste", bytesOf(sample("no-tray.png")), "image.png");
  await expect(page.locator("#notice")).toContainText("The tray is not in the picture");
  await expect(page.locator("#domino-keys")).toBeVisible();
  await page.locator("#dominoes").fill(
    JSON.parse(textOf(sample("no-tray.json")))
      .dominoes.map((halves: number[]) => halves.join(""))
      .join(" "),
  );
  await expect(page.locator("#status")).toHaveText(/^\d+ solutions?$/);
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeVisible();
});

test("a picture that is not the game, is broken or is huge is refused, and changes nothing", async ({ page }) => {
  const icon = bytesOf("tools/web/src/static/icon-512.png");
  const huge = Buffer.from(icon);
  for (const side of [16, 20]) huge.writeUInt32BE(17_000, side);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  await visit(page, square);
  for (const [bytes, message] of [
    [icon, /^a.png: no Pips board/],
    [Buffer.from("not a picture"), /cannot decode/],
    [huge, /17000 by 17000/],
  ] as const) {
    await hand(page, "paste", bytes, "a.png");
    await expect(page.locator("#notice")).toHaveText(message);
  }
  expect(linked(page)).toBe(square);
});
