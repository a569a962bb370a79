// What the puzzle comes to, and the library's help in making it whole and unique.
import type { Change, Puzzle } from "../calls";
import { search } from "../engine";
import { freshSeed, grades } from "../files";
import { Finding, finding } from "../frame/count";
import { cellsOf } from "../grid";
import { Button, Progress } from "../parts";
import { follow, run } from "../requests";
import { bare, desk, edit, editLevel, flaw, level, mode, moment, puzzle, setDesk, setMode, setMoment } from "../store";
import { capitalized, grouped } from "../words";

const hasSeveral = (): boolean => finding.value.tone === "many";
const suggestions = follow(
  "changes",
  () => mode.value === "enter" && desk.value.suggesting && hasSeveral() && { puzzle: bare.value },
);

function finish(draft: Puzzle): void {
  const [before, { grade }] = [puzzle.value, desk.value];
  const work = async (stop: AbortSignal) => {
    const found = await search("finish", { puzzle: draft, seed: freshSeed(), ...(grade && { grade }) }, stop);
    if ("conflict" in found) setMoment(found);
    else editLevel({ puzzle: found.puzzle, finished: { draft, text: found.text } });
  };
  run("finishing the puzzle", work, () => puzzle.value === before);
}

function Finish({ draft, label }: { draft: Puzzle; label: string }) {
  return (
    <div class="row flag">
      <Button class="primary" off={cellsOf(draft).length === 0} onClick={() => finish(draft)}>
        {label}
      </Button>
      <select
        aria-label="Grade"
        value={desk.value.grade ?? ""}
        onChange={(event) => setDesk({ grade: event.currentTarget.value })}
      >
        <option value="">any grade</option>
        {grades.map((grade) => (
          <option key={grade}>{grade}</option>
        ))}
      </select>
    </div>
  );
}

function Suggestions() {
  const { changes = [], series = [], stopped } = suggestions.value.value ?? {};
  if (!desk.value.suggesting)
    return (
      <p>
        <Button class="primary" onClick={() => setDesk({ suggesting: true })}>
          Suggest changes
        </Button>
      </p>
    );
  if (!suggestions.value.value)
    return (
      <p>
        <Progress reply={suggestions.value} doing="trying changes" />
      </p>
    );
  const last = series.length > 1 ? series.at(-1) : undefined;
  const together: Change[] = last
    ? [{ ...last, text: `All of these: ${series.map(({ text }) => text).join(". ")}` }]
    : [];
  return (
    <>
      {[...changes, ...together].map(({ text, count, puzzle }, index) => (
        <Button key={index} class="change" onClick={() => edit(puzzle)}>
          <span>{text}</span> <b>{grouped(count)} left</b>
        </Button>
      ))}
      {stopped && <p>The time ran out before every change was tried.</p>}
      {!stopped && changes.length === 0 && <p>No single change leaves fewer solutions.</p>}
    </>
  );
}

export function Check() {
  const [{ conflict }, { finished }] = [moment.value, level.value];
  const tone = conflict ? "bad" : finding.value.tone;
  const draft = flaw.value ? puzzle.value : finished?.draft;
  return (
    <div id="finding" class={`advice ${tone}`}>
      <div key={hasSeveral() && finding.value.text} class="scrolls">
        {draft && <Finish draft={draft} label={flaw.value ? "Finish it for me" : "Another"} />}
        <p>{conflict?.text ?? (finished ? capitalized(finished.text) : <Finding />)}</p>
        {desk.value.comparing && !flaw.value && tone !== "bad" ? (
          <p>
            <Button class="primary" onClick={() => setMode("play")}>
              Play it
            </Button>
          </p>
        ) : (
          hasSeveral() && <Suggestions />
        )}
      </div>
    </div>
  );
}
