import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";

const hashOf = (content: Buffer | string): string => `sha256-${createHash("sha256").update(content).digest("base64")}`;

export function bundle(options: BuildOptions): void {
  buildSync({ bundle: true, minify: true, target: ["chrome111", "firefox121", "safari16.4"], ...options });
}

/** Makes the one that keeps the other files in the folder, as they are now. */
export function addServiceWorker(folder: string): void {
  const names = readdirSync(folder).filter((name) => name !== "service-worker.js");
  const hashes = Object.fromEntries(names.map((name) => [name, hashOf(readFileSync(join(folder, name)))]));
  // The page itself goes by its folder's address, and with no hash, since some hosts add to it.
  const { "index.html": _, ...others } = hashes;
  const define = {
    VERSION: JSON.stringify(hashOf(JSON.stringify(hashes))),
    FILES: JSON.stringify({ ...others, "./": "" }),
  };
  bundle({ entryPoints: ["src/service-worker.ts"], outdir: folder, define });
}
