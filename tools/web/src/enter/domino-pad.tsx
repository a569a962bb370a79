// The tray: two keys for each domino, or a field to type them all.
import { attempt } from "../engine";
import { withDomino, withTray } from "../grid";
import { Button, Html, isPlain } from "../parts";
import { Pieces, pictures } from "../pieces";
import { queries } from "../screenshot/queries";
import { desk, edit, moment, puzzle, setDesk, setMoment } from "../store";

/** Where the next domino goes. */
const slot = (): number => moment.value.slot ?? puzzle.value.dominoes.length;

function press(value: number): void {
  const { firstHalf } = moment.value;
  if (firstHalf === undefined) setMoment({ firstHalf: value });
  else edit(withDomino(puzzle.value, slot(), [firstHalf, value]));
}

function erase(): void {
  if (moment.value.firstHalf !== undefined) setMoment({ firstHalf: undefined });
  else edit(withDomino(puzzle.value, moment.value.slot ?? -1));
}

function chooseSlot(index: number | undefined): void {
  setMoment({ slot: index, firstHalf: undefined });
}

/** While the focus is on the keys or the tray, digits are halves, and Delete removes the domino that has it. */
function hear(event: KeyboardEvent, focused?: number): void {
  if (!isPlain(event) || event.defaultPrevented) return;
  if (/^\d$/.test(event.key)) press(Number(event.key));
  else if (event.key === "Delete" && focused !== undefined) edit(withDomino(puzzle.value, focused));
  else if (event.key === "Backspace") erase();
  else return;
  event.preventDefault();
}

function Tray() {
  const { dominoes } = puzzle.value;
  const { firstHalf } = moment.value;
  // The empty slot is a button like the rest, so the focus has somewhere to stay when the last domino goes.
  const pieces = [...dominoes, undefined].map((domino, index) => (
    <button
      key={index}
      type="button"
      class={queries.value.some((query) => query.domino === index) ? "piece doubted" : "piece"}
      aria-label={domino ? `Change ${domino.join("-")}` : "Add a domino"}
      aria-pressed={index === slot()}
      onClick={() => chooseSlot(domino && index !== slot() ? index : undefined)}
      onKeyDown={(event) => hear(event, index)}
    >
      {domino && (index !== slot() || firstHalf === undefined) ? (
        <Html markup={pictures.value[index]} />
      ) : (
        <span class="waiting">
          <b>{index === slot() && firstHalf}</b>
          <b />
        </span>
      )}
    </button>
  ));
  return (
    <Pieces id="enter-tray" count={18} pans>
      {pieces}
    </Pieces>
  );
}

let typing = Symbol();

function type(text: string): void {
  const { value } = attempt("dominoes", { text });
  if (value) edit(withTray(puzzle.value, value.dominoes), typing);
  setDesk({ typedDominoes: { text, over: puzzle.value.dominoes } });
}

/** Text that cannot be read stays, with the reason. Half a domino is no fault while it is being typed. */
function Field() {
  const { dominoes } = puzzle.value;
  const typed = desk.value.typedDominoes?.over === dominoes ? desk.value.typedDominoes : undefined;
  const fault = typed && attempt("dominoes", { text: typed.text }).fault;
  const leave = () => {
    typing = Symbol();
    setDesk({ typedDominoes: typed && fault ? { ...typed, left: true } : undefined });
  };
  return (
    <div class="typed">
      <input
        id="dominoes"
        type="text"
        aria-label="Dominoes"
        aria-invalid={typed?.left}
        placeholder="Or type them: 65 12 00"
        autocomplete="off"
        value={typed?.text ?? dominoes.map((domino) => domino.join("-")).join(" ")}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && leave()}
        onBlur={leave}
      />
      {typed?.left && (
        <p id="domino-fault" class="fault" role="alert">
          Not all were taken: {fault}
        </p>
      )}
    </div>
  );
}

export function DominoPad() {
  return (
    <>
      <Tray />
      <Field />
      <fieldset
        id="domino-keys"
        class="keys"
        aria-label="Halves, two for each domino"
        onKeyDown={(event) => hear(event)}
      >
        {[0, 1, 2, 3, 4, 5, 6].map((value) => (
          <Button key={value} onClick={() => press(value)}>
            {value}
          </Button>
        ))}
        <Button class="sign" icon="erase" label="backspace" onClick={erase} />
      </fieldset>
    </>
  );
}
