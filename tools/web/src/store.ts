// All that a link holds, and the history of the puzzle.
import type { Puzzle } from "./calls";

export const modes = ["enter", "play", "inspect"] as const;
export type Mode = (typeof modes)[number];
export type State = { mode: Mode; passes: string; title: string; puzzle: Puzzle };
type Version = Pick<State, "title" | "puzzle">;
/** `definition` is the puzzle apart from its placed dominoes, and `opened` that another puzzle took its place. */
export type Change = Record<"mode" | "passes" | "puzzle" | "definition" | "opened", boolean>;

export const blank: Puzzle = { dominoes: [], regions: [], placed: [] };
export let state: Readonly<State> = { mode: "play", passes: "default", title: "", puzzle: blank };

const listeners: ((change: Change) => void)[] = [];
const past: Version[] = [];
const future: Version[] = [];
let lastGesture: unknown;

export function subscribe(listener: (change: Change) => void): void {
  listeners.push(listener);
}

/** Changes the state with no step to undo. */
export function update(changes: Partial<State>, opened = false): void {
  const old = state;
  state = { ...state, ...changes };
  const change: Change = {
    mode: state.mode !== old.mode,
    passes: state.passes !== old.passes,
    puzzle: state.puzzle !== old.puzzle,
    definition: state.puzzle.regions !== old.puzzle.regions || state.puzzle.dominoes !== old.puzzle.dominoes,
    opened,
  };
  for (const listener of listeners) listener(change);
}

function remember(gesture?: unknown): void {
  if (gesture === undefined || gesture !== lastGesture) past.push({ title: state.title, puzzle: state.puzzle });
  lastGesture = gesture;
  future.length = 0;
}

/** Edits in a row with the same `gesture` are undone together. */
export function edit(puzzle: Puzzle, gesture?: unknown): void {
  if (JSON.stringify(puzzle) === JSON.stringify(state.puzzle)) return;
  remember(gesture);
  update({ puzzle });
}

export function open(changes: Version & Partial<State>): void {
  if (state.title !== "") remember();
  update(changes, true);
}

function travel(from: Version[], to: Version[]): void {
  const version = from.pop();
  if (!version) return;
  to.push({ title: state.title, puzzle: state.puzzle });
  lastGesture = undefined;
  update(version, version.title !== state.title);
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
export const canUndo = (): boolean => past.length > 0;
export const canRedo = (): boolean => future.length > 0;
