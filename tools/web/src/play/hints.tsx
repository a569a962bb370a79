import type { Hint } from "../calls";
import { withPlaced } from "../grid";
import { lying } from "../pieces";
import { follow } from "../requests";
import { edit, flaw, mode, moment, puzzle } from "../store";
import { advise, type Card } from "./card";

/** A full board is judged unasked. */
export const hint = follow("hint", () => {
  const kind = moment.value.advice?.kind ?? (puzzle.value.placed.every(Boolean) && "check");
  const isAsked = mode.value === "play" && !flaw.value && (kind === "hint" || kind === "check");
  return isAsked && { puzzle: puzzle.value, steps: kind === "hint" ? 4 : 0 };
});

function mistake({ summary, faults = [], take_back = [] }: Hint): Card {
  const now = puzzle.value;
  const act = () => edit(take_back.reduce((rest, domino) => withPlaced(rest, domino, null), now));
  return {
    tone: "bad",
    headline: summary,
    body: faults.map(({ text }) => <p key={text}>{text}</p>),
    named: true,
    marked: take_back.flatMap((domino) => now.placed[domino] ?? []),
    next: { label: take_back.length > 1 ? "Take them back" : "Take it back", act },
  };
}

const offers: Record<string, string> = { argument: "Why?", value: "Show a value", domino: "Show the domino" };

function argument({ steps, value, move }: Hint, page: number): Card {
  const pages = steps.flatMap(({ type, cells, sentences }) =>
    sentences.map((one) => ({ type, ...one, cells: one.cells.length > 0 ? one.cells : cells })),
  );
  const [now, after] = [pages[page], pages[page + 1]];
  const place = () => move && edit(withPlaced(puzzle.value, move.domino, move.cells));
  return {
    tone: "hint",
    body: <p>{now?.text}</p>,
    named: true,
    marked: now?.cells,
    notes: value && now?.type === "value" ? [{ cell: value.cell, label: String(value.value) }] : [],
    overlays: move && !after ? [lying(move.domino, move.cells, "ghost")] : [],
    next: after
      ? { label: (after.type !== now?.type && offers[after.type]) || "Go on", act: () => advise("hint", page + 1) }
      : { label: "Place it", act: place },
    back: page > 0 ? () => advise("hint", page - 1) : undefined,
  };
}

export function hintCard(told: Hint, page: number): Card {
  if (told.verdict === "finished") return { tone: "won", headline: "Solved!", body: <p>{told.summary}</p> };
  if (told.verdict === "unsolvable") return { tone: "bad", headline: told.summary, named: true };
  if (told.verdict === "mistaken") return mistake(told);
  return told.steps.length === 0 ? { tone: "good", headline: told.summary } : argument(told, page);
}
