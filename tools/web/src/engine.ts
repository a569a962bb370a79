import type { Calls } from "./calls";

/** What a call is rejected with when its answer is no longer wanted. */
export class Cancelled extends Error {}

let compiled: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch("engine.wasm");
  compiled = await WebAssembly.compile(await response.arrayBuffer());
}

type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
type Answer<Name extends keyof Calls> = Promise<ReturnType<Calls[Name]>>;

/** A worker with its own copy of the library. Ending the worker stops any search, so none needs to poll. */
class Lane {
  private worker: Worker | undefined;
  private waiting: { resolve(json: string): void; reject(error: Error): void }[] = [];
  onBusy: (busy: boolean) => void = () => {};

  /** Waits its turn. Rejects with the library's message. */
  async ask<Name extends keyof Calls>(name: Name, input: Input<Name>): Answer<Name> {
    this.worker ??= this.start();
    this.worker.postMessage([name, JSON.stringify(input)]);
    this.onBusy(true);
    const answer = JSON.parse(await new Promise<string>((resolve, reject) => this.waiting.push({ resolve, reject })));
    if ("error" in answer) throw new Error(answer.error);
    return answer;
  }

  /** Cancels whatever is running first. */
  askInstead<Name extends keyof Calls>(name: Name, input: Input<Name>): Answer<Name> {
    this.cancel();
    return this.ask(name, input);
  }

  cancel(reason: Error = new Cancelled()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
    this.onBusy(false);
  }

  private start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.postMessage(compiled);
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      if (worker !== this.worker) return;
      this.waiting.shift()?.resolve(data);
      this.onBusy(this.waiting.length > 0);
    };
    worker.onerror = (event) => this.cancel(new Error(`the solver stopped: ${event.message ?? "it did not load"}`));
    return worker;
  }
}

/** Reads, writes and draws. It never searches, so the page always responds. */
export const clerk = new Lane();
/** Keeps the solution count up to date. */
export const counter = new Lane();
/** Does the one search that the user last asked for. */
export const solver = new Lane();
