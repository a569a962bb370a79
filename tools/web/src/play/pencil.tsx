// What hints have proved so far, kept on the board for later ones to build on.
import { computed } from "@preact/signals";
import type { Overlay } from "../board";
import type { Cell, Domino, Mark, Position } from "../calls";
import { same, turnOf } from "../grid";
import { level, type Pencilled, pencil, puzzle } from "../store";

/** A mark may rest on any domino that lay on the board then, so it lapses when one of those moves. */
const stands = ({ given }: Pencilled): boolean =>
  given.every((cells, domino) => !cells || String(cells) === String(puzzle.value.placed[domino]));
const standing = computed(() => (level.value.pencilled ?? []).filter(stands));
export const marks = computed(() => standing.value.map(({ mark }) => mark));

export function note(proved: Mark[]): void {
  const known = marks.value.map((mark) => JSON.stringify(mark));
  const news = proved.filter((mark) => !known.includes(JSON.stringify(mark)));
  if (news.length > 0) pencil([...standing.value, ...news.map((mark) => ({ mark, given: puzzle.value.placed }))]);
}

/** Those that every list has. Nothing if there is no list. */
function inAll<Item>(lists: Item[][]): Item[] {
  return lists[0]?.filter((item) => lists.every((list) => list.includes(item))) ?? [];
}

const inRows = (words: string[], across: number, gap: string): string[] =>
  words.flatMap((_, index) => (index % across === 0 ? words.slice(index, index + across).join(gap) : []));

function writing(cell: Cell, all: Mark[]): Overlay {
  const here = all.filter((mark) => "cell" in mark && String(mark.cell) === String(cell));
  const nameOf = (domino: Domino) => `${Math.max(...domino)}-${Math.min(...domino)}`;
  const values = inAll(here.flatMap((mark) => (mark.type === "values" ? [mark.values] : [])));
  const dominoes = inAll(here.flatMap((mark) => (mark.type === "dominoes" ? [mark.dominoes.map(nameOf)] : [])));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isRun = values.length > 3 && most - least + 1 === values.length;
  const valueRows = isRun
    ? [`${least}…${most}`]
    : inRows(values.map(String), values.length === 4 ? 2 : 3, most > 9 ? " " : "\u2009");
  const rows = [...valueRows, ...inRows(dominoes, dominoes.length > 2 ? 2 : 1, " ")];
  const shape = rows.map((row, index) => (
    <text
      key={row}
      class={index >= valueRows.length ? "which" : values.length + dominoes.length === 1 ? "settled" : ""}
      dy={`${(index - rows.length / 2) * 0.95 + 0.83}em`}
    >
      {row}
    </text>
  ));
  return { cell, class: "pencil", shape };
}

const lines = { pair: <rect x="-23" y="-23" width="106" height="46" rx="9" />, apart: <path d="M30-17v34" /> };

export function drawn(all: Mark[], covered: Position): Overlay[] {
  const isBare = (cell: Cell) => !covered.flat().some((other) => other && same(other, cell));
  const cells = new Map(
    all.flatMap((mark) => ("cell" in mark && isBare(mark.cell) ? [[String(mark.cell), mark.cell] as const] : [])),
  );
  const between = all.flatMap((mark) =>
    (mark.type === "pair" || mark.type === "apart") && mark.cells.every(isBare)
      ? { cell: mark.cells[0], turn: turnOf(mark.cells), class: "pencil", shape: lines[mark.type] }
      : [],
  );
  return [...between, ...[...cells.values()].map((cell) => writing(cell, all))];
}
