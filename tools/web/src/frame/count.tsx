// The solution count, or why there is none.
import { computed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Progress } from "../parts";
import { follow } from "../requests";
import { bare, flaw, setDesk, setMode } from "../store";
import { capitalized, counted } from "../words";

export const count = follow("count", () => !flaw.value && { puzzle: bare.value });

export const finding = computed((): { tone: string; text?: string } => {
  const { value } = count.value;
  if (flaw.value) return { tone: "", text: capitalized(flaw.value) };
  if (!value) return { tone: "" };
  if (value.obstacle) return { tone: "bad", text: `No solution: ${value.obstacle.text}` };
  return { tone: value.count === "1" ? "good" : "many", text: counted(value.count, "solution") };
});

function showAll(): void {
  setMode("enter");
  setDesk({ pane: "check" });
}

/** It has one line, so that nothing under it moves. */
export function Status() {
  const { tone, text } = finding.value;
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
        {text ?? <Progress reply={count.value} doing="counting" />}
      </p>
      {isCut && (
        <Button class="link" onClick={showAll}>
          More
        </Button>
      )}
    </div>
  );
}
