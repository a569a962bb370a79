import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser";

const port = process.env.PORT ?? "8437";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions,
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
  },
  webServer: { command: "tsx scripts/serve.ts", env: { PORT: port }, url: `http://127.0.0.1:${port}/` },
});
