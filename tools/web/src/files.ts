// Puzzles in and out: files, text, the generator and downloads.
import type { Source } from "./calls";
import { attempt, search } from "./engine";
import { followLink, isLink } from "./link";
import { run } from "./requests";
import { isPicture, openPicture } from "./screenshot/read";
import { complain, flaw, mode, open, setMode, setMoment, tell } from "./store";
import { capitalized } from "./words";

/** Past the readers' limit, which they then report, and small enough to read at once. */
const mostBytes = 5 << 20;

function openSource(label: string, source: Source): void {
  const { value: { puzzles = [], notes = [] } = {}, fault } = attempt("read", source);
  const remarks = `${label}: ${fault ?? notes.join("; ")}`;
  if (puzzles.length === 0) {
    complain(remarks);
    return;
  }
  open(
    label.replace(/\.\w+$/, ""),
    puzzles.map(({ level, puzzle }) => ({ name: level, puzzle })),
  );
  if (flaw.value) setMode("enter");
  if (notes.length > 0) tell(remarks);
}

export async function openFile(file: File): Promise<void> {
  if (isPicture(file)) await openPicture(file);
  else openSource(file.name, { name: file.name, text: await file.slice(0, mostBytes).text() });
}

export function chooseFile(accept: string): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  // Safari forgets a picker that is not in the document.
  document.head.append(picker);
  picker.oncancel = () => picker.remove();
  picker.onchange = () => {
    if (picker.files?.[0]) openFile(picker.files[0]);
    picker.remove();
  };
  picker.click();
}

export function openText(text: string): void {
  if (isLink(text)) followLink(text);
  else openSource("Pasted puzzle", { text, format: text.trimStart().startsWith("{") ? "json" : "pips" });
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input:is([type=text], [type=number]), textarea");

/** Opens what was pasted or dropped, unless it is text for a field. */
export function receive(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text")];
  if (!file && (!text || isTyping(event))) return;
  event.preventDefault();
  if (file) openFile(file);
  else if (text) openText(text);
}

export const grades = ["easy", "medium", "hard", "expert"];
export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

export function generate(grade: string, dominoes: number, seed = freshSeed()): Promise<void> {
  setMoment({ dialog: undefined });
  return run("generating a puzzle", async (stop) => {
    const { puzzle } = await search("generate", { grade, dominoes, seed }, stop);
    open(`${capitalized(grade)} puzzle ${seed}`, [{ name: "", puzzle }]);
    if (mode.value === "enter") setMode("play");
  });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
