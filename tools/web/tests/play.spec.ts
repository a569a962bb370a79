import { expect } from "@playwright/test";
import { cellAt, drag, expectPlaced, linked, middleOf, phone, press, square, swipe, test, type, visit } from "./page";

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
  await visit(page, square);
  await page.getByRole("button", { name: "Domino 1-2" }).focus();
  await type(page, "Enter r Enter");
  await expectPlaced(page, "1-2 on r1c1-r2c1");
  await type(page, "Delete");
  await expectPlaced(page);
  await type(page, "Enter Enter Enter");
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await type(page, "ArrowDown");
  await expect(page.locator("#spoken")).toHaveText("r2c1. Region C must total 3");
  await type(page, "Enter Enter Enter");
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

test("a solution does not pass for the player's board, and has ways back", async ({ page }) => {
  const tile = page.locator("#play-board .tile").first();
  await visit(page, `${square}\n12@r1c1-r1c2\n`);
  const own = await tile.evaluate((element) => getComputedStyle(element).fill);
  for (const goBack of [() => press(page, "Back to my board"), () => type(page, "Escape")]) {
    await press(page, "Solution");
    await expect(tile).not.toHaveCSS("fill", own);
    await page.mouse.click(...(await cellAt(page, 0, 0)));
    await goBack();
    await expectPlaced(page, "1-2 on r1c1-r1c2");
  }
});

test("a fault goes with its cause", async ({ page }) => {
  await visit(page, `${square}\n21@r1c1-r1c2\n`);
  await press(page, "Odds");
  await expect(page.locator("#advice")).toContainText("no way to finish");
  await press(page, "Take back 1-2");
  await press(page, "Odds");
  await expect(page.locator("#advice")).toContainText("over 1 way");
  await expect(page.getByText("no way to finish")).toBeHidden();
});

test("keys act on what has the focus, and the focus is never lost", async ({ page }) => {
  await visit(page, `${square}\n12@r1c1-r1c2\n`);
  await page.mouse.move(...(await cellAt(page, 0, 0)));
  await page.getByRole("button", { name: "Domino 3-4" }).focus();
  await type(page, "r");
  await expect(page.getByRole("button", { name: "Domino 3-4" })).toHaveCSS("--turn", "1");
  await type(page, "Escape");
  await page.locator("#play-board").focus();
  await type(page, "Enter ArrowDown Escape");
  await expectPlaced(page, "1-2 on r1c1-r1c2");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  // What is drawn later lies on top.
  await expect(page.locator("#play-board g:has(> .cursor) ~ .badge")).toHaveCount(3);

  await type(page, "ArrowUp r");
  await press(page, "Am I still right?");
  await page.getByRole("button", { name: "Take it back" }).press("Enter");
  await expectPlaced(page);
  await expect(page.getByRole("button", { name: "Hint" })).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("taps and quick drags place, turn and lift", async ({ page }) => {
    await visit(page, square);
    await page.getByRole("button", { name: "Domino 1-2" }).tap();
    await page.getByRole("button", { name: "Domino 1-2" }).tap();
    await page.touchscreen.tap(...(await cellAt(page, 0, 0)));
    await expectPlaced(page, "1-2 on r1c1-r2c1");
    await page.getByRole("button", { name: "Take back 1-2" }).tap();
    await expectPlaced(page);

    const cell = await cellAt(page, 1, 1);
    await swipe(page, await middleOf(page.locator("#play-tray .half").last()), cell);
    await page.touchscreen.tap(...cell);
    await expectPlaced(page, "3-4 on r2c2-r1c2");
  });

  test("a wrong last domino moves nothing, so the next tap turns it", async ({ page }) => {
    await visit(page, `${square}\n12@r1c1-r1c2\n`);
    const cell = await cellAt(page, 1, 0);
    await page.getByRole("button", { name: "Domino 3-4" }).tap();
    await page.touchscreen.tap(...(await cellAt(page, 1, 1)));
    await page.touchscreen.tap(...cell);
    await expect(page.getByRole("button", { name: "Take it back" })).toBeVisible();
    expect(await cellAt(page, 1, 0)).toEqual(cell);
    await page.touchscreen.tap(...cell);
    await expect(page.locator("#advice")).toContainText("Solved!");
  });
});
