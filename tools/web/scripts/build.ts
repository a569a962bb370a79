// Makes dist/. With --page-only, it takes the engine as it was last built.
import { copyFileSync, cpSync, rmSync } from "node:fs";
import { buildEngine } from "./build-engine";
import { addServiceWorker, bundle } from "./bundle";

if (!process.argv.includes("--page-only")) buildEngine();
rmSync("dist", { recursive: true, force: true });
bundle({
  entryPoints: ["src/main.ts", "src/worker.ts", "src/style.css"],
  outdir: "dist",
  alias: { "pips-engine": "./build/engine.mjs" },
  // The engine's loader works out the module's address, though it is handed the module, and a blob is no base for one.
  define: { "import.meta.url": "location.origin" },
  format: "esm",
});
cpSync("src/static", "dist", { recursive: true });
copyFileSync("build/engine.wasm", "dist/engine.wasm");
addServiceWorker("dist");
