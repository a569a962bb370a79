import { expect } from "@playwright/test";
import { pips, pipsJson } from "../scripts/browser";
import { holdBack, linked, press, square, test, textOf, visit } from "./page";

const file = "docs/examples/small.pips";
const small = textOf(file);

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
    const [line] = pipsJson<{ options: number }>(["count", file, "--passes", passes]);
    const report = test.info().outputPath(`${passes}.html`);
    pips(["report", file, "--passes", passes, "-o", report]);
    await expect(page.locator("#funnel .bar b").last()).toHaveText(String(line?.options));
    await expect(page.locator("#dump")).toHaveText(pips(["compile", file, "--passes", passes]).stdout);
    expect(textOf(report)).toContain(await page.locator("#trees figcaption").last().innerHTML());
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

test("the switches follow the list at once, however slow the findings are", async ({ page }) => {
  await visit(page, small, "inspect");
  await holdBack(page, "inspect");
  await press(page, "none");
  await press(page, "zero");
  await expect(page.locator("#pass-list")).toHaveValue("zero");
  await press(page, "classic");
  const classic = await page.locator("#pass-list").inputValue();
  await press(page, "zero");
  await expect(page.locator("#pass-list")).not.toHaveValue(/zero/);
  await press(page, "zero");
  await expect(page.locator("#pass-list")).toHaveValue(classic);
});

test("the passes' time is measured, and a step shows both what it removed and what it added", async ({ page }) => {
  await visit(page, square, "inspect");
  await press(page, "zero");
  await expect(page.locator(".headlines b").last()).toHaveText(/^(?!0\.00)[\d.]+ [um]s$/);
  await visit(page, textOf("docs/examples/passes.pips"), "inspect");
  await press(page, "none");
  await press(page, "residual");
  await expect(page.locator("#funnel .change", { hasText: /−\d+ \+\d+ item/ }).first()).toBeVisible();
});

test("a race for a first solution says what it found, and a timeout has the longest bar", async ({ page }) => {
  await visit(page, "AB\n\nA 3\nB 3\n\n12\n", "inspect");
  await press(page, "First solution");
  await expect(page.locator("#laps .detail").first()).toHaveText(/, no solution$/);
  await visit(page, square, "inspect");
  await expect(page.locator("#laps")).toBeHidden();
  // The first backend runs out of time.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: string[]) {
      if (message[0] !== "time") return post.call(this, message);
      Worker.prototype.postMessage = post;
      this.dispatchEvent(new MessageEvent("message", { data: '{"finished":false,"count":"0","nodes":9}' }));
    };
  });
  await press(page, "First solution");
  await expect(page.locator("#laps .detail").last()).toHaveText(/, found a solution$/);
  const [timedOut = 0, ...others] = await page
    .locator("#laps i")
    .evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(Math.max(...others)).toBeLessThan(timedOut);
});
