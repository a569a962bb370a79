import { expect, type Page } from "@playwright/test";
import { pips } from "../scripts/browser";
import { layoutFaults } from "./layout";
import { cellAt, phone, press, tall, test, textOf, type, visit } from "./page";

const expectLegible = (page: Page) => expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);

/** Presses a button that only a small screen has. */
async function reveal(page: Page, name: string | RegExp): Promise<void> {
  const button = page.getByRole("button", { name });
  if (await button.isVisible()) await button.click();
}

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [568, 320],
  [1280, 800],
] as const) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ ...(width < 800 && phone), viewport: { width, height } });

    test("Play fits, and stays still", async ({ page }) => {
      await visit(page, tall);
      const places = async () => [
        await cellAt(page, 9, 6),
        (await page.locator("#play-tray").boundingBox())?.y,
        (await page.locator("#hint").boundingBox())?.y,
      ];
      const atFirst = await places();
      for (const name of ["Hint", "Why?", "Am I still right?", "Odds", "Families"]) {
        if (name === "Odds" || name === "Families") await reveal(page, "Spoilers");
        await press(page, name);
        await expect(page.locator("#advice")).toHaveClass(/hint|good|odds|spoiler/);
        await expect(page.locator("#advice p").first()).toBeInViewport();
        await expectLegible(page);
        expect(await places()).toEqual(atFirst);
      }
      for (const name of ["New", "Share"]) {
        await press(page, name);
        await expectLegible(page);
        await press(page, "Close");
      }
    });

    test("Enter fits, and stays still", async ({ page }) => {
      await visit(page, tall, "enter");
      const cell = await cellAt(page, 0, 0);
      await page.mouse.click(...cell);
      await type(page, "1 0");
      await expect(page.locator("#status")).toContainText("No solution");
      await expectLegible(page);
      await reveal(page, /^Dominoes/);
      await expectLegible(page);
      await reveal(page, "More");
      await expect(page.locator("#finding p")).toHaveText(await page.locator("#status").innerText());
      await expect(page.locator("#finding p")).toBeInViewport({ ratio: width > 320 ? 0.99 : 0.7 });
      await expectLegible(page);
      expect(await cellAt(page, 0, 0)).toEqual(cell);
    });

    test("Inspect is legible, and a reason is in sight", async ({ page }) => {
      await visit(page, tall, "inspect");
      await expect(page.locator("#findings")).toHaveAttribute("aria-busy", "false");
      for (const fate of [page.locator("#fates button").first(), page.locator("#fates button").last()]) {
        await fate.click();
        await expect(page.locator("#why-text")).toContainText(await fate.innerText());
        await expect(page.locator("#why-text")).toBeInViewport({ ratio: 0.99 });
      }
      await expectLegible(page);
    });

    test("the command line's pages are legible", async ({ page }) => {
      for (const words of [
        ["report", "-o"],
        ["bench", "--repeat", "1", "--backend", "auto,mccw,bitset", "-o"],
      ]) {
        const file = test.info().outputPath(`${words[0]}.html`);
        pips([...words, file, "tools/web/tests/tall.pips"]);
        await page.setContent(textOf(file));
        await expectLegible(page);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("new advice starts at its top", async ({ page }) => {
    await visit(page, "------\n\n12 34 56\n");
    await press(page, "Spoilers");
    await press(page, "Odds");
    await page.locator("#advice li").last().scrollIntoViewIfNeeded();
    await expect(page.locator("#advice .headline")).not.toBeInViewport();
    await press(page, "Hint");
    await expect(page.locator("#advice.hint p").first()).toBeInViewport({ ratio: 0.99 });
  });
});
