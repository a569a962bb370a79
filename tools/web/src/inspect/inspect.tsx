import { useLayoutEffect } from "preact/hooks";
import { cellOf } from "../board";
import { search } from "../engine";
import { download } from "../files";
import { Button, Html, hit, Progress } from "../parts";
import { follow, run } from "../requests";
import { bare, passes, titleOf, work } from "../store";
import { inspected, Passes } from "./passes";
import { Race } from "./race";
import { askWhy, Why } from "./why";

const findings = follow("inspect", () => inspected.value);

function save(name: "dump" | "report", extension: string): void {
  const input = { puzzle: bare.value, passes: passes.value, title: titleOf(work.value) };
  run(`saving the ${name}`, async (stop) =>
    download(`${input.title}.${extension}`, (await search(name, input, stop)).text),
  );
}

function onFunnelClick(event: MouseEvent): void {
  const [option, square] = [hit(event, "[data-option]")?.dataset.option, hit(event, "[data-row]")];
  if (option) askWhy({ option }, option);
  else if (square) askWhy({ cell: cellOf(square) });
  if (option || square) document.getElementById("why")?.scrollIntoView({ block: "nearest" });
}

export function Inspect() {
  const { value, earlier } = findings.value;
  // While only the passes have changed, the last findings stay, faded, so that the page does not jump.
  const found = value ?? (earlier?.input.puzzle === bare.value ? earlier.value : undefined);
  useLayoutEffect(() => {
    const lastStep = [...document.querySelectorAll<HTMLInputElement>("#funnel input")].at(-1);
    if (lastStep) lastStep.checked = true;
  }, [found?.funnel]);
  return (
    <main id="inspect">
      <Passes />
      {inspected.value && (
        <div id="findings" aria-busy={!value}>
          {!value && (
            <p class="waits">
              <Progress reply={findings.value} doing="inspecting" />
            </p>
          )}
          <Html class="finding" markup={found?.headlines} />
          <Html id="funnel" class="finding" markup={found?.funnel} onClick={onFunnelClick} />
          <Why />
          <Html id="trees" class="finding" markup={found?.trees} />
          <Race />
          <Html class="finding" markup={found?.matrix} />
          <section class="card">
            <div class="row spread">
              <h2>The dump</h2>
              <span class="row">
                <Button onClick={() => save("dump", "mccw")}>Save the dump</Button>
                <Button onClick={() => save("report", "html")}>Save a report</Button>
              </span>
            </div>
            <pre id="dump" class="finding">
              {found?.dump}
            </pre>
          </section>
        </div>
      )}
    </main>
  );
}
