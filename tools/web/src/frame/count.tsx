// The solution count, or why there is none.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../calls";
import { Button, Progress } from "../parts";
import { follow } from "../requests";
import { bare, flaw, setDesk, setMode } from "../store";
import { capitalized, counted } from "../words";

export const count = follow("count", () => !flaw.value && { puzzle: bare.value });

const [patience, estimating, givingUp] = [700, 1500, 15_000];
/** The puzzle, once it has been shown for longer than most counts take. */
const lasting = signal<Puzzle | undefined>();
const estimate = follow("estimate", () => {
  const isUncounted = !flaw.value && !count.value.value;
  return isUncounted && lasting.value === bare.value && { puzzle: bare.value, milliseconds: estimating };
});

effect(() => {
  const puzzle = bare.value;
  const timers = [
    setTimeout(() => Object.assign(lasting, { value: puzzle }), patience),
    // With an estimate in hand, a count that may never end is not worth a phone's battery, unless it is asked for again.
    setTimeout(() => estimate.value.value?.text && count.value.stop?.(), givingUp),
  ];
  return () => timers.forEach(clearTimeout);
});

export const finding = computed((): { tone: string; text: string } => {
  const { value } = count.value;
  if (flaw.value) return { tone: "", text: capitalized(flaw.value) };
  if (!value) return { tone: "", text: capitalized(estimate.value.value?.text ?? "") };
  if (value.obstacle) return { tone: "bad", text: `No solution: ${value.obstacle.text}` };
  return { tone: value.count === "1" ? "good" : "many", text: counted(value.count, "solution") };
});

export function Finding() {
  const { text } = finding.value;
  return (
    <>
      {text}
      {text && !flaw.value && !count.value.value && ". "}
      <Progress reply={count.value} doing="counting" />
    </>
  );
}

function showAll(): void {
  setMode("enter");
  setDesk({ pane: "check" });
}

/** It has one line, so that nothing under it moves. */
export function Status() {
  const { tone } = finding.value;
  const line = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const measure = () => setCut(line.current !== null && line.current.scrollWidth > line.current.clientWidth);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  return (
    <div class="status">
      <p id="status" ref={line} class={tone} role="status" aria-busy={count.value.stop !== undefined}>
        <Finding />
      </p>
      {isCut && (
        <Button class="link" onClick={showAll}>
          More
        </Button>
      )}
    </div>
  );
}
