// The board and tray as the player sees them, with whatever the advice lays over them.
import { useLayoutEffect } from "preact/hooks";
import { Board, board, type Overlay } from "../board";
import { turnOf } from "../grid";
import { Html } from "../parts";
import { lying, Pieces, pictures } from "../pieces";
import { doubted } from "../screenshot/queries";
import { Stage } from "../screenshot/stage";
import { puzzle } from "../store";
import type { Card } from "./card";
import { drag, followPointer, held, onBoardFocus, onBoardKey, tableEvents, target } from "./hand";
import { drawn, marks } from "./pencil";

function inHand(): Overlay[] {
  if (!held.value) return [];
  const from = puzzle.value.placed[held.value.domino];
  const veil = <rect x="-25" y="-25" width="110" height="52" rx="9" />;
  return [
    ...(from ? [{ cell: from[0], turn: turnOf(from), class: "lifted", shape: veil }] : []),
    ...(target.value ? [lying(held.value.domino, target.value, "preview")] : []),
  ];
}

function Dragged() {
  if (!drag.value || !held.value) return null;
  const { domino, half, turn } = held.value;
  const style = {
    translate: `${drag.value.x}px ${drag.value.y}px`,
    "--cell": `${board.cellSize()}px`,
    "--half": half,
    "--turn": turn,
  };
  return (
    <div class="dragged" style={style}>
      <Html markup={pictures.value[domino]} />
    </div>
  );
}

export function Table({ card }: { card: Card }) {
  const { shown, marked, notes, named, ghosts = [] } = card;
  useLayoutEffect(followPointer, []);
  const { dominoes, placed } = puzzle.value;
  const pieces = dominoes.map((domino, index) => {
    const isHeld = index === held.value?.domino && !placed[index];
    return (
      <button
        key={index}
        type="button"
        class={placed[index] || (isHeld && drag.value) ? "piece gone" : ghosts[index] ? "piece lent" : "piece"}
        style={{ "--turn": isHeld ? held.value?.turn : 0 }}
        data-domino={index}
        disabled={shown !== undefined}
        aria-label={`${placed[index] ? "Take back" : "Domino"} ${domino.join("-")}`}
        aria-pressed={isHeld}
      >
        <Html markup={pictures.value[index]} />
      </button>
    );
  });
  return (
    <div id="table" class={shown && "showing"} {...(!shown && tableEvents)}>
      <Stage>
        <Board
          id="play-board"
          class={named ? "named" : ""}
          aria-label="Board. Arrows move, Enter places or picks up, R turns, and Delete lifts."
          picture={{ puzzle: { ...puzzle.value, placed: shown ?? placed }, marked, notes }}
          overlays={[
            ...doubted(),
            ...drawn(card.marks ?? marks.value, [...placed, ...ghosts]),
            ...ghosts.flatMap((cells, domino) => (cells ? lying(domino, cells, "ghost") : [])),
            ...inHand(),
          ]}
          onKey={(event, cursor) => !shown && onBoardKey(event, cursor)}
          onFocus={onBoardFocus}
        />
      </Stage>
      <Pieces id="play-tray" count={dominoes.length}>
        {pieces}
      </Pieces>
      <Dragged />
    </div>
  );
}
