// The switches for the passes, which write a list as --passes takes it.
import type { Named, Stage } from "../calls";
import { button, byId, setPressed } from "../dom";
import { state, update } from "../store";

const field = byId<HTMLInputElement>("pass-list");
/** The list as it was before any pass was switched off, so that one switched on again returns to its place. */
let stages: Stage[] = [];
const off = new Set<string>();
/** The last list that the switches wrote. */
let written: string | undefined;

const isListed = (name: string): boolean => stages.some((stage) => stage.passes.includes(name));

function spelled(): string {
  const words = stages.map(({ passes, repeated }) => {
    const on = passes.filter((name) => !off.has(name));
    return repeated && on.length > 0 ? `repeat:${on.join("+")}` : on.join(",");
  });
  return words.filter(Boolean).join(",") || "none";
}

function toggle(name: string): void {
  if (!isListed(name)) stages.push({ passes: [name], repeated: false });
  else if (!off.delete(name)) off.add(name);
  written = spelled();
  update({ passes: written });
  showSwitches();
}

function showSwitches(): void {
  for (const one of byId("switches").querySelectorAll("button"))
    setPressed(one, isListed(one.value) && !off.has(one.value));
  for (const one of byId("presets").querySelectorAll("button")) setPressed(one, one.value === state.passes);
  field.value = spelled();
}

/** Takes the library's reading of the current list. */
export function showPasses(read: Stage[]): void {
  if (state.passes !== written) {
    stages = read;
    written = undefined;
    off.clear();
  }
  showSwitches();
}

export function setUpPasses(passes: Named[]): void {
  for (const { name, summary } of passes)
    byId("switches").append(
      Object.assign(
        button("", name, () => toggle(name)),
        { value: name, title: summary },
      ),
    );
  const choose = (list: string) => {
    written = undefined;
    update({ passes: list });
  };
  for (const preset of byId("presets").querySelectorAll("button")) preset.onclick = () => choose(preset.value);
  field.onchange = () => choose(field.value);
}
