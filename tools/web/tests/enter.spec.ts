import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { pips } from "../scripts/browser";
import { cellAt, drag, linked, phone, press, square, swipe, test, type, visit } from "./page";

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
  await press(page, "Change 3-4");
  await press(page.locator("#domino-keys"), "backspace");
  await press(page, "Play");
  await expect(page.locator("#unfinished")).toBeVisible();
  await page.getByRole("button", { name: "Finish entering it" }).press("Enter");
  await expect(page.locator("#enter-board")).toBeFocused();
  await press(page, "Play");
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

test("each number that is keyed is one step, and the field agrees with the board", async ({ page }) => {
  const expectRule = async (rule: string) => {
    await expect(page.locator("#rule")).toHaveValue(rule);
    await expect(page.locator("#enter-board .badge > g > text")).toHaveText(rule);
  };
  await page.clock.setFixedTime(0);
  await visit(page, "AAA-\n\nA 5\n\n66 60\n", "enter");
  await page.mouse.click(...(await cellAt(page, 0, 0)));
  for (const [keys, rule] of [
    ["1 6", "16"],
    ["Backspace 8", "18"],
    ["Control+z", "16"],
    ["Control+z", "5"],
    ["Control+y Control+y", "18"],
    ["1 1 1 2", "12"],
    ["Control+z", "11"],
    ["<", "<11"],
    ["4", "<4"],
    ["<", "4"],
    ["= >", ">0"],
    ["= 7", "7"],
  ] as const) {
    await type(page, keys);
    await expectRule(rule);
  }
  // After a pause, a digit goes on only to a total that the region could have.
  await page.clock.setFixedTime(5000);
  await type(page, "1");
  await page.clock.setFixedTime(10_000);
  await type(page, "3");
  await expectRule("13");
  await page.getByLabel("Other rules").selectOption("product");
  await type(page, "2 1 6");
  await expect(page.locator("#rule")).toHaveValue("product 216");
  await expect(page.locator("#status")).toHaveText("1 solution");
});

test("a rule that cannot be read is refused, and the field goes back to the board's", async ({ page }) => {
  await visit(page, square, "enter");
  await page.mouse.click(...(await cellAt(page, 1, 0)));
  await page.locator("#rule").fill("<");
  await page.locator("#rule").blur();
  await expect(page.locator("#notice")).toContainText("is not a rule");
  await expect(page.locator("#rule")).toHaveValue("3");
});

test("half a keyed domino does not survive New", async ({ page }) => {
  await visit(page, square, "enter");
  await press(page.locator("#domino-keys"), "5");
  await press(page, "New");
  await press(page, "Paint a board");
  for (const half of "1234") await press(page.locator("#domino-keys"), half);
  await expect(page.locator("#dominoes")).toHaveValue("1-2 3-4");
});

test("typed dominoes that cannot be read stay in the field, with the reason", async ({ page }) => {
  await visit(page, square, "enter");
  const field = page.locator("#dominoes");
  await field.clear();
  await field.pressSequentially("12 34 5 66 11 22");
  await expect(page.locator("#domino-fault")).toBeHidden();
  await field.blur();
  await page.mouse.click(...(await cellAt(page, 3, 3)));
  await expect(page.locator("#domino-fault")).toContainText("'5");
  await expect(field).toHaveValue("12 34 5 66 11 22");
  await field.fill("12 34 55 66 11 22");
  await expect(page.locator("#domino-fault")).toBeHidden();
  await expect(page.locator("#enter-tray svg")).toHaveCount(6);
});

test("an edit leaves the dominoes that it does not touch where they lie", async ({ page }) => {
  await visit(page, `${square}\n12@r1c1-r1c2 34@r2c1-r2c2\n`, "enter");
  await page.mouse.click(...(await cellAt(page, 0, 0)));
  await type(page, "5");
  await press(page, "Change 1-2");
  await type(page, "5 2");
  await expect.poll(() => linked(page)).toContain("5-2@r1c1-r1c2");
  await press(page, "Erase");
  await page.mouse.click(...(await cellAt(page, 0, 0)));
  await expect(page.locator("#enter-board .domino > title")).toHaveText(["3-4 on r2c1-r2c2"]);
});

test("the focus stays in the tray when a domino is removed", async ({ page }) => {
  await visit(page, square, "enter");
  await page.getByRole("button", { name: "Change 1-2" }).focus();
  await type(page, "Delete");
  await expect(page.getByRole("button", { name: "Change 3-4" })).toBeFocused();
  await type(page, "Delete");
  await expect(page.getByRole("button", { name: "Add a domino" })).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a quick stroke paints a region, and the next tap counts", async ({ page }) => {
    await visit(page, square, "enter");
    await swipe(page, await cellAt(page, 0, 3), await cellAt(page, 5, 3));
    await page.locator("#rule-keys").getByRole("button", { name: "9" }).tap();
    await expect(page.locator("#rule")).toHaveValue("9");
    await expect(page.locator("#enter-board .cell")).toHaveCount(10);
  });

  test("the first Undo after typing dominoes holds", async ({ page }) => {
    await visit(page, square, "enter");
    await page.getByRole("button", { name: "Dominoes 2/2" }).tap();
    await page.locator("#dominoes").tap();
    await page.keyboard.type(" 56 66");
    await expect(page.locator("#enter-tray svg")).toHaveCount(4);
    await page.getByRole("button", { name: "Undo" }).tap();
    await page.locator("#dominoes").blur();
    await expect(page.locator("#dominoes")).toHaveValue("1-2 3-4");
    await expect(page.locator("#enter-tray svg")).toHaveCount(2);
  });
});
