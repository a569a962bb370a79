// Drives the installed Firefox and WebKit, which Playwright cannot, by the W3C's WebDriver protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

/** With no name lookups, Firefox reaches nothing but the tests' own host. */
const firefoxOptions = { args: ["-headless"], prefs: { "network.dns.disabled": true, "network.trr.mode": 5 } };

export const otherBrowsers = {
  Firefox: {
    driver: [process.env.PIPS_GECKODRIVER ?? "geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": firefoxOptions },
  },
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1"], capabilities: {} },
};

export type Send = <Value>(path: string, body?: object) => Promise<Value>;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function inSession(name: keyof typeof otherBrowsers, use: (send: Send) => Promise<void>): Promise<void> {
  const {
    driver: [program = "", ...words],
    capabilities,
  } = otherBrowsers[name];
  const port = await freePort();
  const request = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  // In a group of its own, so that the browser and the display end with it.
  const driver = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  try {
    await expect(() => request("GET", "status")).toPass({ timeout: 60_000 });
    const { sessionId } = await request("POST", "session", { capabilities: { alwaysMatch: capabilities } });
    try {
      await use((path, body) => request(body ? "POST" : "GET", `session/${sessionId}/${path}`, body));
    } finally {
      await request("DELETE", `session/${sessionId}`);
    }
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  }
}
