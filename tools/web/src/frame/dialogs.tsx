import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../engine";
import { chooseFile, download, generate, grades, openText } from "../files";
import { link } from "../link";
import { Button } from "../parts";
import { forgetOthers, recent } from "../recent";
import {
  blank,
  commit,
  complain,
  levelOf,
  moment,
  open,
  puzzle,
  setMode,
  setMoment,
  titleOf,
  type Work,
  work,
} from "../store";
import { capitalized } from "../words";

const sizes = { easy: 5, medium: 8, hard: 13 };
const close = () => setMoment({ dialog: undefined, notice: undefined });

function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const { notice } = moment.value;
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && close()}
      onMouseDown={(event) => event.target === dialog.current && close()}
    >
      <header class="row spread">
        <h2>{title}</h2>
        <Button icon="close" label="Close" onClick={close} />
      </header>
      <div class="scrolls">{children}</div>
      {notice && (
        <p id="notice" class={notice.tone} role="alert">
          {notice.text}
        </p>
      )}
    </dialog>
  );
}

function progressOf(kept: Work): string {
  const { placed } = levelOf(kept).puzzle;
  return `${placed.filter(Boolean).length} of ${placed.length} placed`;
}

function Recent() {
  const [list, setList] = useState(() => recent().filter(({ id }) => id !== work.value.id));
  if (list.length === 0) return null;
  const forget = () => {
    forgetOthers();
    setList([]);
  };
  return (
    <>
      <div class="row spread">
        <h3>Recent, on this device</h3>
        <Button class="link" onClick={forget}>
          Forget them
        </Button>
      </div>
      <div id="recent">
        {list.map((kept) => (
          <Button key={kept.id} onClick={() => commit(kept)}>
            <b>{titleOf(kept)}</b> <span class="aside">{progressOf(kept)}</span>
          </Button>
        ))}
      </div>
    </>
  );
}

function paintNew(): void {
  open("My puzzle", [{ name: "", puzzle: blank }]);
  setMode("enter");
}

/** Handles a form here, and not by sending it. */
const submitting = (use: (fields: Record<string, string>) => void) => (event: SubmitEvent) => {
  event.preventDefault();
  use(Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<string, string>);
};

function New() {
  return (
    <Dialog title="New puzzle">
      <h3>Bring your own</h3>
      <Button class="primary" onClick={() => chooseFile("image/*")}>
        Choose a screenshot of the game
      </Button>
      <div class="row fill">
        <Button onClick={paintNew}>Paint a board</Button>
        <Button onClick={() => chooseFile("")}>Open a file</Button>
      </div>
      <form class="row flag" onSubmit={submitting(({ text = "" }) => openText(text))}>
        <textarea
          name="text"
          rows={2}
          required
          aria-label="Puzzle text"
          spellcheck={false}
          placeholder="Or paste a picture, a puzzle or a link"
        />
        <button type="submit" aria-label="Open the text">
          Open
        </button>
      </form>
      <h3>Generate one with a single solution</h3>
      <div class="row fill">
        {Object.entries(sizes).map(([grade, dominoes]) => (
          <Button key={grade} onClick={() => generate(grade, dominoes)}>
            {capitalized(grade)}
          </Button>
        ))}
      </div>
      <details>
        <summary>Choose the size</summary>
        <form class="row fill" onSubmit={submitting(({ grade = "", size }) => generate(grade, Number(size)))}>
          <select name="grade" aria-label="Grade">
            {grades.map((grade) => (
              <option key={grade}>{grade}</option>
            ))}
          </select>
          <input
            name="size"
            type="number"
            aria-label="Number of dominoes"
            defaultValue="16"
            min="2"
            max="120"
            required
          />
          <button type="submit">Generate</button>
        </form>
      </details>
      <Recent />
    </Dialog>
  );
}

function save(format: "pips" | "json"): void {
  const { value, fault } = attempt("write", { puzzle: puzzle.value });
  if (value) {
    download(`${titleOf(work.value)}.${format}`, value[format]);
    close();
  } else complain(`Only the link can hold this puzzle: ${fault}`);
}

function Share() {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    // Plain HTTP has only the older way.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
    else if (!document.execCommand("copy")) throw new Error("The link is selected. Copy it from the field.");
    setCopied(true);
  };
  return (
    <Dialog title="Share">
      <h3>This link holds the puzzle and your position</h3>
      <div class="row flag">
        <input ref={field} type="text" aria-label="Link" value={link.value} readOnly />
        <Button class="primary" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      <h3>Or save them for the command line</h3>
      <div class="row fill">
        <Button onClick={() => save("pips")}>Save .pips</Button>
        <Button onClick={() => save("json")}>Save .json</Button>
      </div>
    </Dialog>
  );
}

export function Dialogs() {
  const { dialog } = moment.value;
  return dialog === "new" ? <New /> : dialog === "share" ? <Share /> : null;
}
