import type { ComponentChildren } from "preact";
import { Button } from "../parts";
import { desk, setDesk, work } from "../store";
import { Crop, queries } from "./queries";
import { sources } from "./read";

/** Holds the board, and beside it the screenshot that it was read from, with the doubtful parts ringed. */
export function Stage({ children }: { children: ComponentChildren }) {
  const source = sources.get(work.value.id);
  const [, , width = 0, height = 0] = source?.box ?? [];
  const { comparing } = desk.value;
  const rings = queries.value.flatMap(({ box }) =>
    box ? <rect key={String(box)} class="doubted" x={box[0]} y={box[1]} width={box[2]} height={box[3]} rx="12" /> : [],
  );
  return (
    <div class={width > height ? "stage broad" : "stage"}>
      {source && comparing && (
        <figure id="picture">
          <Crop box={source.box}>{rings}</Crop>
        </figure>
      )}
      {children}
      {source && (
        <Button
          id="compare"
          icon={comparing ? "close" : "photo"}
          label={comparing ? "Hide the picture" : "Show the picture"}
          onClick={() => setDesk({ comparing: !comparing })}
        />
      )}
    </div>
  );
}
