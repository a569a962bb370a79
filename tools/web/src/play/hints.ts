import type { Hint, Sentence } from "../calls";
import { button, byId, make } from "../dom";
import { solver } from "../engine";
import { withPlaced } from "../grid";
import { edit, state } from "../store";
import { actions, advise, headline } from "./advice";
import { drawTable, type Overlay } from "./table";

/** What the hint button offers once so many steps have been told. */
const offers = ["Hint", "Why there?", "Show a value", "Show the domino", "Place it"];
const stepNames: Record<string, string> = { look: "Look", argument: "Why", value: "Value", domino: "Domino" };
/** The last hint for this position. The library is asked for one step at a time, so later ones are not on the page. */
let told: Hint | undefined;

export function forgetHint(): void {
  told = undefined;
  byId("hint").textContent = offers[0] ?? "";
}

/** Pointing at a sentence marks the cells that it is about. */
function paragraph({ text, cells, in_case }: Sentence, overlay: Overlay): HTMLElement {
  const line = make("p", in_case ? "in-case" : "", text);
  if (cells.length === 0) return line;
  line.onpointerenter = () => drawTable({ ...overlay, marked: cells });
  line.onpointerleave = (event) => line.isConnected && event.pointerType === "mouse" && drawTable(overlay);
  return line;
}

function showMistake({ summary, faults = [], take_back = [] }: Hint): void {
  const { puzzle } = state;
  const overlay = { names: true, marked: take_back.flatMap((domino) => puzzle.placed[domino] ?? []) };
  const takeBack = () => edit(take_back.reduce((rest, domino) => withPlaced(rest, domino, null), puzzle));
  const offer = button("", take_back.length > 1 ? "Take them back" : "Take it back", takeBack);
  advise("bad", overlay, headline(summary), ...faults.map((fault) => paragraph(fault, overlay)), actions(offer));
}

function showSteps({ summary, steps, value, move }: Hint): void {
  const notes = value ? [{ cell: value.cell, label: String(value.value) }] : [];
  const values = move && state.puzzle.dominoes[move.domino];
  const halves = values && move.cells.map((cell, half) => ({ cell, label: String(values[half]) }));
  const overlay = { names: steps.length > 0, marked: steps.at(-1)?.cells ?? [], notes: halves ?? notes };
  const items = steps.map(({ type, sentences }) =>
    make(
      "li",
      "",
      make("b", "", stepNames[type] ?? type),
      make("div", "", ...sentences.map((one) => paragraph(one, overlay))),
    ),
  );
  advise(steps.length > 0 ? "hint" : "good", overlay, headline(summary), make("ol", "steps", ...items));
  byId("hint").textContent = offers[steps.length] ?? "";
  byId("advice").scrollTop = byId("advice").scrollHeight;
}

/** With no steps, it only says whether the position can be finished. */
export async function judge(steps: number): Promise<void> {
  const hint = await solver.askInstead("hint", { puzzle: state.puzzle, steps });
  forgetHint();
  told = hint;
  if (hint.verdict === "finished") advise("won", {}, headline("Solved!"), make("p", "", hint.summary));
  else if (hint.verdict === "unsolvable") advise("bad", {}, headline(hint.summary));
  else if (hint.verdict === "mistaken") showMistake(hint);
  else showSteps(hint);
}

export async function nextHint(): Promise<void> {
  if (told?.move) edit(withPlaced(state.puzzle, told.move.domino, told.move.cells));
  else await judge((told?.steps.length ?? 0) + 1);
}
