// The board and tray as the player sees them, with whatever advice is laid over them.
import { BoardView } from "../board";
import type { Markup, Picture, Position } from "../calls";
import { byId, make, showMarkup } from "../dom";
import { state } from "../store";

/** `placed` shows another position, which cannot be played on. */
export type Overlay = Partial<Pick<Picture, "marked" | "notes" | "names">> & { placed?: Position };

export const board = new BoardView("play-board");
export const tray = byId("play-tray");
export let overlay: Overlay = {};
let pictures: Markup[] = [];

export const pieceOf = (domino: number): HTMLElement | null => tray.querySelector(`[data-domino="${domino}"]`);

export async function drawTable(next: Overlay): Promise<void> {
  overlay = next;
  const { placed = state.puzzle.placed, ...rest } = next;
  const puzzle = { ...state.puzzle, placed };
  const drawn = await board.show({ names: false, ...rest, puzzle });
  // The buttons are kept while the dominoes are the same, and the keyboard's focus with them.
  if (drawn.join() !== pictures.join()) {
    pictures = drawn;
    tray.replaceChildren(...drawn.map((picture) => showMarkup(make("button", "piece"), picture)));
  }
  tray.querySelectorAll("button").forEach((piece, index) => {
    const name = puzzle.dominoes[index]?.join("-");
    piece.dataset.domino = String(index);
    piece.classList.toggle("gone", placed[index] !== null);
    piece.ariaLabel = placed[index] ? `Take back ${name}` : `Domino ${name}`;
  });
  board.element.querySelectorAll<SVGElement>(".domino").forEach((domino, order) => {
    domino.style.setProperty("--order", String(order));
  });
  board.element.classList.toggle("showing", next.placed !== undefined);
}
