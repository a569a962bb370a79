// Times each built-in backend on the puzzle, one after another.
import { computed, signal } from "@preact/signals";
import type { Lap } from "../calls";
import { about, search } from "../engine";
import { Button } from "../parts";
import { run } from "../requests";
import { bare, passes } from "../store";
import { counted, grouped, messageOf } from "../words";

const timeout = 2;
const course = computed(() => ({ puzzle: bare.value, passes: passes.value }));
/** A string in place of a lap says why there is none. */
const race = signal<{ course: unknown; task: string; laps: (Lap | string)[] } | undefined>();
const latest = signal<symbol | undefined>();

function start(task: string): void {
  const [own, entry] = [Symbol(), { course: course.value, task }];
  const laps: (Lap | string)[] = [];
  const show = (rest: string) => {
    if (latest.value === own) race.value = { ...entry, laps: about.backends.map((_, index) => laps[index] ?? rest) };
  };
  const work = async (stop: AbortSignal) => {
    for (const { name } of about.backends) {
      show("waiting");
      const lap = await search("time", { ...entry.course, backend: name, task, timeout }, stop).catch(messageOf);
      stop.throwIfAborted();
      laps.push(lap);
    }
  };
  latest.value = own;
  run("racing", work, () => latest.value === own && course.value === entry.course).then(() => show("stopped"));
}

function outcomeOf({ finished, solved, count, nodes }: Lap, task: string): string {
  const found = task === "count" ? counted(count, "solution") : solved ? "found a solution" : "no solution";
  return `${grouped(nodes)} nodes${finished ? `, ${found}` : ""}`;
}

function Laps({ laps, task }: { laps: (Lap | string)[]; task: string }) {
  const timeOf = (lap: Lap) => lap.microseconds ?? timeout * 1e6;
  const times = laps.flatMap((lap) => (typeof lap === "string" ? [] : timeOf(lap)));
  const [best, worst] = [Math.min(...times), Math.max(...times)];
  // Times differ by orders of magnitude, so the scale is logarithmic.
  const barOf = (lap: Lap) => ({
    class: lap.finished ? (timeOf(lap) === best ? "best" : "") : "gone",
    style: { width: `${(100 * Math.log((2 * timeOf(lap)) / best)) / Math.log((2 * worst) / best)}%` },
  });
  const rows = about.backends.map(({ name, summary }, index) => {
    const lap = laps[index] ?? "";
    const isRun = typeof lap !== "string";
    return (
      <li key={name} title={summary}>
        <span class="name">{name}</span>
        <span class="track">{isRun && <i {...barOf(lap)} />}</span>
        <b>{isRun && (lap.time ?? `over ${timeout} s`)}</b>
        <span class="detail">{isRun ? outcomeOf(lap, task) : lap}</span>
      </li>
    );
  });
  return <ol id="laps">{rows}</ol>;
}

export function Race() {
  return (
    <section class="card">
      <div class="row spread">
        <h2>Race the backends</h2>
        <span class="row">
          <Button onClick={() => start("first")}>First solution</Button>
          <Button onClick={() => start("count")}>Count all</Button>
        </span>
      </div>
      <p class="note">Search time in this browser after the chosen passes, on a logarithmic scale.</p>
      {race.value?.course === course.value && <Laps {...race.value} />}
    </section>
  );
}
