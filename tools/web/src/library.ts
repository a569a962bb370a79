// One copy of the C++ library. The page has one, and so does each worker.
import load from "pips-engine";

/** Any pixels are copied into the library's memory, and their address joins the JSON. */
export type Call = [name: string, json: string, pixels?: Uint8ClampedArray];
/** Returns the answer's JSON. */
export type Library = (...call: Call) => string;

export async function instantiate(compiled: WebAssembly.Module): Promise<Library> {
  const engine = await new Promise<Awaited<ReturnType<typeof load>>>((resolve, reject) => {
    load({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return (name, json, pixels) => {
    const address = pixels ? engine._malloc(pixels.length) : 0;
    if (pixels && address === 0) return '{"error":"out of memory"}';
    if (pixels) engine.HEAPU8.set(pixels, address);
    const whole = pixels ? JSON.stringify({ ...JSON.parse(json), pixels: address }) : json;
    const texts = [engine.stringToNewUTF8(name), engine.stringToNewUTF8(whole)] as const;
    const answer = engine.UTF8ToString(engine._pips_call(...texts));
    for (const block of [address, ...texts]) engine._free(block);
    return answer;
  };
}
