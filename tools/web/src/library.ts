// One copy of the C++ library. The page has one, and so does each worker.
import load from "pips-engine";

export type Call = [name: string, json: string];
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
  return (...texts) => {
    const [name = 0, json = 0] = texts.map((text) => engine.stringToNewUTF8(text));
    const answer = engine.UTF8ToString(engine._pips_call(name, json));
    engine._free(name);
    engine._free(json);
    return answer;
  };
}
