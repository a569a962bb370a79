// Puzzles in and out: files, pasted text, the generator, and sharing.
import type { Source } from "./calls";
import { byId, capitalized, complain, download, hideToast, isTyping, messageOf, toast } from "./dom";
import { Cancelled, clerk, solver } from "./engine";
import { currentLink } from "./link";
import { blank, open, state, subscribe } from "./store";

/** Past the readers' limit, which they then report, and small enough to read at once. */
const mostBytes = 5 << 20;
const sizes = { easy: 5, medium: 8, hard: 13 };
const levels = byId<HTMLSelectElement>("levels");
const dialog = byId<HTMLDialogElement>("new-dialog");

async function openSource(label: string, source: Source): Promise<void> {
  const { puzzles, notes } = await clerk.ask("read", source).catch((error) => {
    throw new Error(`${label}: ${messageOf(error)}`);
  });
  const remarks = `${label}: ${notes.join("; ")}`;
  if (puzzles.length === 0) throw new Error(remarks);
  const stem = label.replace(/\.\w+$/, "");
  levels.replaceChildren(...puzzles.map(({ level }) => new Option(capitalized(level), `${stem} ${level}`.trim())));
  const openLevel = () => open({ title: levels.value, puzzle: puzzles[levels.selectedIndex]?.puzzle ?? blank });
  levels.onchange = openLevel;
  openLevel();
  dialog.close();
  if (notes.length > 0) toast(remarks);
  else hideToast();
}

function refuse(error: unknown): void {
  if (!dialog.open) complain(error);
  else if (!(error instanceof Cancelled)) byId("new-fault").textContent = messageOf(error);
}

async function openFile(file: File | undefined): Promise<void> {
  if (file) await openSource(file.name, { name: file.name, text: await file.slice(0, mostBytes).text() }).catch(refuse);
}

function openText(text: string): void {
  openSource("Pasted puzzle", { text, format: text.trimStart().startsWith("{") ? "json" : "pips" }).catch(refuse);
}

export async function generate(grade: string, dominoes: number, seed = Math.floor(Math.random() * 1e6)): Promise<void> {
  const { puzzle } = await solver.askInstead("generate", { grade, dominoes, seed });
  open({ puzzle, title: `${capitalized(grade)} puzzle ${seed}`, mode: state.mode === "enter" ? "play" : state.mode });
}

function setUpNew(): void {
  const [picker, text] = [byId<HTMLInputElement>("file"), byId<HTMLTextAreaElement>("text")];
  const [grade, size] = [byId<HTMLSelectElement>("grade"), byId<HTMLInputElement>("size")];
  byId("new").onclick = () => {
    byId("new-fault").textContent = "";
    dialog.showModal();
  };
  byId("blank").onclick = () => {
    open({ puzzle: blank, title: "My puzzle", mode: "enter" });
    dialog.close();
  };
  for (const [name, dominoes] of Object.entries(sizes)) {
    byId(name).onclick = () => {
      dialog.close();
      generate(name, dominoes);
    };
  }
  byId("custom").onsubmit = () => void generate(grade.value, size.valueAsNumber);
  byId("choose").onclick = () => picker.click();
  picker.onchange = () => openFile(picker.files?.[0]).then(() => Object.assign(picker, { value: "" }));
  byId("open-text").onclick = () => openText(text.value);
}

function setUpShare(): void {
  const link = byId<HTMLInputElement>("link");
  byId("share").onclick = async () => {
    link.value = await currentLink();
    byId("copy").textContent = "Copy";
    byId<HTMLDialogElement>("share-dialog").showModal();
  };
  byId("copy").onclick = async () => {
    link.select();
    await navigator.clipboard.writeText(link.value);
    byId("copy").textContent = "Copied";
  };
  for (const format of ["pips", "json"] as const) {
    byId(`save-${format}`).onclick = async () => {
      byId<HTMLDialogElement>("share-dialog").close();
      download(`${state.title}.${format}`, (await clerk.ask("write", { puzzle: state.puzzle }))[format]);
    };
  }
}

export function setUpFiles(): void {
  setUpNew();
  setUpShare();
  document.onpaste = (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    if (event.clipboardData.files.length > 0) openFile(event.clipboardData.files[0]);
    else openText(event.clipboardData.getData("text"));
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  };
  subscribe(() => {
    levels.value = state.title;
    levels.hidden = levels.length < 2 || levels.selectedIndex < 0;
  });
}
