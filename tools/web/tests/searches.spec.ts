// A search finishes or says that it was stopped, and its answer shows only under its own puzzle.
import { expect } from "@playwright/test";
import { cellAt, hand, holdBack, press, square, tall, test, visit } from "./page";

test("nothing of one puzzle shows under the next", async ({ page }) => {
  await visit(page, square, "inspect");
  await press(page, "Count all");
  await expect(page.locator("#laps .detail").last()).toContainText("1 solution");
  await expect(page.locator("#dump")).not.toBeEmpty();
  const release = await holdBack(page, "count", "inspect", "why");
  await hand(page, "drop", "--\n\n56\n", "other.pips");
  await expect(page.locator("#title")).toHaveText("other");
  await expect(page.locator("#laps")).toBeHidden();
  await press(page, "Count all");
  await expect(page.locator("#laps .detail").last()).toContainText("2 solutions");
  for (const part of ["#dump", "#funnel", "#fates"]) await expect(page.locator(part)).toBeEmpty();
  await expect(page.locator("#status")).toContainText("Counting");
  await release();
  await expect(page.locator("#status")).toHaveText("2 solutions");
  await expect(page.locator(".headlines b").first()).toHaveText("2");
});

test("saves, a race and a click on a cell all finish, side by side", async ({ page }) => {
  const saved: string[] = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await visit(page, square, "inspect");
  const release = await holdBack(page, "report", "time");
  for (const name of ["Save a report", "Count all", "Save the dump"]) await press(page, name);
  await page.locator("#why-board").scrollIntoViewIfNeeded();
  await page.mouse.click(...(await cellAt(page, 1, 1)));
  await expect(page.locator("#why-text")).toContainText("r2c2");
  await expect.poll(() => saved).toEqual(["Shared puzzle.mccw"]);
  await release();
  await expect.poll(() => saved).toContain("Shared puzzle.html");
  await expect(page.locator("#laps .detail").last()).toContainText("1 solution");
});

test("a race says so when a change of passes ends it", async ({ page }) => {
  await page.clock.install();
  await visit(page, square, "inspect");
  await holdBack(page, "time");
  await press(page, "Count all");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "none");
  await expect(page.locator("#notice")).toHaveText("Stopped racing.");
  await expect(page.locator("#laps")).toBeHidden();
});

test("Generate outlasts a change of mode", async ({ page }) => {
  await visit(page, square);
  const release = await holdBack(page, "generate");
  for (const name of ["New", "Easy", "Inspect"]) await press(page, name);
  await expect(page.locator("#notices")).toContainText("Generating a puzzle");
  await release();
  await expect(page.locator("#title")).toHaveText(/^Easy puzzle/);
});

test("a stopped search says so and can be tried again", async ({ page }) => {
  await visit(page, square);
  const release = await holdBack(page, "count", "estimate");
  await hand(page, "paste", tall);
  await press(page.locator("#status"), "Stop");
  await expect(page.locator("#status")).toContainText("Stopped counting");
  await release();
  await press(page, "Try again");
  await expect(page.locator("#status")).toHaveText("1 solution");
});

test("a search that would never end can be stopped, and such a count is estimated", async ({ page }) => {
  const dominoes = Array.from({ length: 50 }, (_, index) => `${index % 10}-${10 + Math.floor(index / 10)}`);
  await visit(page, `${"----------\n".repeat(10)}\n${dominoes.join(" ")}\n`);
  await expect(page.locator("#status")).toHaveText(/^About [\d.]+e\d+ solutions \(estimate/);
  await press(page, "Families");
  await press(page.locator("#advice"), "Stop");
  await expect(page.locator("#advice")).toContainText("Stopped searching");
  await press(page, "Solution");
  await expect(page.locator("#play-board .domino")).toHaveCount(50);
});
