import type { Domino, Markup } from "../calls";
import { button, byId, counted, make, messageOf, showMarkup } from "../dom";
import { clerk } from "../engine";
import { cleared } from "../grid";
import { edit, state } from "../store";

const field = byId<HTMLInputElement>("dominoes");
const waiting = make("span", "piece waiting");
/** The first half of the domino that is being keyed in. */
let firstHalf: number | undefined;

function setDominoes(dominoes: Domino[], gesture?: unknown): void {
  edit(cleared({ ...state.puzzle, dominoes }), gesture);
}

function wait(half: number | undefined): void {
  firstHalf = half;
  waiting.replaceChildren(make("b", "", String(half ?? "")), make("b", ""));
}

export function showDominoes(pictures: Markup[]): void {
  const { dominoes, regions } = state.puzzle;
  const pieces = pictures.map((picture, index) => {
    const piece = button("piece", "", () => setDominoes(state.puzzle.dominoes.toSpliced(index, 1)));
    const name = `Remove ${dominoes[index]?.join("-")}`;
    return Object.assign(showMarkup(piece, picture), { title: name, ariaLabel: name });
  });
  byId("enter-tray").replaceChildren(...pieces, waiting);
  const cells = regions.reduce((total, region) => total + region.indices.length, 0);
  byId("tally").textContent = `${dominoes.length} for ${counted(cells, "cell")}`;
  if (document.activeElement === field) return;
  field.value = dominoes.map((domino) => domino.join("-")).join(" ");
  byId("domino-fault").textContent = "";
}

export function setUpDominoPad(): void {
  const press = (value: number) => {
    if (firstHalf !== undefined) setDominoes([...state.puzzle.dominoes, [firstHalf, value]]);
    wait(firstHalf === undefined ? value : undefined);
  };
  const back = button("sign", "⌫", () => {
    if (firstHalf === undefined) setDominoes(state.puzzle.dominoes.slice(0, -1));
    wait(undefined);
  });
  back.ariaLabel = "backspace";
  byId("domino-keys").append(
    ...[0, 1, 2, 3, 4, 5, 6].map((value) => button("", String(value), () => press(value))),
    back,
  );
  wait(undefined);

  const read = async () => setDominoes((await clerk.ask("dominoes", { text: field.value })).dominoes, field);
  const tell = (text: string) => Object.assign(byId("domino-fault"), { textContent: text });
  // Half a domino is no fault while it is being typed.
  field.oninput = () =>
    read().then(
      () => tell(""),
      () => {},
    );
  field.onchange = () => read().catch((error) => tell(messageOf(error)));
}
