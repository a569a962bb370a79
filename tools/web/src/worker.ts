// Runs the library. The first message is the compiled module; each later one is a call's name and JSON, answered in order.
import load, { type Engine } from "pips-engine";

let loading: Promise<Engine> | undefined;

function call(engine: Engine, texts: string[]): string {
  const [name = 0, json = 0] = texts.map((text) => engine.stringToNewUTF8(text));
  const answer = engine.UTF8ToString(engine._pips_call(name, json));
  engine._free(name);
  engine._free(json);
  return answer;
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | [string, string]>) => {
  if (Array.isArray(data)) {
    loading?.then((engine) => postMessage(call(engine, data))).catch(reportError);
    return;
  }
  loading = load({
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(data, imports).then(done, reportError);
      return {};
    },
  });
};
