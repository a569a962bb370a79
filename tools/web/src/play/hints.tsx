// A hint, one argument to a page.
import { effect, untracked } from "@preact/signals";
import type { Argument, Ghost, Hint, Position } from "../calls";
import { withPlaced } from "../grid";
import { follow } from "../requests";
import { bare, edit, flaw, mode, moment, puzzle } from "../store";
import { type Card, turnTo } from "./card";
import { note } from "./pencil";

/** A full board is judged unasked. */
function question(steps: (isHint: boolean, page: number) => number | false) {
  const { kind = puzzle.value.placed.every(Boolean) && "check", page = 0, known = [] } = moment.value.advice ?? {};
  const count =
    mode.value === "play" && !flaw.value && (kind === "hint" || kind === "check") && steps(kind === "hint", page);
  return count !== false && { puzzle: puzzle.value, steps: count, known };
}

/** The first page gives nothing away. The rest is fetched while it is being read. */
export const opening = follow("hint", () => question(Number));
export const proof = follow("hint", () => question((isHint, page) => (isHint || page > 0) && 4));

/** Takes each from the tray. */
function laidOut(ghosts: Ghost[]): Position {
  const { dominoes, placed } = puzzle.value;
  const left = [...ghosts];
  return dominoes.map((domino, index) => {
    const found = left.findIndex(({ values }) => String(values.toSorted()) === String(domino.toSorted()));
    const [ghost] = placed[index] || found < 0 ? [] : left.splice(found, 1);
    if (!ghost) return null;
    return ghost.values[0] === domino[0] ? ghost.cells : [ghost.cells[1], ghost.cells[0]];
  });
}

/** The last of the arguments, after the others. What a case proves shows only until the case ends. */
function telling(told: Argument[], tone: string): Card {
  const { text, cells, ghosts = [], in_case } = told.at(-1) ?? {};
  const caseStart = told.findLastIndex((one) => !one.in_case);
  const proved = told.flatMap(({ marks = [], in_case }, index) => (in_case && index < caseStart ? [] : marks));
  return {
    tone: in_case ? `${tone} supposing` : tone,
    body: <p>{text}</p>,
    named: true,
    marked: cells,
    marks: [...(moment.value.advice?.known ?? []), ...proved],
    ghosts: laidOut(ghosts),
  };
}

function mistake({ summary, faults = [], take_back = [], more }: Hint, page: number): Card {
  const now = puzzle.value;
  const act = () => edit(take_back.reduce((rest, domino) => withPlaced(rest, domino, null), now));
  const next = { label: take_back.length > 1 ? "Take them back" : "Take it back", act };
  const goesOn = page === 0 ? more || faults.length > 1 : page < faults.length;
  const other = goesOn ? { label: page === 0 ? "Why?" : "Go on", act: () => turnTo(page + 1) } : undefined;
  if (page > 0)
    return {
      ...telling(faults.slice(0, page), "bad"),
      progress: page / faults.length,
      back: () => turnTo(page - 1),
      next,
      other,
    };
  const body = faults.length === 1 && <p>{faults[0]?.text}</p>;
  return {
    tone: "bad",
    headline: summary,
    body,
    named: true,
    marked: take_back.flatMap((domino) => now.placed[domino] ?? []),
    next,
    other,
  };
}

function advice({ steps, arguments: proof = [], move }: Hint, page: number): Card {
  const [look, last] = [steps[0], steps[3]];
  if (page === 0) {
    const text = look?.sentences.map((one) => one.text).join(" ") ?? "";
    return { ...telling([{ text, cells: look?.cells ?? [] }], "hint"), next: { label: "Why?", act: () => turnTo(1) } };
  }
  const card = { progress: page / (proof.length + 1), back: () => turnTo(page - 1) };
  if (page <= proof.length || !move) {
    const next = { label: page < proof.length ? "Go on" : "Show the domino", act: () => turnTo(page + 1) };
    return { ...telling(proof.slice(0, page), "hint"), ...card, next };
  }
  const ending = { text: last?.sentences.at(-1)?.text ?? "", cells: move.cells };
  const next = { label: "Place it", act: () => edit(withPlaced(puzzle.value, move.domino, move.cells)) };
  return {
    ...telling([...proof, ending], "hint"),
    ...card,
    ghosts: withPlaced(bare.value, move.domino, move.cells).placed,
    next,
  };
}

export function hintCard(told: Hint, page: number): Card {
  if (told.verdict === "finished") return { tone: "won", headline: "Solved!", body: <p>{told.summary}</p> };
  if (told.verdict === "unsolvable") return { tone: "bad", headline: told.summary, named: true };
  if (told.verdict === "mistaken") return mistake(told, page);
  return told.steps.length === 0 ? { tone: "good", headline: told.summary } : advice(told, page);
}

// An argument leaves its marks as soon as it has been shown.
effect(() => {
  const shown = proof.value.value?.arguments?.slice(0, moment.value.advice?.page ?? 0) ?? [];
  untracked(() => note(shown.flatMap(({ marks = [], in_case }) => (in_case ? [] : marks))));
});
