import { byId, complain, hideToast, isTyping, make, messageOf } from "./dom";
import { clerk, loadEngine, solver } from "./engine";
import { setUpEnter } from "./enter/enter";
import { generate, setUpFiles } from "./files";
import { setUpInspect } from "./inspect/inspect";
import { followLink, keepLink } from "./link";
import { setUpPlay } from "./play/play";
import { isValid, keepStatus } from "./status";
import { canRedo, canUndo, modes, redo, state, subscribe, undo, update } from "./store";

async function showFrame(): Promise<void> {
  document.title = `${state.title} · pips`;
  byId("title").textContent = state.title;
  byId<HTMLButtonElement>("undo").disabled = !canUndo();
  byId<HTMLButtonElement>("redo").disabled = !canRedo();
  const valid = await isValid;
  const shown = valid || state.mode === "enter" ? state.mode : "unfinished";
  for (const view of [...modes, "unfinished"]) byId(view).hidden = view !== shown;
  for (const mode of modes) byId(`to-${mode}`).ariaCurrent = mode === state.mode ? "page" : null;
}

function setUpFrame(): void {
  for (const mode of modes) byId(`to-${mode}`).onclick = () => update({ mode });
  byId("finish-entering").onclick = () => update({ mode: "enter" });
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("toast-close").onclick = hideToast;
  byId("cancel").onclick = () => solver.cancel();
  solver.onBusy = (busy) => byId("busy").classList.toggle("on", busy);
  for (const dialog of document.querySelectorAll("dialog"))
    dialog.onmousedown = (event) => void (event.target === dialog && dialog.close());
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
  // An answer is about the state that it was asked in.
  subscribe(() => solver.cancel());
  subscribe(showFrame);
}

async function start(): Promise<void> {
  await loadEngine();
  const about = await clerk.ask("about", {});
  document.head.prepend(make("style", "", about.style));
  keepStatus();
  setUpFrame();
  setUpFiles();
  setUpEnter(about);
  setUpPlay();
  setUpInspect(about);
  keepLink();
  if (!(await followLink())) await generate("medium", 12, 5);
  document.body.classList.remove("loading");
}

window.onunhandledrejection = (event) => {
  event.preventDefault();
  complain(event.reason);
};
start().catch((error) => {
  byId("splash").textContent = `The solver could not start: ${messageOf(error)}`;
});
