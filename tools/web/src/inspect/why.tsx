// What became of each placement on a cell.
import { computed } from "@preact/signals";
import { Board, board } from "../board";
import type { Cell, Fate } from "../calls";
import { withPlaced } from "../grid";
import { Button, Progress } from "../parts";
import { follow } from "../requests";
import { bare, desk, setDesk } from "../store";
import { inspected } from "./passes";

/** A subject lapses when the puzzle is edited, since its cell may be gone and its number mean another option. */
const subject = computed(() => (desk.value.subject?.of === bare.value ? desk.value.subject : undefined));
const why = follow("why", () => {
  const place = subject.value?.place ?? { cell: bare.value.regions[0]?.indices[0] ?? [0, 0] };
  return inspected.value && { ...inspected.value, ...place };
});

export function askWhy(place: { cell: Cell } | { option: string }, option?: string): void {
  setDesk({ subject: { of: bare.value, place, option } });
}

function onKey(event: KeyboardEvent, cell: Cell): boolean {
  const chooses = [" ", "Enter"].includes(event.key);
  if (chooses) askWhy({ cell });
  return chooses;
}

function onClick(event: MouseEvent): void {
  const cell = board.cellAt(event);
  if (cell) askWhy({ cell });
}

const byValues = (one: Fate, other: Fate) => one.values[0] - other.values[0] || one.values[1] - other.values[1];

export function Why() {
  const { value, earlier } = why.value;
  const found = value ?? (earlier?.input.puzzle === bare.value ? earlier.value : undefined);
  const fate = value?.sides.flatMap((side) => side.fates).find(({ option }) => option === subject.value?.option);
  const puzzle = fate ? withPlaced(bare.value, fate.domino, fate.cells) : bare.value;
  const sides = found?.sides.map(({ name, fates }) => (
    <div key={name}>
      <h3>
        {found.name}-{name}: {fates.filter(({ survived }) => survived).length} of {fates.length} kept
      </h3>
      <div class="fates">
        {fates.toSorted(byValues).map(({ option, values, survived }) => (
          <Button
            key={option}
            class={survived ? "kept" : "removed"}
            label={`${values.join("-")}, ${survived ? "kept" : "removed"}`}
            pressed={option === fate?.option}
            onClick={() => askWhy(subject.value?.place ?? { cell: found.cell }, option)}
          >
            {values.join("-")}
          </Button>
        ))}
      </div>
    </div>
  ));
  return (
    <section id="why" class="card">
      <h2>Why did it go?</h2>
      <p class="note">Choose a cell, here or on the heat map, and then one of its placements.</p>
      <div class="columns">
        <Board
          id="why-board"
          class="named"
          aria-label="Board. Arrows move, and Enter chooses a cell."
          picture={{ puzzle, marked: fate?.marked ?? (value ? [value.cell] : []) }}
          onKey={onKey}
          onClick={onClick}
        />
        <div id="fates" class="scrolls" aria-busy={!value}>
          {sides}
        </div>
      </div>
      <p id="why-text" class={`advice ${fate ? (fate.survived ? "good" : "bad") : ""}`} role="status">
        {fate?.text ?? (value && `Choose a placement on ${value.name}. Those that a pass removed are struck out.`)}
        <Progress reply={why.value} doing="tracing the passes" />
      </p>
    </section>
  );
}
