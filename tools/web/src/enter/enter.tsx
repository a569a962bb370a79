import { Board, square } from "../board";
import { count } from "../frame/count";
import { cellsOf } from "../grid";
import { Button } from "../parts";
import { doubted, Queries, queries } from "../screenshot/queries";
import { Stage } from "../screenshot/stage";
import { desk, flaw, moment, puzzle, setDesk } from "../store";
import { capitalized } from "../words";
import { brush, brushEvents, brushes, canvas, chosen, grow, takeBrush } from "./brush";
import { Check } from "./check";
import { DominoPad } from "./domino-pad";
import { RuleField, RuleKeys } from "./rule-pad";

const largestCanvas = 4096;

function Canvas() {
  const [first, last] = canvas.value;
  const fits = (last[0] - first[0] + 1) * (last[1] - first[1] + 1) <= largestCanvas;
  const obstacle = moment.value.conflict ?? count.value.value?.obstacle;
  return (
    <Board
      id="enter-board"
      class={obstacle ? "named" : ""}
      aria-label="Board. Arrows move, Space paints, Shift with an arrow extends the region, and typing sets its rule."
      picture={{ puzzle: puzzle.value, marked: chosen.value?.indices ?? [], ...(fits && { canvas: canvas.value }) }}
      overlays={[...(obstacle?.cells ?? []).map((cell) => ({ cell, class: "blamed", shape: square })), ...doubted()]}
      {...brushEvents}
    />
  );
}

function Brushes() {
  return (
    <div class="row flag">
      <fieldset id="brushes" class="segments" aria-label="Brush">
        {Object.entries(brushes).map(([name, help]) => (
          <Button key={name} title={help} pressed={name === brush.value} onClick={() => takeBrush(name)}>
            {capitalized(name)}
          </Button>
        ))}
      </fieldset>
      <RuleField />
      <Button icon="grow" label="Larger grid" onClick={grow} />
    </div>
  );
}

/** A small screen shows one pane at a time, and a large one all three. */
export function Enter() {
  const { pane = "board" } = desk.value;
  const tally = `${puzzle.value.dominoes.length}/${Math.ceil(cellsOf(puzzle.value).length / 2)}`;
  const names = {
    board: "Board",
    dominoes: `Dominoes ${tally}`,
    check: queries.value.length > 0 ? `Check (${queries.value.length})` : flaw.value ? "Finish" : "Check",
  };
  const card = (name: keyof typeof names) => ({
    id: `${name}-pane`,
    class: name === pane ? "card pane current" : "card pane",
  });
  return (
    <main id="enter">
      <Stage>
        <Canvas />
      </Stage>
      <div class="side">
        <nav class="tabs" aria-label="Part">
          {(["board", "dominoes", "check"] as const).map((name) => (
            <Button key={name} pressed={name === pane} onClick={() => setDesk({ pane: name })}>
              {names[name]}
            </Button>
          ))}
        </nav>
        <section {...card("board")}>
          <h2>Board</h2>
          <Brushes />
          <p class="aside help">{brushes[brush.value]}</p>
          <RuleKeys />
        </section>
        <section {...card("dominoes")}>
          <h2>
            Dominoes <span class="aside">{tally}</span>
          </h2>
          <DominoPad />
        </section>
        <section {...card("check")}>{queries.value.length > 0 ? <Queries /> : <Check />}</section>
      </div>
    </main>
  );
}
