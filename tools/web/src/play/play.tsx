import { count, finding } from "../frame/count";
import { Button, isPlain, Progress, useKeys } from "../parts";
import type { Reply } from "../requests";
import { AboutReading, queries } from "../screenshot/queries";
import { bare, desk, editLevel, moment, puzzle } from "../store";
import { capitalized } from "../words";
import { advise, type Card, dismiss } from "./card";
import { held, hold, turn } from "./hand";
import { hintCard, opening, proof } from "./hints";
import { marks } from "./pencil";
import { families, familyCard, odds, oddsCard, solution, solutionCard } from "./spoilers";
import { Table } from "./table";

const spoilers = ["odds", "families", "solution"] as const;

function currentCard(): Card {
  const page = moment.value.advice?.page ?? 0;
  const hint = page > 0 ? proof.value : opening.value;
  if (hint.value) return hintCard(hint.value, page);
  if (solution.value.value) return solutionCard(solution.value.value);
  if (families.value.value) return familyCard(families.value.value, page);
  if (odds.value.value) return oddsCard(odds.value.value);
  const replies: Reply[] = [hint, solution.value, families.value, odds.value];
  const reply = replies.find(({ stop, retry, fault }) => stop ?? retry ?? fault);
  if (reply)
    return {
      tone: reply.fault ? "bad" : "",
      body: (
        <p>
          <Progress reply={reply} doing="searching" />
        </p>
      ),
    };
  if (queries.value.length > 0 || desk.value.comparing)
    return { tone: queries.value.length > 0 ? "doubt" : "good", body: <AboutReading /> };
  const obstacle = count.value.value?.obstacle;
  if (obstacle) return { tone: "bad", body: <p>{finding.value.text}</p>, named: true, marked: obstacle.cells };
  return {
    tone: "",
    body: (
      <p class="aside">
        Drag a domino, or tap it and then a cell. Tap it again to turn it, and drag it off to lift it.
      </p>
    ),
  };
}

/** The buttons stay the same elements whatever they offer, and so keep the keyboard's focus. */
function Actions({ card: { shown, next, other, back, forward, tone } }: { card: Card }) {
  const isMenu = moment.value.advice?.kind === "menu";
  return (
    <div id="actions" class="row flag">
      <Button onClick={other?.act ?? (() => advise("check"))}>{other?.label ?? "Am I still right?"}</Button>
      {forward && back && <Button icon="previous" label="Previous" onClick={back} />}
      {forward && <Button icon="next" label="Next" onClick={forward} />}
      <Button id="hint" class="primary" off={tone === "won"} onClick={next?.act ?? (() => advise("hint"))}>
        {next?.label ?? "Hint"}
      </Button>
      {!shown && (
        <Button
          id="more"
          icon="more"
          label="Spoilers"
          pressed={isMenu}
          onClick={isMenu ? dismiss : () => advise("menu")}
        />
      )}
    </div>
  );
}

function Spoilers() {
  const kind = moment.value.advice?.kind;
  return (
    <section id="spoilers" class={kind === "menu" ? "card current" : "card"}>
      <div class="row spread">
        <h2>Spoilers</h2>
        <Button
          class="link"
          off={!puzzle.value.placed.some(Boolean) && marks.value.length === 0}
          onClick={() => editLevel({ puzzle: bare.value, pencilled: [] })}
        >
          Clear the board
        </Button>
      </div>
      <div class="row fill">
        {spoilers.map((name) => (
          <Button key={name} pressed={name === kind} onClick={name === kind ? dismiss : () => advise(name)}>
            {capitalized(name)}
          </Button>
        ))}
      </div>
    </section>
  );
}

const howToPlay = (
  <section class="card how">
    <h2>How to play</h2>
    <p>
      Cover the board so that each region keeps its rule. A number is the region's total, <b>=</b> means all alike, and{" "}
      <b>≠</b> all different.
    </p>
    <p>
      <kbd>Enter</kbd> picks up and places, <kbd>R</kbd> turns, <kbd>Delete</kbd> lifts, and <kbd>Esc</kbd> goes back.
    </p>
  </section>
);

export function Play() {
  const card = currentCard();
  useKeys((event) => {
    if (!isPlain(event)) return;
    if (event.key.toLowerCase() === "r" && !card.shown) turn(event);
    if (event.key === "Escape") held.value ? hold(undefined) : dismiss();
  });
  return (
    <main id="play" class={card.tone}>
      <Table card={card} />
      <div class="side">
        <section id="counsel" class="card">
          <Actions card={card} />
          <div id="advice" class={`advice ${card.tone}`} role="status" style={{ "--progress": card.progress ?? 0 }}>
            {/* New words start at their top. */}
            <div key={moment.value.advice} class="scrolls">
              {card.back && !card.forward && <Button icon="previous" label="Previous" onClick={card.back} />}
              {card.headline && <p class="headline">{card.headline}</p>}
              {card.body}
            </div>
          </div>
        </section>
        <Spoilers />
        {howToPlay}
      </div>
    </main>
  );
}
