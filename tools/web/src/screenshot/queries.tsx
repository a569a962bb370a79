// What was in doubt in a screenshot, until a person has settled it.
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Overlay, square } from "../board";
import type { Box, Puzzle } from "../calls";
import { count } from "../frame/count";
import { regionAt, withDomino, withRule } from "../grid";
import { Button } from "../parts";
import { editLevel, flaw, level, puzzle, type Query, setDesk, setMode, setMoment, work } from "../store";
import { capitalized, counted } from "../words";
import { sources } from "./read";

/** Nothing once its part has been changed by hand. A domino is found by its halves, since others may have gone. */
function stillOpen(query: Query, { dominoes }: Puzzle): Query | [] {
  if (query.cell) {
    const [now, read] = [regionAt(puzzle.value, query.cell), query.rules?.[0]];
    return now?.type === read?.type && now?.target === read?.target ? query : [];
  }
  if (query.dominoes) {
    const isRead = (index: number) => String(dominoes[index]) === String(query.dominoes?.[0]);
    const domino = dominoes.findLastIndex((_, index) => index <= (query.domino ?? 0) && isRead(index));
    return domino < 0 ? [] : { ...query, domino };
  }
  // One that has no place is about the whole puzzle.
  return query.box || flaw.value || count.value.value?.obstacle ? query : [];
}

export const queries = computed(() => (level.value.queries ?? []).flatMap((query) => stillOpen(query, puzzle.value)));

export function doubted(): Overlay[] {
  const cellsOf = ({ cell, domino }: Query) =>
    cell ? regionAt(puzzle.value, cell)?.indices : puzzle.value.placed[domino ?? -1];
  return queries.value
    .flatMap((query) => cellsOf(query) ?? [])
    .map((cell) => ({ cell, class: "doubted", shape: square }));
}

/** A part of the picture, if it is still at hand. */
export function Crop({ box: tight, children }: { box: Box; children?: ComponentChildren }) {
  const source = sources.get(work.value.id);
  if (!source) return null;
  const margin = Math.max(tight[2], tight[3]) / 30;
  const box = tight.map((length, index) => length + (index < 2 ? -margin : 2 * margin));
  const [x, y, width, height] = box;
  return (
    <svg class="crop" viewBox={box.join(" ")} role="img" aria-label="From the picture">
      <svg x={x} y={y} width={width} height={height} viewBox={box.join(" ")} aria-hidden="true">
        <image href={source.url} width={source.width} height={source.height} preserveAspectRatio="none" />
      </svg>
      {children}
    </svg>
  );
}

function Row({ query }: { query: Query }) {
  const { text, box, cell, rules = [], domino, dominoes = [] } = query;
  const settle = (next: Puzzle) =>
    editLevel({ puzzle: next, queries: queries.value.filter((other) => other !== query) });
  const keyIn = () => {
    setDesk(cell ? { pane: "board", brush: "region", chosen: cell } : { pane: "dominoes" });
    setMoment({ slot: domino });
  };
  return (
    <li>
      {box && <Crop box={box} />}
      <div>
        <p>{capitalized(text)}</p>
        <div class="row">
          {cell &&
            rules.map((rule) => (
              <Button key={rule.badge} onClick={() => settle(withRule(puzzle.value, cell, rule))}>
                {rule.badge}
              </Button>
            ))}
          {domino !== undefined &&
            dominoes.map((one) => (
              <Button key={String(one)} onClick={() => settle(withDomino(puzzle.value, domino, one))}>
                {one.join("-")}
              </Button>
            ))}
          {cell || domino !== undefined ? (
            <Button onClick={keyIn}>Other</Button>
          ) : (
            box && <Button onClick={() => settle(puzzle.value)}>It is right now</Button>
          )}
        </div>
      </div>
    </li>
  );
}

export function Queries() {
  return (
    <div id="finding" class="advice doubt">
      <ul class="queries scrolls">
        {queries.value.map((query) => (
          <Row key={query.text + query.box} query={query} />
        ))}
      </ul>
    </div>
  );
}

/** For the player, before any hint. */
export function AboutReading() {
  const { dominoes, placed } = puzzle.value;
  const open = queries.value.length;
  const correct = () => {
    setMode("enter");
    setDesk({ comparing: true, pane: open > 0 ? "check" : "board" });
  };
  return (
    <>
      <p class="headline">
        {open > 0 ? `The picture left ${counted(open, "thing")} in doubt.` : "Read from your picture."}
      </p>
      <p>
        {counted(dominoes.length, "domino", "dominoes")}, {placed.filter(Boolean).length || "none"} on the board.{" "}
        <Button class="link" onClick={correct}>
          {open > 0 ? "Check" : "Correct it"}
        </Button>
      </p>
    </>
  );
}
