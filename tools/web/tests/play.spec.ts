import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { root } from "../scripts/browser";
import { cellAt, chooseFile, drag, expectPlaced, linked, middleOf, press, square, swipe, test, visit } from "./page";

test("hints lead from the empty board to the end", async ({ page }) => {
  await visit(page, square);
  await chooseFile(page, "daily.json", readFileSync(`${root}/docs/examples/daily.json`, "utf8"));
  await page.getByLabel("Level").selectOption({ label: "Medium" });
  for (let placed = 0; placed < 6; ++placed) {
    await expect(page.locator("#play-tray .piece:not(.gone)")).toHaveCount(6 - placed);
    await press(page, "Hint");
    await expect(page.locator("#advice li")).toHaveCount(1);
    await expect(page.locator("#play-board .mark")).not.toHaveCount(0);
    await expect(page.locator("#play-board .label")).toHaveCount(0);
    for (const offer of ["Why there?", "Show a value", "Show the domino", "Place it"]) await press(page, offer);
  }
  await expect(page.locator("#advice")).toContainText("Solved!");
});

test("the mouse places, turns and lifts, and a link restores the position", async ({ page, context }) => {
  await visit(page, square);
  await drag(page, await middleOf(page.locator("#play-tray .half").first()), await cellAt(page, 0, 0));
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await press(page, "Am I still right?");
  await expect(page.locator("#advice")).toContainText("So far, so good");
  for (const turned of ["r1c2-r1c1", "r1c1-r2c1"]) {
    await page.mouse.click(...(await cellAt(page, 0, 0)));
    await expectPlaced(page, `1-2 on ${turned}`);
  }

  await expect.poll(() => linked(page)).toContain("1-2@r1c1-r2c1");
  const friend = await context.newPage();
  await friend.goto(page.url());
  await expectPlaced(friend, "1-2 on r1c1-r2c1");
  await press(friend, "Am I still right?");
  await expect(friend.locator("#advice")).toContainText("Take back 1-2 on r1c1-r2c1");
  await press(friend, "Take it back");
  await expectPlaced(friend);
  await friend.close();

  await drag(page, await cellAt(page, 0, 0), [5, 300]);
  await expectPlaced(page);
});

test("the keyboard alone plays a puzzle", async ({ page }) => {
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await visit(page, square);
  await page.getByRole("button", { name: "Domino 1-2" }).focus();
  await type("Enter r Enter");
  await expectPlaced(page, "1-2 on r1c1-r2c1");
  await type("Delete");
  await expectPlaced(page);
  await type("Enter Enter Enter");
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await type("ArrowDown");
  await expect(page.locator("#spoken")).toHaveText("r2c1. Region C must total 3");
  await type("Enter Enter Enter");
  await expect(page.locator("#advice")).toContainText("Solved!");
});

test("spoilers show on request, and leave the position alone", async ({ page }) => {
  await visit(page, "A-\n--\n\nA <3\n\n12 34\n");
  await expect(page.locator("#status")).toHaveText("8 solutions");
  await expectPlaced(page);
  await press(page, "Odds");
  await expect(page.locator("#advice li").first()).toHaveText("r1c11 50%2 50%");
  await press(page, "Families");
  await press(page, "Next");
  await expect(page.locator("#advice")).toContainText("Family 2 of 2It has 4 solutions");
  await press(page, "Solution");
  await expect(page.locator("#advice")).toContainText("A solution");
  await expect(page.locator("#play-board .domino")).toHaveCount(2);
  await press(page, "Solution");
  await expectPlaced(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("taps and drags place, turn and lift", async ({ page }) => {
    await visit(page, square);
    await page.getByRole("button", { name: "Domino 1-2" }).tap();
    await page.getByRole("button", { name: "Domino 1-2" }).tap();
    await page.touchscreen.tap(...(await cellAt(page, 0, 0)));
    await expectPlaced(page, "1-2 on r1c1-r2c1");
    await page.getByRole("button", { name: "Take back 1-2" }).tap();
    await expectPlaced(page);

    await swipe(page, await middleOf(page.locator("#play-tray .half").last()), await cellAt(page, 1, 1));
    await expectPlaced(page, "3-4 on r2c1-r2c2");
  });

  test("a finger paints a region", async ({ page }) => {
    await visit(page, square, "enter");
    await swipe(page, await cellAt(page, 0, 2), await cellAt(page, 1, 2));
    await page.locator("#rule-keys").getByRole("button", { name: "9" }).tap();
    await page.locator("#dominoes").fill("12 34 45");
    await expect.poll(() => linked(page)).toBe("ABD\nC-D\n\nA 1\nB 2\nC 3\nD 9\n\n12 34 45\n");
  });

  test("no mode is wider than the screen", async ({ page }) => {
    await page.goto("");
    for (const [mode, last] of [
      ["Enter", "#enter-tray svg"],
      ["Play", "#play-tray svg"],
      ["Inspect", "#fates button"],
    ] as const) {
      await press(page, mode);
      await expect(page.locator(last).first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
