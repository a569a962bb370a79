// What became of each placement on a cell.
import { BoardView, cellOf } from "../board";
import type { Cell, Fate } from "../calls";
import { button, byId, hit, make, setPressed } from "../dom";
import { solver } from "../engine";
import { cleared, withPlaced } from "../grid";
import { state } from "../store";

const board = new BoardView("why-board");
let subject: { cell: Cell } | { option: string } | undefined;

function explain(fate: Fate): void {
  subject = { option: fate.option };
  byId("why-text").textContent = fate.text;
  byId("why-text").className = fate.survived ? "good" : "bad";
  for (const one of byId("fates").querySelectorAll("button")) setPressed(one, one.value === fate.option);
  board.show({ puzzle: withPlaced(cleared(state.puzzle), fate.domino, fate.cells), names: true, marked: fate.marked });
}

function fateButton(fate: Fate): HTMLElement {
  const label = fate.values.join("-");
  const ariaLabel = `${label}, ${fate.survived ? "kept" : "removed"}`;
  return Object.assign(
    button(fate.survived ? "kept" : "removed", label, () => explain(fate)),
    { value: fate.option, ariaLabel },
  );
}

export async function showWhy(afresh: boolean): Promise<void> {
  const { puzzle, passes } = state;
  if (afresh || !subject) subject = { cell: puzzle.regions[0]?.indices[0] ?? [0, 0] };
  const asked = subject;
  const { cell, name, sides } = await solver.ask("why", { puzzle, passes, ...asked });
  const groups = sides.map((side) => {
    const title = `${name}-${side.name}: ${side.fates.filter((fate) => fate.survived).length} of ${side.fates.length} kept`;
    const fates = side.fates.toSorted(
      (one, other) => one.values[0] - other.values[0] || one.values[1] - other.values[1],
    );
    return make("div", "", make("h3", "", title), make("div", "fates", ...fates.map(fateButton)));
  });
  byId("fates").replaceChildren(...groups);
  const fate = sides.flatMap((side) => side.fates).find(({ option }) => "option" in asked && option === asked.option);
  if (fate) return explain(fate);
  byId("why-text").textContent = `Choose a placement on ${name}. Those that a pass removed are struck out.`;
  byId("why-text").className = "";
  await board.show({ puzzle: cleared(puzzle), names: true, marked: [cell] });
}

function ask(about: typeof subject): void {
  subject = about;
  showWhy(false);
}

export function setUpWhy(): void {
  board.element.onclick = (event) => {
    const cell = board.cellAt(event.x, event.y);
    if (cell) ask({ cell });
  };
  board.onKey = (event, cell) => {
    const chooses = [" ", "Enter"].includes(event.key);
    if (chooses) ask({ cell });
    return chooses;
  };
  byId("funnel").onclick = (event) => {
    const [option, square] = [hit(event, "[data-option]")?.dataset.option, hit(event, "[data-row]")];
    if (option) ask({ option });
    else if (square) ask({ cell: cellOf(square) });
    if (option || square) byId("why").scrollIntoView({ block: "nearest" });
  };
}
