// The two ways into the library: a quick call, answered at once, and a search, which has a worker to itself.
import type { Calls, Input, Output } from "./calls";
import { instantiate } from "./library";
import { messageOf } from "./words";

async function fetched(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

// All is fetched now, so a page that has started needs no network, and never meets a file from a later version.
const [compiled, script] = await Promise.all([
  fetched("engine.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
  fetched("worker.js").then(async (response) => URL.createObjectURL(await response.blob())),
]);
const library = await instantiate(compiled);

function parsed<Answer>(json: string): Answer {
  const answer = JSON.parse(json);
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}

/** For reading, writing and drawing, which never search. Throws the library's message. */
export const call = <Name extends keyof Calls>(name: Name, input: Input<Name>): Output<Name> =>
  parsed(library(name, JSON.stringify(input)));

/** The same, with the message as a result. */
export function attempt<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
): { value?: Output<Name>; fault?: string } {
  try {
    return { value: call(name, input) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

export const about = call("about", {});

/** A worker keeps the memory that it has grown, so few are kept. */
const mostIdle = 2;
const idle: Worker[] = [];

function startWorker(): Worker {
  const worker = new Worker(script, { type: "module" });
  worker.postMessage(compiled);
  return worker;
}

/** Only its own `stop` ends a search. That ends the worker, so none needs to poll. */
export async function search<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
  stop: AbortSignal,
  pixels?: Uint8ClampedArray,
): Promise<Output<Name>> {
  stop.throwIfAborted();
  const worker = idle.pop() ?? startWorker();
  const json = await new Promise<string>((resolve, reject) => {
    const end = (reason: unknown) => {
      worker.terminate();
      reject(reason);
    };
    const abort = () => end(stop.reason);
    stop.addEventListener("abort", abort);
    worker.onerror = (event) => {
      event.preventDefault();
      end(new Error(`the solver failed: ${event.message ?? "it did not start"}`));
    };
    worker.onmessage = ({ data }) => {
      stop.removeEventListener("abort", abort);
      if (idle.push(worker) > mostIdle) idle.shift()?.terminate();
      resolve(data);
    };
    worker.postMessage([name, JSON.stringify(input), pixels], pixels ? [pixels.buffer] : []);
  });
  return parsed(json);
}
