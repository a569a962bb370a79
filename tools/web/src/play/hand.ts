// Placing, turning and lifting dominoes, by mouse, touch and keyboard.
import type { Cell, CellPair } from "../calls";
import { byId, hit, isTyping, make, setPressed } from "../dom";
import { dominoAt, landing, same, turnedAbout, turnOf, withPlaced } from "../grid";
import { edit, state, subscribe } from "../store";
import { board, overlay, pieceOf, tray } from "./table";

/** A domino, the half that it is held by, and its quarter turns. */
type Grip = { domino: number; half: number; turn: number };

const dragPixels = 6;
let held: Grip | undefined;
/** From a press on a domino until its release. There is a ghost once the press has become a drag. */
let press: { grip: Grip; x: number; y: number; ghost?: HTMLElement } | undefined;
/** The cell that the pointer or the keyboard's cursor is on. */
let aim: Cell | undefined;
let justDragged = false;

const landingOf = ({ domino, half, turn }: Grip): CellPair | undefined =>
  aim && landing(state.puzzle, domino, half, turn, aim);
const artOf = (domino: number): Node[] =>
  [...(pieceOf(domino)?.querySelectorAll("svg > g > *") ?? [])].map((shape) => shape.cloneNode(true));

function showHand(): void {
  tray.querySelectorAll("button").forEach((piece, index) => {
    setPressed(piece, index === held?.domino);
    piece.style.setProperty("--turn", String(index === held?.domino ? held.turn : 0));
  });
  press?.ghost?.style.setProperty("--turn", String(held?.turn));
  const cells = held && landingOf(held);
  board.overlay("preview", cells?.[0], cells && turnOf(cells), ...(held && cells ? artOf(held.domino) : []));
}

function hold(grip: Grip | undefined): void {
  held = grip;
  showHand();
}

function move(domino: number, cells: CellPair | null): void {
  edit(withPlaced(state.puzzle, domino, cells));
  hold(undefined);
}

function gripAt(cell: Cell | undefined): Grip | undefined {
  const domino = cell ? dominoAt(state.puzzle, cell) : -1;
  const cells = state.puzzle.placed[domino];
  return cell && cells ? { domino, half: same(cells[0], cell) ? 0 : 1, turn: turnOf(cells) } : undefined;
}

function turn(): void {
  if (held) hold({ ...held, turn: held.turn + 1 });
  else if (aim) edit(turnedAbout(state.puzzle, aim));
}

function tapCell(cell: Cell): void {
  aim = cell;
  const cells = held && landingOf(held);
  if (held && cells) move(held.domino, cells);
  else edit(turnedAbout(state.puzzle, cell));
}

function tapPiece(domino: number): void {
  if (state.puzzle.placed[domino]) move(domino, null);
  else if (held?.domino === domino) turn();
  else hold({ domino, half: 0, turn: 0 });
}

function gripUnder(event: PointerEvent): Grip | undefined {
  const piece = hit(event, ".piece:not(.gone)");
  if (!piece) return gripAt(board.cellAt(event.x, event.y));
  const domino = Number(piece.dataset.domino);
  return {
    domino,
    half: Number(hit(event, ".half")?.dataset.half ?? 0),
    turn: held?.domino === domino ? held.turn : 0,
  };
}

function startDrag(grip: Grip): HTMLElement {
  const ghost = make("div", "ghost", pieceOf(grip.domino)?.querySelector("svg")?.cloneNode(true) ?? "");
  ghost.style.cssText = `--cell:${board.cellSize()}px;--half:${grip.half};--turn:${grip.turn}`;
  for (const source of byId("table").querySelectorAll(`[data-domino="${grip.domino}"]`)) source.classList.add("lifted");
  held = grip;
  return document.body.appendChild(ghost);
}

function endPress(): void {
  press?.ghost?.remove();
  for (const source of byId("table").querySelectorAll(".lifted")) source.classList.remove("lifted");
  press = undefined;
}

function setUpPointer(): void {
  byId("table").onpointerdown = (event) => {
    justDragged = false;
    const grip = event.button === 0 && event.isPrimary && !overlay.placed && gripUnder(event);
    if (grip) press = { grip, x: event.x, y: event.y };
  };
  addEventListener("pointermove", (event) => {
    if (state.mode !== "play" || !event.isPrimary) return;
    if (press && Math.hypot(event.x - press.x, event.y - press.y) > dragPixels) press.ghost ??= startDrag(press.grip);
    if (press?.ghost) press.ghost.style.translate = `${event.x}px ${event.y}px`;
    aim = board.cellAt(event.x, event.y);
    if (held) showHand();
  });
  addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    justDragged = press?.ghost !== undefined;
    endPress();
    if (!justDragged || !held) return;
    // Dropped off the board, it goes to the tray; dropped where it does not fit, it goes back.
    move(held.domino, aim ? (landingOf(held) ?? state.puzzle.placed[held.domino] ?? null) : null);
  });
  addEventListener("pointercancel", () => {
    endPress();
    hold(undefined);
  });
  byId("table").onclick = (event) => {
    const byKeyboard = event.detail === 0;
    if (overlay.placed || (justDragged && !byKeyboard)) return;
    const piece = hit(event, ".piece");
    const cell = board.cellAt(event.x, event.y);
    aim = byKeyboard ? board.cursor : cell;
    if (piece) tapPiece(Number(piece.dataset.domino));
    else if (cell) tapCell(cell);
    else hold(undefined);
    if (piece && held && byKeyboard) board.element.focus();
  };
}

function setUpKeyboard(): void {
  board.onKey = (event, cursor) => {
    if (overlay.placed) return false;
    if (event.key.startsWith("Arrow") || !press) aim = cursor;
    const grip = gripAt(cursor);
    const acts = [" ", "Enter"].includes(event.key);
    if (acts && held) {
      const cells = landingOf(held);
      if (cells) move(held.domino, cells);
    } else if (grip && (acts || ["Delete", "Backspace"].includes(event.key))) {
      move(grip.domino, null);
      if (acts) hold(grip);
    } else if (acts) {
      tray.querySelector<HTMLElement>(".piece:not(.gone)")?.focus();
    }
    showHand();
    return acts;
  };
  addEventListener("keydown", (event) => {
    if (state.mode !== "play" || overlay.placed || isTyping(event) || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === "r") turn();
    if (event.key === "Escape") hold(undefined);
  });
}

export function setUpHand(): void {
  setUpPointer();
  setUpKeyboard();
  subscribe(() => hold(undefined));
}
