// Where things lie on the board, and edits to it. Nothing here knows what a rule means.
import type { Cell, CellPair, Domino, Puzzle, Region, Rule } from "./calls";

export const same = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];
const holds = (cells: Cell[] | null, cell: Cell): boolean => cells?.some((other) => same(other, cell)) ?? false;

/** The next cell in a direction, given in quarter turns clockwise from the right. */
export function step([row, column]: Cell, turn: number): Cell {
  const angle = (turn * Math.PI) / 2;
  return [row + Math.round(Math.sin(angle)), column + Math.round(Math.cos(angle))];
}

export const turnOf = ([first, second]: CellPair): number =>
  [0, 1, 2, 3].findIndex((turn) => same(step(first, turn), second));
export const regionAt = (puzzle: Puzzle, cell: Cell): Region | undefined =>
  puzzle.regions.find((region) => holds(region.indices, cell));
/** Its index, or -1. */
export const dominoAt = (puzzle: Puzzle, cell: Cell): number => puzzle.placed.findIndex((cells) => holds(cells, cell));
export const cellsOf = (puzzle: Puzzle): Cell[] => [
  ...puzzle.regions.flatMap((region) => region.indices),
  ...(puzzle.open_cells ?? []),
];

/** The nearest of the cells that lies that way, so that a cursor crosses holes and reaches islands. */
export function nextToward(cells: Cell[], from: Cell, turn: number): Cell {
  const [down, right] = step([0, 0], turn);
  const ahead = ([row, column]: Cell) => (row - from[0]) * down + (column - from[1]) * right;
  const aside = ([row, column]: Cell) => Math.abs((row - from[0]) * right + (column - from[1]) * down);
  const beyond = cells.filter((cell) => ahead(cell) > 0);
  return beyond.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other))[0] ?? from;
}

export function withPlaced(puzzle: Puzzle, domino: number, cells: CellPair | null): Puzzle {
  return { ...puzzle, placed: puzzle.placed.with(domino, cells) };
}

function isBare(puzzle: Puzzle, domino: number, cell: Cell): boolean {
  return regionAt(puzzle, cell) !== undefined && [-1, domino].includes(dominoAt(puzzle, cell));
}

/** Where a domino lands with this half on the cell: as it is turned if there is room, or else the nearest way. */
export function landing(puzzle: Puzzle, domino: number, half: number, turn: number, cell: Cell): CellPair | undefined {
  const lying = (which: number, way: number): CellPair =>
    which === 0 ? [cell, step(cell, way)] : [step(cell, way + 2), cell];
  const ways = [lying(half, turn), lying(1 - half, turn), lying(half, turn + 1), lying(half, turn + 3)];
  return ways.find((cells) => cells.every((one) => isBare(puzzle, domino, one)));
}

/** Swaps the ends and swings round by turns, so that taps on one cell go through every way of covering it. */
export function turnedAbout(puzzle: Puzzle, cell: Cell): Puzzle {
  const domino = dominoAt(puzzle, cell);
  const cells = puzzle.placed[domino];
  if (!cells) return puzzle;
  if (same(cells[0], cell)) return withPlaced(puzzle, domino, [cells[1], cell]);
  const around = [1, 2, 3].map((more) => step(cell, turnOf([cell, cells[0]]) + more));
  return withPlaced(puzzle, domino, [cell, around.find((other) => isBare(puzzle, domino, other)) ?? cells[0]]);
}

/** Takes the cell from where it is, and puts it in the region `into`, in a new one with that rule, in none yet, or off the board. */
export function painted(puzzle: Puzzle, cell: Cell, into?: Region | Rule | "open"): Puzzle {
  if (into === (holds(puzzle.open_cells ?? null, cell) ? "open" : regionAt(puzzle, cell))) return puzzle;
  const moved = (cells: Cell[], joins: boolean) =>
    joins ? [...cells, cell] : cells.filter((other) => !same(other, cell));
  const regions = puzzle.regions.map((region) => ({ ...region, indices: moved(region.indices, region === into) }));
  if (typeof into === "object" && !("indices" in into)) regions.push({ ...into, indices: [cell] });
  const open = moved(puzzle.open_cells ?? [], into === "open");
  return {
    dominoes: puzzle.dominoes,
    regions: regions.filter((region) => region.indices.length > 0),
    ...(open.length > 0 && { open_cells: open }),
    placed: puzzle.placed.map((cells) => (into || !holds(cells, cell) ? cells : null)),
  };
}

export function withRule(puzzle: Puzzle, cell: Cell, { type, target }: Rule): Puzzle {
  const regions = puzzle.regions.map((region) => (holds(region.indices, cell) ? { ...region, type, target } : region));
  return { ...puzzle, regions };
}

/** Adds, replaces or, given none, removes a domino. One that replaces another lies where that did. */
export function withDomino(puzzle: Puzzle, index: number, ...domino: [Domino] | []): Puzzle {
  const cells = domino.map(() => puzzle.placed[index] ?? null);
  return {
    ...puzzle,
    dominoes: puzzle.dominoes.toSpliced(index, 1, ...domino),
    placed: puzzle.placed.toSpliced(index, 1, ...cells),
  };
}

/** Each domino of the old tray that is also in the new one stays where it lies. */
export function withTray(puzzle: Puzzle, dominoes: Domino[]): Puzzle {
  const unused = puzzle.dominoes.map(String);
  const placed = dominoes.map((domino) => {
    const index = unused.indexOf(String(domino));
    if (index >= 0) unused[index] = "";
    return puzzle.placed[index] ?? null;
  });
  return { ...puzzle, dominoes, placed };
}

export function boxAround(cells: Cell[]): CellPair {
  const [rows, columns] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  return [
    [Math.min(...rows), Math.min(...columns)],
    [Math.max(...rows), Math.max(...columns)],
  ];
}
