// The solution, the families and the odds. Each is shown over the player's position, and leaves it as it is.
import type { CellPair, Odds } from "../calls";
import { button, counted, grouped, make } from "../dom";
import { solver } from "../engine";
import { edit, state } from "../store";
import { actions, advise, headline } from "./advice";

const keep = (placed: CellPair[]) => button("", "Keep it", () => edit({ ...state.puzzle, placed }));

async function solution(): Promise<void> {
  const { solution: placed, keepsPlaced } = await solver.askInstead("solve", { puzzle: state.puzzle });
  const note = keepsPlaced ? [] : [make("p", "", "No solution keeps all the dominoes that you have placed.")];
  advise("spoiler", { placed }, headline("A solution"), ...note, actions(keep(placed)));
}

async function families(): Promise<void> {
  const { count, families } = await solver.askInstead("families", { puzzle: state.puzzle });
  const page = (label: string, index: number) => {
    const turn = button("", label, () => show((index + families.length) % families.length, label));
    return Object.assign(turn, { hidden: families.length === 1 });
  };
  const show = (index: number, focused?: string) => {
    const family = families[index];
    if (!family) return;
    const buttons = [page("Previous", index - 1), page("Next", index + 1), keep(family.solution)];
    const cut = BigInt(count) > families.length ? ` Only ${grouped(families.length)} families are shown.` : "";
    const text = `It has ${counted(family.size, "solution")}, with every domino in the same regions as here.${cut}`;
    advise(
      "spoiler",
      { placed: family.solution },
      headline(`Family ${index + 1} of ${grouped(count)}`),
      make("p", "", text),
      actions(...buttons),
    );
    buttons.find((one) => one.textContent === focused)?.focus();
  };
  show(0);
}

function oddsRow({ name, values }: Odds): HTMLElement {
  const shares = values.map(({ value, percent }) => make("span", "", make("b", "", String(value)), ` ${percent}%`));
  return make("li", "", make("b", "", name), make("div", "shares", ...shares));
}

async function odds(): Promise<void> {
  const { ways, cells } = await solver.askInstead("odds", { puzzle: state.puzzle });
  const covered = new Set(state.puzzle.placed.flat().map(String));
  const open = cells.filter(({ cell }) => !covered.has(String(cell)));
  const notes = open.map(({ cell, values }) => ({
    cell,
    label: String(values[0]?.value),
    detail: `${values[0]?.percent}%`,
    percent: Math.round((values[0]?.percent ?? 0) * 0.6),
    tooltip: values.map(({ value, percent }) => `${value} in ${percent}%`).join(", "),
  }));
  const rows = open.filter(({ values }) => values.length > 1).map(oddsRow);
  const title = headline(`The likeliest values, over ${counted(ways, "way")} to finish`);
  advise("spoiler", { notes, names: true }, title, make("ol", "steps", ...rows));
}

export const spoilers = { solution, families, odds };
