// The line under the title: the solution count, or why there is none.
import type { Cell } from "./calls";
import { button, byId, capitalized, counted, messageOf } from "./dom";
import { Cancelled, clerk, counter } from "./engine";
import { state, subscribe } from "./store";

/** Whether the puzzle is whole, and so can be played and inspected. */
export let isValid: Promise<boolean> = Promise.resolve(false);
export const status = { onObstacle: (_cells: Cell[]): void => {} };

function show(tone: string, ...content: (Node | string)[]): void {
  byId("status").className = tone;
  byId("status").replaceChildren(...content);
}

let latest = 0;

async function count(): Promise<void> {
  const { puzzle } = state;
  const turn = ++latest;
  counter.cancel();
  const written = clerk.ask("write", { puzzle });
  isValid = written.then(
    () => true,
    () => false,
  );
  const showSlow = () =>
    turn === latest &&
    show(
      "",
      "Counting… ",
      button("link", "Cancel", () => counter.cancel()),
    );
  const timer = setTimeout(showSlow, 200);
  byId("status").ariaBusy = "true";
  try {
    await written;
    if (turn !== latest) return;
    const { count, obstacle } = await counter.askInstead("count", { puzzle });
    if (obstacle) status.onObstacle(obstacle.cells);
    if (obstacle) show("bad", `No solution: ${obstacle.text}`);
    else show(count === "1" ? "good" : "many", counted(count, "solution"));
  } catch (error) {
    if (turn !== latest) return;
    if (error instanceof Cancelled) show("", "Not counted. ", button("link", "Count", count));
    else show("", capitalized(messageOf(error)));
  } finally {
    clearTimeout(timer);
    if (turn === latest) byId("status").ariaBusy = "false";
  }
}

export function keepStatus(): void {
  subscribe((change) => (change.definition || change.opened) && count());
}
