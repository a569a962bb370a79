// What Emscripten makes of binding/, as build/engine.mjs.
declare module "pips-engine" {
  export interface Engine {
    _pips_call(name: number, json: number): number;
    HEAPU8: Uint8Array;
    _malloc(bytes: number): number;
    _free(address: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }
  export default function load(hooks: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Engine>;
}
