import type { About } from "../calls";
import { byId, download, messageOf, showMarkup } from "../dom";
import { Cancelled, solver } from "../engine";
import { isValid } from "../status";
import { state, subscribe } from "../store";
import { setUpPasses, showPasses } from "./passes";
import { setUpRace } from "./race";
import { setUpWhy, showWhy } from "./why";

let isAnotherPuzzle = true;

async function inspect(): Promise<void> {
  const asked = state;
  byId("findings").ariaBusy = "true";
  byId("laps").replaceChildren();
  byId("pass-fault").textContent = "";
  if (!(await isValid) || asked !== state) return;
  try {
    const found = await solver.askInstead("inspect", { puzzle: asked.puzzle, passes: asked.passes });
    showPasses(found.stages);
    for (const part of ["headlines", "funnel", "trees", "matrix"] as const) showMarkup(byId(part), found[part]);
    byId("dump").textContent = found.dump;
    const lastStep = [...byId("funnel").querySelectorAll("input")].at(-1);
    if (lastStep) lastStep.checked = true;
    await showWhy(isAnotherPuzzle);
    isAnotherPuzzle = false;
    byId("findings").ariaBusy = "false";
  } catch (error) {
    if (asked !== state) return;
    byId("pass-fault").textContent =
      error instanceof Cancelled ? "Cancelled. Choose passes to start again." : messageOf(error);
  }
}

export function setUpInspect(about: About): void {
  setUpPasses(about.passes);
  setUpWhy();
  setUpRace(about.backends);
  for (const [call, extension] of [
    ["dump", "mccw"],
    ["report", "html"],
  ] as const) {
    byId(`save-${call}`).onclick = async () => {
      const { puzzle, passes, title } = state;
      download(`${title}.${extension}`, (await solver.askInstead(call, { puzzle, passes, title })).text);
    };
  }
  subscribe((change) => {
    isAnotherPuzzle ||= change.definition;
    if (state.mode === "inspect") inspect();
  });
}
