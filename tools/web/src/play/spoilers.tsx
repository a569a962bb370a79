// The solution, the families and the odds. Each is shown over the player's position, and leaves it as it is.
import type { CellPair, Output } from "../calls";
import { dominoAt } from "../grid";
import { follow } from "../requests";
import { bare, edit, moment, puzzle } from "../store";
import { counted, grouped } from "../words";
import { type Card, dismiss, turnTo } from "./card";

const isAsked = (kind: string): boolean => moment.value.advice?.kind === kind;
export const solution = follow("solve", () => isAsked("solution") && { puzzle: puzzle.value });
export const families = follow("families", () => isAsked("families") && { puzzle: bare.value });
export const odds = follow("odds", () => isAsked("odds") && { puzzle: puzzle.value });

const other = { label: "Back to my board", act: dismiss };

function showing(placed: CellPair[], headline: string, text: string): Card {
  const next = { label: "Keep it", act: () => edit({ ...puzzle.value, placed }) };
  return { tone: "spoiler", headline, body: <p>{text}</p>, shown: placed, marks: [], next, other };
}

export function solutionCard({ solution, keepsPlaced }: Output<"solve">): Card {
  const text = keepsPlaced
    ? "Your own board is as you left it."
    : "No solution keeps all the dominoes that you have placed.";
  return showing(solution, "A solution", text);
}

export function familyCard({ count, families }: Output<"families">, page: number): Card {
  const { solution = [], size = 0 } = families[page] ?? {};
  const cut = BigInt(count) > families.length ? ` Only ${grouped(families.length)} families are shown.` : "";
  const text = `It has ${counted(size, "solution")}, with every domino in the same regions as here.${cut}`;
  const turn = (by: number) =>
    families.length > 1 ? () => turnTo((page + by + families.length) % families.length) : undefined;
  return { ...showing(solution, `Family ${page + 1} of ${grouped(count)}`, text), back: turn(-1), forward: turn(1) };
}

export function oddsCard({ ways, cells }: Output<"odds">): Card {
  const open = cells.filter(({ cell }) => dominoAt(puzzle.value, cell) < 0);
  const notes = open.map(({ cell, values }) => ({
    cell,
    label: String(values[0]?.value),
    detail: values.length > 1 ? `${values[0]?.percent}%` : "",
    percent: Math.round((values[0]?.percent ?? 0) * 0.6),
    tooltip: values.map(({ value, percent }) => `${value} in ${percent}%`).join(", "),
  }));
  const rows = open
    .filter(({ values }) => values.length > 1)
    .map(({ name, values }) => (
      <li key={name}>
        <b>{name}</b>
        <div>
          {values.map(({ value, percent }) => (
            <span key={value}>
              <b>{value}</b> {percent}%
            </span>
          ))}
        </div>
      </li>
    ));
  const headline = `The likeliest values, over ${counted(ways, "way")} to finish`;
  return {
    tone: "odds",
    headline,
    body: <ol class="shares">{rows}</ol>,
    named: rows.length > 0,
    notes,
    marks: [],
    other,
  };
}
