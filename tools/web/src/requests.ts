// Searches, as the rest of the page sees them. Each ends in an answer, a fault, or word that it was stopped.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Calls, Input, Output } from "./calls";
import { search } from "./engine";
import { complain, tell } from "./store";
import { messageOf } from "./words";

/** With neither `value` nor `fault`, it has `stop` while it runs and `retry` once stopped, unless nothing is asked. */
export type Reply<Name extends keyof Calls = keyof Calls> = {
  value?: Output<Name>;
  fault?: string;
  stop?: () => void;
  retry?: () => void;
  /** While it runs, the last answer and the question that it was for. */
  earlier?: { input: Input<Name>; value: Output<Name> };
};

/** The answer to a question that follows from the state. It is only ever the answer to the question as it stands. */
export function follow<Name extends keyof Calls>(
  name: Name,
  question: () => Input<Name> | false | undefined,
): ReadonlySignal<Reply<Name>> {
  const input = computed(question);
  const key = computed(() => JSON.stringify(input.value || null));
  const latest = signal<{ key: string; reply: Reply<Name> }>({ key: "null", reply: {} });
  let running = new AbortController();
  let earlier: Reply<Name>["earlier"];

  function ask(): void {
    const [asked, askedKey, own] = [input.peek(), key.peek(), new AbortController()];
    const settle = (reply: Reply<Name>) => {
      if (own === running) latest.value = { key: askedKey, reply };
    };
    running.abort();
    running = own;
    if (!asked) return;
    if (earlier && JSON.stringify(earlier.input) === askedKey) {
      settle({ value: earlier.value });
      return;
    }
    settle({ stop: () => own.abort(), earlier });
    search(name, asked, own.signal).then(
      (value) => {
        earlier = { input: asked, value };
        settle({ value });
      },
      (error) => settle(own.signal.aborted ? { retry: ask } : { fault: messageOf(error) }),
    );
  }

  key.subscribe(ask);
  return computed(() => (latest.value.key === key.value ? latest.value.reply : {}));
}

/** What was ordered and is not done yet. `doing` reads as in "saving the report". */
export const jobs = signal<{ doing: string; stop: () => void }[]>([]);

/** Does something that the user ordered, whatever happens meanwhile, unless they stop it or it is no longer `wanted`. */
export async function run(
  doing: string,
  work: (stop: AbortSignal) => Promise<void>,
  wanted = (): boolean => true,
): Promise<void> {
  const control = new AbortController();
  const job = { doing, stop: () => control.abort() };
  const unwatch = effect(() => void (wanted() || job.stop()));
  jobs.value = [...jobs.value, job];
  try {
    await work(control.signal);
  } catch (error) {
    if (control.signal.aborted) tell(`Stopped ${doing}.`);
    else complain(error);
  } finally {
    unwatch();
    jobs.value = jobs.value.filter((other) => other !== job);
  }
}
