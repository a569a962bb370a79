// Ways to use the page as a person does. Every test also fails on a script error or a request to another host.
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(String(baseURL)) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** One solution: 1-2 on the top row and 3-4 under it. */
export const square = "AB\nC-\n\nA 1\nB 2\nC 3\n\n12 34\n";

export async function visit(page: Page, pips: string, mode = "play"): Promise<void> {
  await page.goto(`#${new URLSearchParams({ mode, pips })}`);
  await expect(page.locator(`#${mode}`)).toBeVisible();
}

export const press = (scope: Page | Locator, name: string): Promise<void> =>
  scope.getByRole("button", { name, exact: true }).click();

export async function middleOf(locator: Locator): Promise<[number, number]> {
  let middle: [number, number] = [0, 0];
  // A board is drawn anew after each change, so the element may be replaced while it is being measured.
  await expect(async () => {
    const box = await locator.boundingBox();
    if (!box) throw new Error("it is not on the page");
    middle = [box.x + box.width / 2, box.y + box.height / 2];
  }).toPass();
  return middle;
}

export function cellAt(page: Page, row: number, column: number): Promise<[number, number]> {
  return middleOf(page.locator(`.stage :is(.cell, .hole)[data-row="${row}"][data-column="${column}"]:visible`));
}

export async function drag(page: Page, from: [number, number], ...through: [number, number][]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of through) await page.mouse.move(...point);
  await page.mouse.up();
}

export async function swipe(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from[0], y: from[1] }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to[0], y: to[1] }] });
  // The finger rests before it lifts. Otherwise the browser sees a fling, and spends the next tap on stopping it.
  await page.waitForTimeout(200);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const linked = (page: Page, field = "pips"): string | null =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get(field);

export async function expectPlaced(page: Page, ...placements: string[]): Promise<void> {
  await expect(page.locator("#play-board .domino > title")).toHaveText(placements);
}

export async function chooseFile(page: Page, name: string, text: string): Promise<void> {
  await page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}
