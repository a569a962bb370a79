// The state in the URL's fragment, which no server sees: a whole puzzle as a .pips file, and any other as JSON.
import { batch, computed } from "@preact/signals";
import { attempt, call } from "./engine";
import { recent } from "./recent";
import {
  commit,
  complain,
  levelOf,
  mode,
  modes,
  open,
  passes,
  setMode,
  setPasses,
  titleOf,
  type Work,
  work,
} from "./store";
import { messageOf } from "./words";

function fieldsOf(shown: Work): Record<string, string> {
  const { puzzle } = levelOf(shown);
  const pips = attempt("validate", { puzzle }).value && call("write", { puzzle }).pips;
  return { title: titleOf(shown), ...(pips ? { pips } : { draft: JSON.stringify(puzzle) }) };
}

export const link = computed(() => {
  const fields = new URLSearchParams({ mode: mode.value, ...fieldsOf(work.value) });
  if (passes.value !== "default") fields.set("passes", passes.value);
  return new URL(`#${fields}`, location.href).href;
});

export const isLink = (text: string): boolean => /^\S*#(\S*&)?(pips|draft)=\S*$/.test(text.trim());

function openFields(fields: URLSearchParams): void {
  const [draft, text] = [fields.get("draft"), fields.get("pips")];
  const source = draft !== null ? { puzzle: JSON.parse(draft) } : text !== null && { text, format: "pips" };
  const found = source && call("read", source).puzzles[0];
  if (!found) throw new Error("it holds no puzzle");
  // What the device keeps has more than its link does, such as the day's other levels.
  const kept = recent().find((one) => Object.entries(fieldsOf(one)).every(([key, value]) => fields.get(key) === value));
  if (kept) commit(kept);
  else open(fields.get("title") || "Shared puzzle", [{ name: "", puzzle: found.puzzle }]);
  setMode(modes.find((name) => name === fields.get("mode")) ?? "play");
  setPasses(fields.get("passes") ?? "default");
}

export function followLink(address: string): void {
  try {
    batch(() => openFields(new URLSearchParams(address.trim().replace(/^[^#]*#/, ""))));
  } catch (error) {
    complain(`link: ${messageOf(error)}`);
  }
}

export function keepLink(): void {
  let timer = 0;
  const write = () => {
    clearTimeout(timer);
    try {
      history.replaceState(null, "", link.value);
    } catch {
      // Browsers limit how often the address may change. Safari throws, and the others ignore the change.
    }
    if (location.href !== link.value) timer = window.setTimeout(write, 1000);
  };
  link.subscribe(write);
  window.onhashchange = ({ newURL }) => {
    followLink(newURL);
    write();
  };
}
