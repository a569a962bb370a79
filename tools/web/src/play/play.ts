import { byId, setPressed } from "../dom";
import { cleared } from "../grid";
import { isValid } from "../status";
import { edit, state, subscribe } from "../store";
import { advise } from "./advice";
import { setUpHand } from "./hand";
import { forgetHint, judge, nextHint } from "./hints";
import { spoilers } from "./spoilers";

function markSpoiler(shown?: string): void {
  for (const name of Object.keys(spoilers)) setPressed(byId(name), name === shown);
}

function quiet(): void {
  forgetHint();
  markSpoiler();
  advise("", {});
}

export function setUpPlay(): void {
  setUpHand();
  byId("check").onclick = () => judge(0).then(() => markSpoiler());
  byId("hint").onclick = () => nextHint().then(() => markSpoiler());
  byId("clear").onclick = () => edit(cleared(state.puzzle));
  for (const [name, show] of Object.entries(spoilers)) {
    byId(name).onclick = async () => {
      if (byId(name).getAttribute("aria-pressed") === "true") return quiet();
      await show();
      forgetHint();
      markSpoiler(name);
    };
  }
  subscribe(async () => {
    if (state.mode !== "play") return;
    const { puzzle } = state;
    quiet();
    byId<HTMLButtonElement>("clear").disabled = !puzzle.placed.some(Boolean);
    if (puzzle.placed.every(Boolean) && (await isValid) && puzzle === state.puzzle) await judge(0);
  });
}
