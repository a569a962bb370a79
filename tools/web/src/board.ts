import type { Cell, Markup, Picture } from "./calls";
import { byId, showMarkup } from "./dom";
import { clerk } from "./engine";
import { same, step } from "./grid";

const svgNames = "http://www.w3.org/2000/svg";
const arrows = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
/** A cell's square is drawn 54 units wide, every 60. */
const pitch = 60 / 54;

export const cellOf = ({ dataset }: HTMLElement | SVGElement): Cell => [Number(dataset.row), Number(dataset.column)];

/** Shows the library's picture of a board, finds its cells, and keeps a cursor for the keyboard. */
export class BoardView {
  readonly element: HTMLElement;
  cursor: Cell | undefined;
  /** Hears of each key, once an arrow has moved the cursor. Returns whether it used the key. */
  onKey: (event: KeyboardEvent, cursor: Cell, from: Cell) => boolean = () => false;
  private squares: SVGRectElement[] = [];

  constructor(id: string) {
    this.element = byId(id);
    this.element.onkeydown = (event) => {
      const from = this.cursor;
      if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
      const turn = arrows.indexOf(event.key);
      if (turn >= 0) {
        const cell = this.nextFrom(from, turn);
        this.moveCursor(cell);
        byId("spoken").textContent = this.describe(cell);
      }
      if (this.onKey(event, this.cursor ?? from, from) || turn >= 0) event.preventDefault();
    };
  }

  /** Returns a picture of each domino. */
  async show(picture: Picture): Promise<Markup[]> {
    const { board, tray } = await clerk.ask("draw", picture);
    showMarkup(this.element, board);
    const svg = this.element.querySelector("svg");
    this.element.style.setProperty("--width", svg?.getAttribute("width") ?? null);
    this.element.style.setProperty("--height", svg?.getAttribute("height") ?? null);
    this.squares = [...this.element.querySelectorAll<SVGRectElement>(".cell, .hole")];
    const start = (this.cursor && this.square(this.cursor)) ?? this.squares[0];
    if (start) this.moveCursor(cellOf(start));
    return tray;
  }

  square(cell: Cell): SVGRectElement | undefined {
    return this.squares.find((square) => same(cellOf(square), cell));
  }

  /** In pixels. */
  cellSize(): number {
    return (this.squares[0]?.getBoundingClientRect().width ?? 0) * pitch;
  }

  /** The cell or hole at a point on the screen, whatever is drawn over it. The gaps between squares count too. */
  cellAt(x: number, y: number): Cell | undefined {
    const reach = this.cellSize() / 2;
    const found = this.squares.find((square) => {
      const box = square.getBoundingClientRect();
      return Math.max(Math.abs(x - box.x - box.width / 2), Math.abs(y - box.y - box.height / 2)) <= reach;
    });
    return found && cellOf(found);
  }

  /** Lays shapes over the board, with their origin in the middle of a cell, in place of the last of that name. */
  overlay(name: string, cell?: Cell, turn = 0, ...shapes: Node[]): void {
    this.element.querySelector(`.${name}`)?.remove();
    const square = cell && this.square(cell);
    if (!square) return;
    const group = document.createElementNS(svgNames, "g");
    const middle = (start: SVGAnimatedLength) => start.baseVal.value + square.width.baseVal.value / 2;
    group.setAttribute("transform", `translate(${middle(square.x)} ${middle(square.y)}) rotate(${90 * turn})`);
    group.classList.add(name);
    group.append(...shapes);
    square.parentNode?.append(group);
  }

  moveCursor(cell: Cell): void {
    this.cursor = cell;
    const ring = document.createElementNS(svgNames, "path");
    ring.setAttribute("d", "M-29-29h58v58h-58Z");
    this.overlay("cursor", cell, 0, ring);
  }

  /** For a screen reader: the picture's own titles for the cell, its region and any domino on it. */
  private describe(cell: Cell): string {
    const square = this.square(cell);
    const badge = this.element.querySelector(`.badge[data-region="${square?.dataset.region}"]`);
    const half = this.element.querySelector(`.half[data-row="${cell[0]}"][data-column="${cell[1]}"]`);
    const titles = [square, badge, half?.parentElement].map((part) => part?.querySelector("title")?.textContent);
    return titles.filter(Boolean).join(". ") || "No cell";
  }

  /** The nearest square that lies that way, so that the cursor crosses holes and reaches islands. */
  private nextFrom(from: Cell, turn: number): Cell {
    const [down, right] = step([0, 0], turn);
    const ahead = ([row, column]: Cell) => (row - from[0]) * down + (column - from[1]) * right;
    const aside = ([row, column]: Cell) => Math.abs((row - from[0]) * right + (column - from[1]) * down);
    const cells = this.squares.map(cellOf).filter((cell) => ahead(cell) > 0);
    return cells.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other))[0] ?? from;
  }
}
