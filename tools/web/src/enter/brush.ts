// Painting the board and its regions, by pointer and by keyboard.
import { computed, signal } from "@preact/signals";
import { board } from "../board";
import type { Cell, CellPair, Region } from "../calls";
import { boxAround, cellsOf, painted, regionAt } from "../grid";
import { desk, edit, puzzle, setDesk, setMoment } from "../store";

export const brushes = {
  region: "Drag over a region's cells, then key in its rule.",
  extend: "Add cells to the chosen region, touching it or not.",
  free: "Drag over the cells that have no rule.",
  open: "Drag over cells whose regions are left to the solver.",
  erase: "Drag over cells to take them off the board.",
};
export const brush = computed(() => (desk.value.brush ?? "region") as keyof typeof brushes);

const firstCanvas = 6;
/** Where the pointer last was, while it is down. */
const stroke = signal<{ x: number; y: number } | undefined>();

function ruledRegionAt(cell: Cell | undefined): Region | undefined {
  const region = cell && regionAt(puzzle.value, cell);
  return region?.type === "empty" ? undefined : region;
}

export const chosen = computed(() => ruledRegionAt(desk.value.chosen));

/** Leaves a spare row and column after the board. It only grows, and not in a stroke, so cells stay under the finger. */
export const canvas = computed((): CellPair => {
  const [cells, least] = [cellsOf(puzzle.value), desk.value.canvas];
  if (least && (stroke.value || cells.length === 0)) return least;
  const [first, last] = boxAround(cells.length > 0 ? cells : [[0, 0]]);
  // Beside a picture, there is no room to spare.
  if (desk.value.comparing) return boxAround([...(least ?? []), first, last]);
  const corner: Cell = [first[0] + firstCanvas, first[1] + firstCanvas];
  return boxAround([...(least ?? [corner]), first, [last[0] + 1, last[1] + 1]]);
});

export function grow(): void {
  const [[top, left], [bottom, right]] = canvas.value;
  setDesk({
    canvas: boxAround([
      [top - 1, left - 1],
      [bottom + 1, right + 1],
    ]),
  });
}

export function choose(cell: Cell | undefined): void {
  setDesk({ chosen: cell, ...(cell && { cursor: cell, pane: "board" }) });
  setMoment({ keyed: undefined, typedRule: undefined });
}

export function takeBrush(name: string): void {
  setDesk({ brush: name });
  if (name !== "region" && name !== "extend") choose(undefined);
}

/** `joins` puts the cell in the chosen region; otherwise the region brush chooses the cell's own, or starts one. */
function paint(cell: Cell, joins: boolean, step?: unknown): void {
  const now = puzzle.value;
  setDesk({ canvas: canvas.value, cursor: cell, pane: "board" });
  if (brush.value === "erase") {
    edit(painted(now, cell), step);
  } else if (brush.value === "open") {
    edit(painted(now, cell, "open"), step);
  } else if (brush.value === "free") {
    if (regionAt(now, cell)?.type !== "empty") edit(painted(now, cell, { type: "empty" }), step);
  } else if (chosen.value && (joins || brush.value === "extend")) {
    edit(painted(now, cell, chosen.value), step);
  } else {
    if (!ruledRegionAt(cell)) edit(painted(now, cell, { type: "equals" }), step);
    choose(cell);
  }
}

function onPointerDown(event: PointerEvent): void {
  if (event.button !== 0 || !event.isPrimary) return;
  const [badge, cell] = [board.badgeAt(event), board.cellAt(event)];
  if (badge !== undefined && brush.value === "region") choose(puzzle.value.regions[badge]?.indices[0]);
  else if (!cell) choose(undefined);
  else {
    board.view?.setPointerCapture(event.pointerId);
    setDesk({ canvas: canvas.value });
    stroke.value = { x: event.x, y: event.y };
    paint(cell, event.shiftKey, stroke.value);
  }
}

function onPointerMove(event: PointerEvent): void {
  const last = stroke.value;
  if (!last || !event.isPrimary) return;
  // A quick stroke passes over cells between two events.
  const [across, down] = [event.x - last.x, event.y - last.y];
  const steps = Math.ceil(Math.hypot(across, down) / board.cellSize());
  for (let done = 1; done <= steps; ++done) {
    const cell = board.cellAt({ x: last.x + (across * done) / steps, y: last.y + (down * done) / steps });
    if (cell) paint(cell, true, last);
  }
  Object.assign(last, { x: event.x, y: event.y });
}

function endStroke(event: PointerEvent): void {
  if (event.isPrimary) stroke.value = undefined;
}

function onKey(event: KeyboardEvent, cursor: Cell): boolean {
  const paints = [" ", "Enter"].includes(event.key) || (event.shiftKey && event.key.startsWith("Arrow"));
  if (paints) paint(cursor, event.shiftKey);
  if (event.key === "Delete") edit(painted(puzzle.value, cursor));
  if (event.key === "Escape") choose(undefined);
  return paints;
}

export const brushEvents = {
  onPointerDown,
  onPointerMove,
  onPointerUp: endStroke,
  onPointerCancel: endStroke,
  // Otherwise a quick stroke is a fling, and the browser spends the next tap on stopping it.
  onTouchMove: (event: TouchEvent) => event.touches.length === 1 && event.cancelable && event.preventDefault(),
  onKey,
};
