import { writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { pipsJson } from "../scripts/browser";
import { layoutFaults } from "./layout";
import { cellAt, drag, linked, phone, press, test, visit } from "./page";

function nativeCount(page: Page): string | undefined {
  const file = test.info().outputPath("linked.pips");
  writeFileSync(file, linked(page) ?? "");
  return pipsJson<{ count: string }>(["count", file])[0]?.count;
}

test.use(phone);

test("a draft with open parts is finished, finished again, and got back", async ({ page }) => {
  await visit(page, "--\n\n12\n", "enter");
  await press(page, "New");
  await press(page, "Paint a board");
  await drag(page, await cellAt(page, 0, 0), await cellAt(page, 0, 3));
  for (const key of "14") await press(page.locator("#rule-keys"), key);
  await drag(page, await cellAt(page, 1, 0), await cellAt(page, 1, 1));
  await press(page, "open");
  await press(page, "Open");
  await drag(
    page,
    await cellAt(page, 1, 2),
    await cellAt(page, 1, 3),
    await cellAt(page, 2, 3),
    await cellAt(page, 2, 0),
  );
  const draft = linked(page, "draft");
  await page.reload();
  await press(page, "Finish");
  await press(page, "Finish it for me");
  await expect(page.locator("#status")).toHaveText("1 solution");
  expect(linked(page)).toMatch(/^AAAA\nBB\S\S\n\S{4}\n\nA 14\n/);
  expect(nativeCount(page)).toBe("1");
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  const first = linked(page);
  await press(page, "Another");
  await expect.poll(() => linked(page)).not.toBe(first);
  expect(linked(page)).toContain("A 14\n");
  await press(page, "Undo");
  await expect.poll(() => linked(page)).toBe(first);
  await press(page, "Undo");
  await expect.poll(() => linked(page, "draft")).toBe(draft);
});

test("a draft that cannot be finished shows the parts that conflict", async ({ page }) => {
  await visit(page, "AA\n??\n\nA 13\n", "enter");
  await press(page, "Finish");
  await press(page, "Finish it for me");
  await expect(page.locator("#finding")).toHaveClass(/bad/);
  await expect(page.locator(".blamed")).toHaveCount(2);
});

test("a suggested change leaves what it says, and is one step", async ({ page }) => {
  await visit(page, "---\n---\n\n12 34 56\n", "enter");
  await press(page, "Check");
  await press(page, "Suggest changes");
  for (const change of [page.locator(".change").first(), page.locator(".change").last()]) {
    const left = (await change.locator("b").innerText()).replace(/\D/g, "");
    await change.tap();
    await expect(page.locator("#status")).toHaveText(new RegExp(`^${left} solution`));
    expect(nativeCount(page)).toBe(left);
    await press(page, "Undo");
    await expect(page.locator("#status")).toHaveText("144 solutions");
  }
});
