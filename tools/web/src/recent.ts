// The latest state of each recent puzzle, kept on the device.
import { cellsOf } from "./grid";
import { levelOf, type Work, work } from "./store";

/** The number is the version of the format, which is a list of `Work`, newest first. */
const key = "pips.recent.1";
const mostKept = 30;

/** Read afresh each time, since another tab may have added to it. */
export function recent(): Work[] {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

function keep(list: Work[]): void {
  try {
    localStorage.setItem(key, JSON.stringify(list));
  } catch {
    // Storage is full or forbidden. The address still holds the puzzle.
    if (list.length > 1) keep(list.slice(0, -1));
  }
}

export const forgetOthers = (): void => keep([work.value]);

export function keepRecent(): void {
  const contentOf = ({ name, levels }: Work) => JSON.stringify([name, levels]);
  work.subscribe((latest) => {
    const content = contentOf(latest);
    const others = recent().filter((other) => other.id !== latest.id && contentOf(other) !== content);
    const { puzzle } = levelOf(latest);
    const isBlank = latest.levels.length < 2 && cellsOf(puzzle).length + puzzle.dominoes.length === 0;
    keep((isBlank ? others : [latest, ...others]).slice(0, mostKept));
  });
}
