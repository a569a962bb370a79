// Runs searches. The first message is the compiled module, and each later one is a call.
import { type Call, instantiate, type Library } from "./library";

let library: Promise<Library> | undefined;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) library = instantiate(data);
  else library?.then((call) => postMessage(call(...(data as Call)))).catch(reportError);
};
