// Placing, turning and lifting dominoes, by mouse, touch and keyboard.
import { computed, signal } from "@preact/signals";
import { board } from "../board";
import type { Cell, CellPair } from "../calls";
import { dominoAt, landing, same, turnedAbout, turnOf, withPlaced } from "../grid";
import { hit } from "../parts";
import { edit, type Grip, moment, puzzle, setDesk, setMoment } from "../store";

const dragPixels = 6;
/** From a press on a domino until its release. */
let press: { grip: Grip; x: number; y: number } | undefined;
let justDragged = false;
/** Where the pointer is, once a press has become a drag. */
export const drag = signal<{ x: number; y: number } | undefined>();
/** The cell that the pointer or the keyboard's cursor was last on. */
const aim = signal<Cell | undefined>();

/** A domino that is picked up from the board stays there until it is put down elsewhere. */
export const held = computed(() => moment.value.held);
/** Where it would land. */
export const target = computed(() => {
  const [grip, cell] = [held.value, aim.value];
  return grip && cell && landing(puzzle.value, grip.domino, grip.half, grip.turn, cell);
});

export const hold = (grip: Grip | undefined): void => setMoment({ held: grip });

function move(domino: number, cells: CellPair | null): void {
  if (String(cells) === String(puzzle.value.placed[domino])) hold(undefined);
  else edit(withPlaced(puzzle.value, domino, cells));
}

function gripAt(cell: Cell | undefined): Grip | undefined {
  const domino = cell ? dominoAt(puzzle.value, cell) : -1;
  const cells = puzzle.value.placed[domino];
  return cell && cells ? { domino, half: same(cells[0], cell) ? 0 : 1, turn: turnOf(cells) } : undefined;
}

function turnAbout(cell: Cell | undefined): void {
  if (cell && gripAt(cell)) edit(turnedAbout(puzzle.value, cell));
}

/** Turns the domino that has the focus, or else the one in hand, or else the one that is aimed at. */
export function turn(event: KeyboardEvent): void {
  const focused = hit(event, ".piece")?.dataset.domino;
  const domino = focused && !drag.value ? Number(focused) : held.value?.domino;
  if (domino === undefined) turnAbout(aim.value ?? (hit(event, ".view") ? board.cursor() : undefined));
  else if (domino === held.value?.domino) hold({ ...held.value, turn: held.value.turn + 1 });
  else if (puzzle.value.placed[domino]) turnAbout(puzzle.value.placed[domino]?.[0]);
  else hold({ domino, half: 0, turn: 1 });
}

function tapPiece(domino: number, byKeyboard: boolean): void {
  const grip = held.value;
  if (puzzle.value.placed[domino]) move(domino, null);
  else if (grip?.domino !== domino) hold({ domino, half: 0, turn: 0 });
  else if (!byKeyboard) hold({ ...grip, turn: grip.turn + 1 });
  if (byKeyboard && held.value) board.view?.focus();
}

function onClick(event: MouseEvent): void {
  const byKeyboard = event.detail === 0;
  if (justDragged && !byKeyboard) return;
  const piece = hit(event, ".piece");
  aim.value = byKeyboard ? board.cursor() : board.cellAt(event);
  if (aim.value) setDesk({ cursor: aim.value });
  if (piece) tapPiece(Number(piece.dataset.domino), byKeyboard);
  else if (held.value && target.value) move(held.value.domino, target.value);
  else if (aim.value) turnAbout(aim.value);
  else hold(undefined);
}

function gripUnder(event: PointerEvent): Grip | undefined {
  const [piece, box] = [hit(event, ".piece:not(.gone)"), hit(event, ".view, .pieces")];
  // Where there is more than fits, a finger scrolls, and taps do the rest.
  if (!box || (event.pointerType === "touch" && box.matches(".pans"))) return undefined;
  if (!piece) return gripAt(board.cellAt(event));
  const domino = Number(piece.dataset.domino);
  const half = Number(hit(event, ".half")?.dataset.half ?? 0);
  return { domino, half, turn: held.value?.domino === domino ? held.value.turn : 0 };
}

function onPointerDown(event: PointerEvent): void {
  justDragged = false;
  const grip = event.button === 0 && event.isPrimary && gripUnder(event);
  if (grip) press = { grip, x: event.x, y: event.y };
}

function onPointerMove(event: PointerEvent): void {
  if (!event.isPrimary) return;
  if (press && (drag.value || Math.hypot(event.x - press.x, event.y - press.y) > dragPixels)) {
    if (!drag.value) hold(press.grip);
    drag.value = { x: event.x, y: event.y };
  }
  const cell = board.cellAt(event);
  if (String(cell) !== String(aim.value)) aim.value = cell;
}

function endPress(event: PointerEvent): void {
  if (!event.isPrimary) return;
  justDragged = drag.value !== undefined;
  press = undefined;
  drag.value = undefined;
  const grip = held.value;
  if (!justDragged || !grip) return;
  // Dropped off the board, it goes to the tray; dropped where it does not fit, it goes back.
  if (event.type === "pointercancel" || (aim.value && !target.value)) hold(undefined);
  else move(grip.domino, target.value ?? null);
  if (aim.value) setDesk({ cursor: aim.value });
  board.view?.focus({ preventScroll: true });
}

export function onBoardKey(event: KeyboardEvent, cursor: Cell): boolean {
  const acts = [" ", "Enter"].includes(event.key);
  const lifts = ["Delete", "Backspace"].includes(event.key);
  if (acts || lifts || event.key.startsWith("Arrow")) aim.value = cursor;
  const grip = held.value ?? gripAt(cursor);
  if (lifts && grip) move(grip.domino, null);
  else if (acts && held.value && target.value) move(held.value.domino, target.value);
  else if (acts && grip) hold(grip);
  else if (acts) document.querySelector<HTMLElement>("#play-tray .piece:not(.gone)")?.focus();
  return acts;
}

export function onBoardFocus(): void {
  if (board.view?.matches(":focus-visible")) aim.value = board.cursor();
}

/** For what holds the board and the tray. */
export const tableEvents = {
  onClick,
  onPointerDown,
  // Otherwise a quick drag is a fling, and the browser spends the next tap on stopping it.
  onTouchMove: (event: TouchEvent) => drag.value && event.cancelable && event.preventDefault(),
};

/** A drag may go anywhere. Returns what stops the listening. */
export function followPointer(): () => void {
  const listening = new AbortController();
  addEventListener("pointermove", onPointerMove, { signal: listening.signal });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, endPress, { signal: listening.signal });
  return () => listening.abort();
}
