import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { pips, pipsJson, root } from "../scripts/browser";
import { linked, press, square, test, visit } from "./page";

const file = "docs/examples/small.pips";
const small = readFileSync(`${root}/${file}`, "utf8");

test("switching a pass changes the options, the dump and the tree", async ({ page }) => {
  await visit(page, small, "inspect");
  for (const [name, passes] of [
    ["none", "none"],
    ["sum-bounds", "sum-bounds"],
    ["matching", "sum-bounds,matching"],
    ["sum-bounds", "matching"],
  ] as const) {
    await press(page, name);
    await expect(page.locator("#pass-list")).toHaveValue(passes);
    await expect(page.locator("#findings")).toHaveAttribute("aria-busy", "false");
    const [line] = pipsJson<{ options: number; nodes: number }>([
      "count",
      file,
      "--passes",
      passes,
      "--backend",
      "mccw",
    ]);
    await expect(page.locator("#funnel .bar b").last()).toHaveText(String(line?.options));
    await expect(page.locator("#dump")).toHaveText(pips(["compile", file, "--passes", passes]).stdout);
    await expect(page.locator("#trees figcaption").last()).toContainText(` ${line?.nodes} nodes`);
  }
  await expect.poll(() => linked(page, "passes")).toBe("matching");
  await page.locator("#pass-list").fill("matchng");
  await page.keyboard.press("Enter");
  await expect(page.locator("#pass-fault")).toContainText("'matching'");
});

test("a removed placement says why, as pips opt does", async ({ page }) => {
  await visit(page, small, "inspect");
  const expectReason = async () => {
    await expect(page.locator("#why-text")).toContainText("removed by");
    const text = await page.locator("#why-text").innerText();
    expect(pips(["opt", file, "--passes", "default", "--why", text.split(":")[0] ?? ""]).stdout).toContain(text);
  };
  await page.locator("#fates .removed").first().click();
  await expectReason();
  await expect(page.locator("#why-board .domino")).toHaveCount(1);

  await page.locator("#funnel .bar:not(.idle)").nth(1).click();
  await page.locator("#funnel summary:visible").first().click();
  const example = page.locator("#funnel [data-option]:visible").last();
  await example.click();
  await expect(page.locator("#why-text")).toContainText(await example.innerText());
  await expectReason();
});

test("every built-in backend finishes the race with the same count", async ({ page }) => {
  await visit(page, square, "inspect");
  await expect(page.locator("#findings")).toHaveAttribute("aria-busy", "false");
  await press(page, "Count all");
  await expect(page.locator("#laps .name")).toContainText(["bitset", "mccw", "backtrack"]);
  const backends = await page.locator("#laps li").count();
  await expect(page.locator("#laps .detail")).toHaveText(Array(backends).fill(/, 1 solution$/));
});

test("a search that would never end can be cancelled, and the page works meanwhile", async ({ page }) => {
  const dominoes = Array.from({ length: 50 }, (_, index) => `${index % 10}-${10 + Math.floor(index / 10)}`);
  await visit(page, `${"----------\n".repeat(10)}\n${dominoes.join(" ")}\n`);
  await press(page, "Odds");
  await press(page.locator("#status"), "Cancel");
  await expect(page.locator("#status")).toContainText("Not counted");
  await press(page.locator("#busy"), "Cancel");
  await expect(page.locator("#busy")).toBeHidden();
  await press(page, "Solution");
  await expect(page.locator("#play-board .domino")).toHaveCount(50);
});
