// Compiles the C++ library to build/engine.mjs and build/engine.wasm, through the project's own CMake.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, resolve } from "node:path";

const prefix = process.env.PIPS_EMSCRIPTEN;
const PATH = [prefix && resolve(prefix, "bin"), process.env.PATH].filter(Boolean).join(delimiter);

function run(program: string, ...words: string[]): void {
  const { error, status } = spawnSync(program, words, { stdio: "inherit", env: { ...process.env, PATH } });
  if (error) console.error(`cannot run ${program}: put it on the PATH or set PIPS_EMSCRIPTEN (see docs/web.md)`);
  if (status !== 0) process.exit(1);
}

export function buildEngine(): void {
  if (!existsSync("build/cmake_install.cmake")) run("emcmake", "cmake", "-S", "../..", "-B", "build");
  run("cmake", "--build", "build", "--parallel", String(availableParallelism()));
}
