import { board } from "../board";
import { Enter } from "../enter/enter";
import { chooseFile } from "../files";
import { Inspect } from "../inspect/inspect";
import { Button, useKeys } from "../parts";
import { Play } from "../play/play";
import { canRedo, canUndo, commit, flaw, mode, modes, redo, setMode, setMoment, titleOf, undo, work } from "../store";
import { capitalized } from "../words";
import { Status } from "./count";
import { Dialogs } from "./dialogs";
import { Notices } from "./notices";

const screens = { enter: Enter, play: Play, inspect: Inspect };

function Top() {
  return (
    <header id="top">
      <span class="brand">
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>pips</span>
      </span>
      <nav class="segments" aria-label="Mode">
        {modes.map((name) => (
          <Button key={name} pressed={name === mode.value} onClick={() => setMode(name)}>
            {capitalized(name)}
          </Button>
        ))}
      </nav>
      <span class="row">
        <Button icon="photo" label="Read a screenshot" class="worded tinted" onClick={() => chooseFile("image/*")}>
          <span>Screenshot</span>
        </Button>
        <Button icon="share" label="Share" onClick={() => setMoment({ dialog: "share", notice: undefined })} />
        <Button icon="plus" label="New" class="worded" onClick={() => setMoment({ dialog: "new", notice: undefined })}>
          <span>New</span>
        </Button>
      </span>
    </header>
  );
}

function Heading() {
  const shown = work.value;
  return (
    <div id="heading">
      <div class="row">
        <h1 id="title">{shown.levels.length > 1 ? shown.name : titleOf(shown)}</h1>
        {shown.levels.length > 1 && (
          <select
            aria-label="Level"
            value={shown.level}
            onChange={(event) => commit({ ...shown, level: event.currentTarget.selectedIndex })}
          >
            {shown.levels.map(({ name }, index) => (
              <option key={name} value={index}>
                {capitalized(name)}
              </option>
            ))}
          </select>
        )}
      </div>
      <Status />
      <Button icon="undo" label="Undo" off={!canUndo.value} onClick={undo} />
      <Button icon="redo" label="Redo" off={!canRedo.value} onClick={redo} />
    </div>
  );
}

function Unfinished() {
  return (
    <main id="unfinished" class="card">
      <h2>This puzzle is not whole yet</h2>
      <p class="note">{capitalized(flaw.value ?? "")}.</p>
      <Button class="primary" onClick={() => setMode("enter")}>
        Finish entering it
      </Button>
    </main>
  );
}

function travel(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

/** A button may be gone once it has been pressed. The focus then goes to the board, and not back to the top. */
function keepFocus(): void {
  if (document.activeElement === document.body || document.activeElement?.getClientRects().length === 0)
    board.view?.focus({ preventScroll: true });
}

export function App() {
  useKeys(travel);
  useKeys(
    (event) =>
      ["Enter", " "].includes(event.key) &&
      addEventListener("keyup", () => requestAnimationFrame(keepFocus), { once: true }),
  );
  const Screen = flaw.value && mode.value !== "enter" ? Unfinished : screens[mode.value];
  return (
    <>
      <Top />
      <Heading />
      <Screen />
      <Dialogs />
      <Notices />
    </>
  );
}
