// Painting the board and its regions.
import { BoardView } from "../board";
import type { About, Cell, CellPair } from "../calls";
import { byId, hit, setPressed } from "../dom";
import { boxAround, cleared, painted, regionAt } from "../grid";
import { status } from "../status";
import { edit, state, subscribe } from "../store";
import { setUpDominoPad, showDominoes } from "./domino-pad";
import { RulePad } from "./rule-pad";

const firstCanvas = 6;
const largestCanvas = 4096;
const board = new BoardView("enter-board");
let pad: RulePad;
let tool = "region";
let canvas: CellPair = [
  [0, 0],
  [firstCanvas, firstCanvas],
];
/** A cell of the region whose rule is being set. */
let chosen: Cell | undefined;
let obstacle: Cell[] = [];
/** An obstacle speaks of regions and cells by name. Names take room, so they wait for the end of a stroke. */
let names = false;
let stroke: { x: number; y: number } | undefined;

function ruledRegionAt(cell: Cell | undefined) {
  const region = cell && regionAt(state.puzzle, cell);
  return region?.type === "empty" ? undefined : region;
}

/** Leaves a spare row and column after the board. It only grows, and not in a stroke, so cells stay under the finger. */
function fitCanvas(afresh: boolean): void {
  const cells = state.puzzle.regions.flatMap((region) => region.indices);
  const [first, last] = boxAround(cells.length > 0 ? cells : [[0, 0]]);
  const least: Cell[] = afresh ? [[first[0] + firstCanvas, first[1] + firstCanvas]] : canvas;
  canvas = boxAround([...least, ...(cells.length > 0 || afresh ? [first, [last[0] + 1, last[1] + 1] as Cell] : [])]);
}

async function draw(): Promise<void> {
  if (state.mode !== "enter") return;
  const [first, last] = canvas;
  const fits = (last[0] - first[0] + 1) * (last[1] - first[1] + 1) <= largestCanvas;
  const marked = ruledRegionAt(chosen)?.indices ?? [];
  const blamed = obstacle;
  if (!stroke) names = blamed.length > 0;
  showDominoes(await board.show({ puzzle: cleared(state.puzzle), names, marked, ...(fits && { canvas }) }));
  for (const cell of blamed) board.square(cell)?.classList.add("blamed");
}

function choose(cell: Cell | undefined): void {
  chosen = cell;
  if (cell) board.moveCursor(cell);
  pad.choose(cell);
  draw();
}

/** `joins` puts the cell in the chosen region; otherwise the region tool chooses the cell's own, or starts one. */
function paint(cell: Cell, joins: boolean, gesture?: unknown): void {
  const { puzzle } = state;
  const region = ruledRegionAt(chosen);
  if (tool === "erase") {
    edit(painted(puzzle, cell), gesture);
  } else if (tool === "free") {
    if (regionAt(puzzle, cell)?.type !== "empty") edit(painted(puzzle, cell, { type: "empty" }), gesture);
  } else if (region && (joins || tool === "extend")) {
    edit(painted(puzzle, cell, region), gesture);
  } else {
    if (!ruledRegionAt(cell)) edit(painted(puzzle, cell, { type: "equals" }), gesture);
    choose(cell);
  }
}

function setUpBrush(): void {
  const { element } = board;
  element.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const badge = hit(event, ".badge");
    const cell = board.cellAt(event.x, event.y);
    if (badge && tool === "region") return choose(state.puzzle.regions[Number(badge.dataset.region)]?.indices[0]);
    if (!cell) return choose(undefined);
    element.setPointerCapture(event.pointerId);
    stroke = { x: event.x, y: event.y };
    board.moveCursor(cell);
    paint(cell, event.shiftKey, stroke);
  };
  element.onpointermove = (event) => {
    if (!stroke || !event.isPrimary) return;
    // A quick stroke passes over cells between two events.
    const [across, down] = [event.x - stroke.x, event.y - stroke.y];
    const steps = Math.ceil(Math.hypot(across, down) / board.cellSize());
    for (let done = 1; done <= steps; ++done) {
      const cell = board.cellAt(stroke.x + (across * done) / steps, stroke.y + (down * done) / steps);
      if (cell) paint(cell, true, stroke);
    }
    Object.assign(stroke, { x: event.x, y: event.y });
  };
  element.onlostpointercapture = (event) => {
    if (event.target !== element) return;
    stroke = undefined;
    fitCanvas(false);
    draw();
  };
  board.onKey = (event, cursor) => {
    const paints = [" ", "Enter"].includes(event.key) || (event.shiftKey && event.key.startsWith("Arrow"));
    if (paints) paint(cursor, event.shiftKey);
    if (event.key === "Delete") edit(painted(state.puzzle, cursor));
    if (event.key === "Escape") choose(undefined);
    return paints;
  };
}

export function setUpEnter(about: About): void {
  pad = new RulePad(about.rules);
  setUpDominoPad();
  setUpBrush();
  const tools = [...byId("tools").querySelectorAll("button")];
  for (const button of tools) {
    button.onclick = () => {
      tool = button.value;
      for (const other of tools) setPressed(other, other === button);
      byId("tool-help").textContent = button.title;
      if (tool === "free" || tool === "erase") choose(undefined);
    };
  }
  tools[0]?.click();
  byId("grow").onclick = () => {
    canvas = boxAround([canvas[0].map((at) => at - 1) as Cell, canvas[1].map((at) => at + 1) as Cell]);
    draw();
  };
  status.onObstacle = (cells) => {
    obstacle = cells;
    draw();
  };
  subscribe((change) => {
    if (change.opened) chosen = undefined;
    if (change.definition) obstacle = [];
    if (state.puzzle !== pad.made) pad.choose(chosen);
    if (!stroke) fitCanvas(change.opened);
    draw();
  });
}
