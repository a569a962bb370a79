import { expect } from "@playwright/test";
import { daily, hand, press, square, test, visit } from "./page";

test("hints lead from the empty board to the end", async ({ page }) => {
  await visit(page, square);
  await hand(page, "drop", daily, "daily.json");
  await page.getByLabel("Level").selectOption({ label: "Medium" });
  const next = page.locator("#hint");
  for (let placed = 0; placed < 6; ++placed) {
    await expect(page.locator("#play-tray .piece:not(.gone)")).toHaveCount(6 - placed);
    await press(page, "Hint");
    await expect(page.locator("#play-board .mark")).not.toHaveCount(0);
    await expect(page.locator("#play-board .ghost")).toHaveCount(0);
    while ((await next.innerText()) !== "Place it") await next.click();
    await expect(page.locator("#play-board .ghost")).toHaveCount(1);
    await next.click();
  }
  await expect(page.locator("#advice")).toContainText("Solved!");
});
