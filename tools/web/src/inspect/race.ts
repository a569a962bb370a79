// Times each built-in backend on the puzzle, one after another.
import type { Lap, Named } from "../calls";
import { byId, counted, grouped, make, messageOf } from "../dom";
import { Cancelled, solver } from "../engine";
import { state } from "../store";

const timeout = 2;

function showLaps(backends: Named[], laps: (Lap | string)[], task: string): void {
  const times = laps.flatMap((lap) => (typeof lap !== "string" && lap.microseconds) || []);
  const [best, worst] = [Math.min(...times), Math.max(...times)];
  const rows = backends.map(({ name, summary }, index) => {
    const lap = laps[index] ?? "";
    const bar = make("i", "");
    let [time, detail] = ["", typeof lap === "string" ? lap : ""];
    if (typeof lap !== "string") {
      const { microseconds = Number.POSITIVE_INFINITY } = lap;
      // Times differ by orders of magnitude, so the scale is logarithmic.
      bar.style.width = `${lap.finished ? (100 * Math.log((2 * microseconds) / best)) / Math.log((2 * worst) / best) : 100}%`;
      bar.className = lap.finished ? (microseconds === best ? "best" : "") : "gone";
      time = lap.time ?? `over ${timeout} s`;
      const found = lap.finished && task === "count" ? `, ${counted(lap.count, "solution")}` : "";
      detail = `${grouped(lap.nodes)} nodes${found}`;
    }
    const cells = [
      make("span", "name", name),
      make("span", "track", bar),
      make("b", "", time),
      make("span", "detail", detail),
    ];
    return Object.assign(make("li", "", ...cells), { title: summary });
  });
  byId("laps").replaceChildren(...rows);
}

export function setUpRace(backends: Named[]): void {
  for (const task of ["first", "count"]) {
    byId(`race-${task}`).onclick = async () => {
      const { puzzle, passes } = state;
      const laps: (Lap | string)[] = [];
      for (const { name } of backends) {
        const lap = solver.askInstead("time", { puzzle, passes, backend: name, task, timeout });
        showLaps(backends, laps, task);
        laps.push(await lap.catch((error) => (error instanceof Cancelled ? Promise.reject(error) : messageOf(error))));
      }
      showLaps(backends, laps, task);
    };
  }
}
