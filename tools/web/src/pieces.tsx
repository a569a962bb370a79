// The puzzle's dominoes, each by itself.
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Overlay } from "./board";
import type { CellPair } from "./calls";
import { call } from "./engine";
import { turnOf } from "./grid";
import { bare } from "./store";

export const pictures = computed(() => call("draw", { puzzle: bare.value }).tray);

/** A domino as it would lie on two cells. */
export function lying(domino: number, cells: CellPair, className: string): Overlay {
  const shape = <g transform="translate(-30 -30)" dangerouslySetInnerHTML={{ __html: pictures.value[domino] ?? "" }} />;
  return { cell: cells[0], turn: turnOf(cells), class: className, shape };
}

const mostAcross = 9;

/** Sets pieces in even rows. The style sheet picks the number of rows that the screen has room for. */
export function Pieces({
  count,
  pans = count > 3 * mostAcross,
  children,
  ...rest
}: {
  id: string;
  count: number;
  pans?: boolean;
  children: ComponentChildren;
}) {
  const across = (rows: number) => Math.min(Math.max(Math.ceil(count / rows), Math.min(count, 4)), mostAcross);
  return (
    <fieldset
      {...rest}
      class={pans ? "pieces pans scrolls" : "pieces"}
      aria-label="Tray"
      style={{ "--in-two": across(2), "--in-three": across(count > 12 ? 3 : 2) }}
    >
      {children}
    </fieldset>
  );
}
