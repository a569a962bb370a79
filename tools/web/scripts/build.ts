// Makes dist/. With --page-only, it takes the engine as it was last built.
import { copyFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { buildEngine } from "./build-engine";

if (!process.argv.includes("--page-only")) buildEngine();
rmSync("dist", { recursive: true, force: true });
buildSync({
  entryPoints: ["src/main.ts", "src/worker.ts", "src/style.css"],
  alias: { "pips-engine": "./build/engine.mjs" },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16.4"],
});
for (const file of ["src/index.html", "src/icon.svg", "build/engine.wasm"])
  copyFileSync(file, `dist/${basename(file)}`);
