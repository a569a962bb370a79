// The state in the URL's fragment, which no server sees: a valid puzzle as a .pips file, and any other as JSON.
import { complain, messageOf } from "./dom";
import { clerk } from "./engine";
import { modes, open, state, subscribe } from "./store";

export async function currentLink(): Promise<string> {
  const { mode, passes, title, puzzle } = state;
  const fields = new URLSearchParams({ mode, title });
  if (passes !== "default") fields.set("passes", passes);
  await clerk.ask("write", { puzzle }).then(
    ({ pips }) => fields.set("pips", pips),
    () => fields.set("draft", JSON.stringify(puzzle)),
  );
  return new URL(`#${fields}`, location.href).href;
}

/** Returns whether it opened a puzzle. */
export async function followLink(): Promise<boolean> {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (location.hash === "") return false;
  try {
    const [draft, text] = [fields.get("draft"), fields.get("pips")];
    const source = draft !== null ? { puzzle: JSON.parse(draft) } : text !== null && { text, format: "pips" };
    const found = source && (await clerk.ask("read", source)).puzzles[0];
    if (!found) throw new Error("it holds no puzzle");
    open({
      puzzle: found.puzzle,
      title: fields.get("title") || "Shared puzzle",
      mode: modes.find((mode) => mode === fields.get("mode")) ?? "play",
      passes: fields.get("passes") ?? "default",
    });
    return true;
  } catch (error) {
    complain(`link: ${messageOf(error)}`);
    return false;
  }
}

export function keepLink(): void {
  let timer = 0;
  // Browsers limit how often the address may change, so a stroke of the brush is written once.
  const write = () => {
    clearTimeout(timer);
    timer = window.setTimeout(async () => history.replaceState(null, "", await currentLink()), 100);
  };
  subscribe(write);
  window.onhashchange = () => {
    clearTimeout(timer);
    followLink().then(write);
  };
}
