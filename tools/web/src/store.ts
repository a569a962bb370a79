// The one state, from which all that is on the screen follows. Its parts differ in how long they last.
import { computed, signal } from "@preact/signals";
import type { Box, Cell, CellPair, Domino, Mark, Position, Puzzle, Rule, Sentence, Stage } from "./calls";
import { attempt } from "./engine";
import { messageOf } from "./words";

export const modes = ["enter", "play", "inspect"] as const;
export type Mode = (typeof modes)[number];

/** Something in a screenshot that a person should look at. It may concern the rule at a cell, or a domino. */
export type Query = {
  text: string;
  box: Box | null;
  cell?: Cell;
  rules?: (Rule & { badge: string })[];
  domino?: number;
  dominoes?: Domino[];
};
/** A pencil mark, and the position in which it was proved. */
export type Pencilled = { mark: Mark; given: Position };
export type Level = {
  name: string;
  puzzle: Puzzle;
  queries?: Query[];
  pencilled?: Pencilled[];
  /** If the library finished the puzzle: what it started from, and what it made of it. */
  finished?: { draft: Puzzle; text: string };
};
/** What was opened, and all that has been done to it. Undo goes back through these, and the device keeps the latest. */
export type Work = { id: string; name: string; levels: Level[]; level: number };

/** Lasts until another puzzle is shown. */
export type Desk = {
  /** Whether the screenshot that the puzzle was read from is beside it. */
  comparing?: boolean;
  cursor?: Cell;
  brush?: string;
  pane?: "board" | "dominoes" | "check";
  /** The grade to finish a draft to, and whether to suggest changes that leave fewer solutions. */
  grade?: string;
  suggesting?: boolean;
  /** The least grid to paint on. */
  canvas?: CellPair;
  /** A cell of the region whose rule is being set. */
  chosen?: Cell;
  /** The text in the dominoes' field, for as long as the tray is the one that it was typed over. */
  typedDominoes?: { text: string; over: Domino[]; left?: true };
  /** The cell whose placements Inspect lists, or an option on it, and the placement that it explains. */
  subject?: { of: Puzzle; place: { cell: Cell } | { option: string }; option?: string };
};

/** A domino, the half that it is held by, and its quarter turns. */
export type Grip = { domino: number; half: number; turn: number };
export type Advice = {
  kind: "check" | "hint" | "odds" | "solution" | "families" | "menu";
  page: number /** The pencil marks that it started from. */;
  known: Mark[];
};

/** Lasts until the next step or change of mode, so none of it outlives its cause. */
export type Moment = {
  notice?: { text: string; tone: "news" | "fault" };
  dialog?: "new" | "share";
  advice?: Advice;
  held?: Grip;
  /** Why a draft cannot be finished. */
  conflict?: Sentence;
  /** The number that is being keyed into a rule, when its last digit came, and the step that it belongs to. */
  keyed?: { digits: string; at: number; step: symbol; erased?: true };
  typedRule?: string;
  /** The domino that the keys replace, if they do not add one, and the first half that has been keyed. */
  slot?: number;
  firstHalf?: number;
};

type State = {
  mode: Mode;
  passes: string;
  /** The list before any pass was switched off, so that one switched on again returns to its place. */
  allStages?: Stage[];
  work: Work;
  past: Work[];
  future: Work[];
  /** What the last edit was part of. */
  step?: unknown;
  desk: Desk;
  moment: Moment;
};

export const blank: Puzzle = { dominoes: [], regions: [], placed: [] };
const nothing: Work = { id: "", name: "", levels: [], level: 0 };
const store = signal<State>({
  mode: "play",
  passes: "default",
  work: nothing,
  past: [],
  future: [],
  desk: {},
  moment: {},
});
const part = <Key extends keyof State>(key: Key) => computed(() => store.value[key]);

export const levelOf = (work: Work): Level => work.levels[work.level] ?? { name: "", puzzle: blank };
export const titleOf = (work: Work): string => `${work.name} ${levelOf(work).name}`.trim();

export const mode = part("mode");
export const passes = part("passes");
export const allStages = part("allStages");
export const work = part("work");
export const desk = part("desk");
export const moment = part("moment");
export const canUndo = computed(() => store.value.past.length > 0);
export const canRedo = computed(() => store.value.future.length > 0);
export const level = computed(() => levelOf(work.value));
export const puzzle = computed(() => level.value.puzzle);
const regions = computed(() => puzzle.value.regions);
const openCells = computed(() => puzzle.value.open_cells);
const dominoes = computed(() => puzzle.value.dominoes);
/** The puzzle with every domino in the tray. It stays the same object from move to move. */
export const bare = computed<Puzzle>(() => ({
  dominoes: dominoes.value,
  regions: regions.value,
  open_cells: openCells.value,
  placed: dominoes.value.map(() => null),
}));
/** Why the puzzle is not whole, if it is not. Only a whole one can be played. Advice on commands is left out. */
export const flaw = computed(() => attempt("validate", { puzzle: bare.value }).fault?.replace(/; `pips .*/, ""));

function update(changes: Partial<State>): void {
  store.value = { ...store.peek(), ...changes };
}

export const setMode = (mode: Mode): void => update({ mode, moment: {} });
export const setPasses = (passes: string, allStages?: Stage[]): void => update({ passes, allStages });
export const setDesk = (changes: Desk): void => update({ desk: { ...desk.peek(), ...changes } });
export const setMoment = (changes: Moment): void => update({ moment: { ...moment.peek(), ...changes } });
export const tell = (text: string): void => setMoment({ notice: { text, tone: "news" } });
export const complain = (error: unknown): void => setMoment({ notice: { text: messageOf(error), tone: "fault" } });

function show(next: Work, changes: Partial<State>): void {
  const isAnother = next.id !== work.peek().id || next.level !== work.peek().level;
  update({ work: next, step: undefined, moment: {}, ...(isAnother && { desk: {} }), ...changes });
}

/** Takes one step that can be undone. Several in a row with the same `step` count as one. */
export function commit(next: Work, step?: unknown): void {
  const now = store.peek();
  const joins = now.work === nothing || (step !== undefined && step === now.step);
  show(next, { past: joins ? now.past : [...now.past, now.work], future: [], step });
}

function withLevel(changes: Partial<Level>): Work {
  const now = work.peek();
  const { regions, dominoes } = changes.puzzle ?? puzzle.peek();
  // What was said of one puzzle does not hold for another.
  const isSame = regions === bare.peek().regions && dominoes === bare.peek().dominoes;
  const next = { ...level.peek(), ...(!isSame && { pencilled: undefined, finished: undefined }), ...changes };
  return { ...now, levels: now.levels.with(now.level, next) };
}

/** A hint's marks are no step of the player's. */
export const pencil = (pencilled: Pencilled[]): void => update({ work: withLevel({ pencilled }) });

export const editLevel = (changes: Partial<Level>, step?: unknown): void => commit(withLevel(changes), step);

export function edit(next: Puzzle, step?: unknown): void {
  if (JSON.stringify(next) === JSON.stringify(puzzle.peek())) update({ moment: {} });
  else editLevel({ puzzle: next }, step);
}

export function open(name: string, levels: Level[]): void {
  commit({ id: Math.random().toString(36).slice(2), name, levels, level: 0 });
}

export function undo(): void {
  const { work, past, future } = store.peek();
  const previous = past.at(-1);
  if (previous) show(previous, { past: past.slice(0, -1), future: [work, ...future] });
}

export function redo(): void {
  const { work, past, future } = store.peek();
  if (future[0]) show(future[0], { past: [...past, work], future: future.slice(1) });
}
