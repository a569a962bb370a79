import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { context } from "esbuild";
import { addServiceWorker } from "../scripts/bundle";
import { test as base, press, square } from "./page";

/** The page is open and installed, from a subfolder of a host of its own, which a test may change or shut down. */
const test = base.extend<{ host: { folder: string; shutDown: () => Promise<void> } }>({
  host: async ({ page }, use, { outputDir }) => {
    const folder = join(outputDir, "pips");
    cpSync("dist", folder, { recursive: true });
    const server = await context({});
    const { port } = await server.serve({ servedir: outputDir, host: "127.0.0.1", port: 0 });
    await page.goto(`http://127.0.0.1:${port}/pips/#${new URLSearchParams({ pips: square })}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ folder, shutDown: server.dispose });
    await server.dispose();
  },
});
test.use({ serviceWorkers: "allow" });

test("the page is installable, and works with its host gone", async ({ page, host }) => {
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await host.shutDown();
  await page.reload();
  await press(page, "Hint");
  await expect(page.locator("#advice")).toHaveClass(/hint/);
  await press(page, "Solution");
  await press(page, "Keep it");
  await expect(page.locator("#advice")).toContainText("Solved!");
});

test("a new version is taken only whole, and only when asked for", async ({ page, host }) => {
  const style = join(host.folder, "style.css");
  const checkHost = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
      return registration.waiting !== null;
    });
  const old = readFileSync(style);
  appendFileSync(style, "body{--version:2}");
  addServiceWorker(host.folder);
  const changed = readFileSync(style);
  writeFileSync(style, old);
  expect(await checkHost()).toBe(false);

  writeFileSync(style, changed);
  expect(await checkHost()).toBe(true);
  await page.reload();
  await press(page, "Solution");
  await press(page, "Keep it");
  await expect(page.locator("body")).toHaveCSS("--version", "");
  await press(page, "Update");
  await expect(page.locator("body")).toHaveCSS("--version", "2");
  await expect(page.locator("#advice")).toContainText("Solved!");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("what another app shares opens, and never reaches the host", async ({ page, host }) => {
  await host.shutDown();
  await page.evaluate(async (text) => {
    const { action, method, enctype, params } = (await (await fetch("manifest.json")).json()).share_target;
    const data = new DataTransfer();
    data.items.add(new File([text], "shared.pips"));
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    form.append(
      Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: data.files }),
    );
    document.body.appendChild(form).submit();
  }, "--\n\n56\n");
  await expect(page.locator("#title")).toHaveText("shared");
  await expect(page.locator("#status")).toHaveText("2 solutions");
});
