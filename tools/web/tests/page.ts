// Ways to use the page as a person does. Every test also fails on a script error or a request to another host.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { root } from "../scripts/browser";

export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** One solution: 1-2 on the top row and 3-4 under it. */
export const square = "AB\nC-\n\nA 1\nB 2\nC 3\n\n12 34\n";

export const textOf = (path: string): string => readFileSync(resolve(root, path), "utf8");
export const tall = textOf("tools/web/tests/tall.pips");
export const daily = textOf("docs/examples/daily.json");
export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export async function visit(page: Page, pips: string, mode = "play"): Promise<void> {
  await page.goto(`#${new URLSearchParams({ mode, pips })}`);
  await expect(page.locator(`#${mode} .view`)).toBeVisible();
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
  return middleOf(page.locator(`.view :is(.cell, .hole)[data-row="${row}"][data-column="${column}"]`));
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
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const touchPoints = [{ x: from[0] + share * (to[0] - from[0]), y: from[1] + share * (to[1] - from[1]) }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  // It lifts with no rest, which the browser may take for a fling.
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const linked = (page: Page, field = "pips"): string | null =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get(field);

export async function expectPlaced(page: Page, ...placements: string[]): Promise<void> {
  await expect(page.locator("#play-board .domino > title")).toHaveText(placements);
}

export async function chooseFile(page: Page, name: string, text: string): Promise<void> {
  if (!(await page.locator("dialog").isVisible())) await press(page, "New");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Pastes or drops text, or with a name a file, on whatever has the focus. */
export function hand(page: Page, type: "paste" | "drop", content: string | Buffer, name?: string): Promise<void> {
  return page.evaluate(
    ({ type, name, base64 }) => {
      const [data, bytes] = [new DataTransfer(), Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))];
      if (name) data.items.add(new File([bytes], name, { type: name.endsWith(".png") ? "image/png" : "" }));
      else data.setData("text", new TextDecoder().decode(bytes));
      const init = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.activeElement?.dispatchEvent(
        type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init),
      );
    },
    { type, name, base64: Buffer.from(content).toString("base64") },
  );
}

export async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Keeps the named searches from starting, as if they were slow, until what it returns is called. */
export async function holdBack(page: Page, ...names: string[]): Promise<() => Promise<void>> {
  const release = await page.evaluateHandle((names) => {
    const post = Worker.prototype.postMessage;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message: string[]) {
      if (names.includes(message[0] ?? "")) held.push(() => post.call(this, message));
      else post.call(this, message);
    };
    return () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  }, names);
  return () => release.evaluate((run) => run());
}
