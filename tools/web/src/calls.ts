// The JSON that the calls in binding/ take and answer. Counts and targets are strings, since they may be of any size.

export type Cell = [row: number, column: number];
export type CellPair = [Cell, Cell];
export type Domino = [number, number];
export type Position = (CellPair | null)[];
export type Rule = { type: string; target?: string };
export type Region = Rule & { indices: Cell[]; name?: string };
/** As in a .json file, but it may be half entered. A region's type may be `open`, and `open_cells` are in none yet. */
export type Puzzle = { dominoes: Domino[]; regions: Region[]; open_cells?: Cell[]; placed: Position };

/** Markup that the library made, with any text from a user escaped. Nothing else may be shown as markup. */
export type Markup = string & { readonly madeByLibrary: true };

export type Note = { cell: Cell; label: string; detail?: string; tooltip?: string; percent?: number };
export type Picture = { puzzle: Puzzle; canvas?: CellPair; marked?: Cell[]; notes?: Note[] };
export type RuleInfo = { name: string; typed: string; badge: string; hasTarget: boolean; demand: string };
export type Named = { name: string; summary: string };
export type About = { style: string; rules: RuleInfo[]; passes: Named[]; backends: Named[] };
export type Source = { text: string; format: string } | { text: string; name: string } | { puzzle: unknown };
export type Sentence = { text: string; cells: Cell[] };
/** What an argument proves. The library has more types, which the page hands back and does not draw. */
export type Mark =
  | { type: "values"; cell: Cell; values: number[] }
  | { type: "dominoes"; cell: Cell; dominoes: Domino[] }
  | { type: "pair" | "apart"; cells: CellPair };
export type Ghost = { values: Domino; cells: CellPair };
export type Argument = Sentence & { marks?: Mark[]; ghosts?: Ghost[]; in_case?: true };
export type Hint = {
  verdict: "finished" | "forced" | "open" | "mistaken" | "unsolvable";
  summary: string;
  take_back?: number[];
  faults?: Argument[];
  /** The faults have a longer reason, for those who ask. */
  more?: true;
  steps: { cells: Cell[]; sentences: Sentence[] }[];
  arguments?: Argument[];
  move?: { domino: number; cells: CellPair };
};
export type Odds = { cell: Cell; name: string; values: { value: number; percent: number }[] };
export type Stage = { passes: string[]; repeated: boolean };
export type Fate = {
  option: string;
  survived: boolean;
  values: Domino;
  text: string;
  domino: number;
  cells: CellPair;
  marked: Cell[];
};
export type Lap = {
  finished: boolean;
  solved: boolean;
  count: string;
  nodes: number;
  microseconds?: number;
  time?: string;
};

export type Box = [x: number, y: number, width: number, height: number];
/** A part of a screenshot that could be read in several ways, the likeliest first. */
export type Doubt = { index: number; box: Box; text: string } & (
  | { what: "region"; candidates: { type: string; target?: number; badge: string }[] }
  | { what: "domino"; candidates: Domino[] }
);
export type Screenshot = {
  puzzle: unknown;
  sure: boolean;
  trayMissing: boolean;
  box: Box;
  doubts: Doubt[];
  problems: { text: string; box: Box | null }[];
};

export type Change = Sentence & { count: string; puzzle: Puzzle };

type On = { puzzle: Puzzle };
type Through = On & { passes: string };

export interface Calls {
  about(input: object): About;
  read(input: Source): { puzzles: { level: string; puzzle: Puzzle }[]; notes: string[] };
  screenshot(input: { width: number; height: number }): Screenshot;
  validate(input: On): object;
  write(input: On): { pips: string; json: string };
  rule(input: { text: string }): Rule;
  dominoes(input: { text: string }): { dominoes: Domino[] };
  generate(input: { seed: number; dominoes: number; grade?: string }): On;
  finish(input: On & { seed: number; grade?: string }): (On & { done: boolean; text: string }) | { conflict: Sentence };
  changes(input: On): { changes: Change[]; series: Change[]; stopped: boolean };
  draw(input: Picture): { board: Markup; tray: Markup[] };
  count(input: On): { count: string; obstacle?: Sentence };
  /** With no text, there is no estimate. */
  estimate(input: On & { milliseconds: number }): { text?: string };
  hint(input: On & { steps: number; known: Mark[] }): Hint;
  solve(input: On): { solution: CellPair[]; keepsPlaced: boolean };
  families(input: On): { count: string; families: { solution: CellPair[]; size: string }[] };
  odds(input: On): { ways: string; cells: Odds[] };
  stages(input: { passes: string }): { stages: Stage[] };
  inspect(input: Through): Record<"headlines" | "funnel" | "trees" | "matrix", Markup> & { dump: string };
  report(input: Through & { title: string }): { text: string };
  dump(input: Through): { text: string };
  why(input: Through & ({ cell: Cell } | { option: string })): {
    cell: Cell;
    name: string;
    sides: { name: string; fates: Fate[] }[];
  };
  time(input: Through & { backend: string; task: string; timeout: number }): Lap;
}

export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Output<Name extends keyof Calls> = ReturnType<Calls[Name]>;
