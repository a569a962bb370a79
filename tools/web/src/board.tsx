// The library's picture of a board, fitted to its room, with shapes laid over it and a cursor for the keyboard.
import { type ComponentChildren, type HTMLAttributes, render } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell, Picture } from "./calls";
import { call } from "./engine";
import { nextToward, same } from "./grid";
import { isPlain } from "./parts";
import { desk, setDesk } from "./store";

/** Drawn over the dominoes and under the badges, about the middle of a cell, which is 60 units wide. */
export type Overlay = { cell: Cell; turn?: number; class: string; shape: ComponentChildren };

const arrows = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
/** A board that does not fit at the least scale scrolls, and then may as well be easy to tap. */
const [leastScale, scrollingScale, mostScale] = [0.3, 0.55, 1.6];
/** A cell's square is drawn 54 units wide, every 60. */
const pitch = 60 / 54;

export const square = <rect x="-27" y="-27" width="54" height="54" rx="9" />;
export const cellOf = ({ dataset }: HTMLElement | SVGElement): Cell => [Number(dataset.row), Number(dataset.column)];
const squaresOf = (view: Element | null) => [...(view?.querySelectorAll<SVGRectElement>(".cell, .hole") ?? [])];

/** The one board that is on the screen. */
export const board = {
  view: null as HTMLElement | null,

  /** In pixels. */
  cellSize: (): number => (squaresOf(board.view)[0]?.getBoundingClientRect().width ?? 0) * pitch,

  /** The cell or hole at a point on the screen, whatever is drawn over it. The gaps between squares count too. */
  cellAt({ x, y }: { x: number; y: number }): Cell | undefined {
    if (!board.view || !document.elementsFromPoint(x, y).includes(board.view)) return undefined;
    const reach = board.cellSize() / 2;
    const found = squaresOf(board.view).find((one) => {
      const box = one.getBoundingClientRect();
      return Math.max(Math.abs(x - box.x - box.width / 2), Math.abs(y - box.y - box.height / 2)) <= reach;
    });
    return found && cellOf(found);
  },

  /** The index of the region whose badge has its middle near a point. */
  badgeAt({ x, y }: { x: number; y: number }): number | undefined {
    const found = [...(board.view?.querySelectorAll(".badge .rim") ?? [])].find((rim) => {
      const box = rim.getBoundingClientRect();
      return Math.abs(x - box.right + box.height / 2) + Math.abs(y - box.y - box.height / 2) <= box.height / 2.5;
    });
    return found && Number(found.closest<SVGElement>(".badge")?.dataset.region);
  },

  cursor(): Cell | undefined {
    const cells = squaresOf(board.view).map(cellOf);
    const { cursor } = desk.value;
    return cells.find((cell) => cursor && same(cell, cursor)) ?? cells[0];
  },
};

/** For a screen reader: the picture's own titles for the cell, its region and any domino on it. */
function describe(view: Element, [row, column]: Cell): string {
  const at = `[data-row="${row}"][data-column="${column}"]`;
  const cell = view.querySelector<SVGElement>(`.cell${at}`);
  const parts = [
    cell,
    view.querySelector(`.badge[data-region="${cell?.dataset.region}"]`),
    view.querySelector(`.half${at}`)?.parentElement,
  ];
  return parts.flatMap((part) => part?.querySelector("title")?.textContent ?? []).join(". ") || "No cell";
}

function fit(view: HTMLElement): void {
  const svg = view.querySelector("svg");
  if (!svg) return;
  const { width, height } = svg.viewBox.baseVal;
  const scale = Math.min((view.offsetWidth - 16) / width, (view.offsetHeight - 8) / height, mostScale);
  view.style.setProperty("--room", String(Math.floor(width * (scale < leastScale ? scrollingScale : scale))));
  view.classList.toggle("pans", scale < leastScale);
}

function layOver(view: HTMLElement, layer: SVGGElement, overlays: Overlay[]): void {
  const squares = new Map(squaresOf(view).map((one) => [String(cellOf(one)), one]));
  const group = view.querySelector("svg > g");
  layer.classList.add("layer");
  if (layer.parentNode !== group) group?.insertBefore(layer, group.querySelector(".badge"));
  const shapes = overlays.map(({ cell, turn = 0, shape, ...rest }) => {
    const { x, y } = squares.get(String(cell)) ?? {};
    const transform = x && y && `translate(${x.baseVal.value + 27} ${y.baseVal.value + 27}) rotate(${90 * turn})`;
    return (
      transform && (
        <g {...rest} transform={transform}>
          {shape}
        </g>
      )
    );
  });
  render(shapes, layer);
}

type BoardProps = Omit<HTMLAttributes<HTMLDivElement>, "class"> & {
  picture: Picture;
  class?: string;
  overlays?: Overlay[];
  /** Hears of each key, once an arrow has moved the cursor. Returns whether it used the key. */
  onKey: (event: KeyboardEvent, cursor: Cell) => boolean;
};

export function Board({ picture, overlays = [], onKey, ...rest }: BoardProps) {
  const view = useRef<HTMLDivElement>(null);
  const [spoken, setSpoken] = useState("");
  const layer = useMemo(() => document.createElementNS("http://www.w3.org/2000/svg", "g"), []);
  const markup = useMemo(() => call("draw", picture).board, [JSON.stringify(picture)]);
  const { cursor } = desk.value;

  useLayoutEffect(() => {
    const element = view.current;
    if (!element) return;
    const observer = new ResizeObserver(() => fit(element));
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    board.view = view.current;
    if (!board.view) return;
    const cell = board.cursor() ?? cursor;
    const ring = cell ? [{ cell, class: "cursor", shape: square }] : [];
    fit(board.view);
    layOver(board.view, layer, [...overlays, ...ring]);
  });

  const hear = (event: KeyboardEvent) => {
    const [from, turn] = [board.cursor(), arrows.indexOf(event.key)];
    if (!from || !view.current || !isPlain(event)) return;
    const cell = turn < 0 ? from : nextToward(squaresOf(view.current).map(cellOf), from, turn);
    if (turn >= 0) {
      setDesk({ cursor: cell });
      setSpoken(describe(view.current, cell));
      view.current
        .querySelector(`[data-row="${cell[0]}"][data-column="${cell[1]}"]`)
        ?.scrollIntoView({ block: "nearest" });
    }
    if (onKey(event, cell) || turn >= 0) event.preventDefault();
  };

  return (
    <div class={`fitted ${rest.class ?? ""}`}>
      <div
        {...rest}
        ref={view}
        class="view"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the role of an application is for what takes its own keys
        tabIndex={0}
        onKeyDown={hear}
        dangerouslySetInnerHTML={{ __html: markup }}
      />
      <p id="spoken" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
