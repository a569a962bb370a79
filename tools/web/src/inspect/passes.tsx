// The switches for the passes, which read and write a list as --passes takes it.
import { computed } from "@preact/signals";
import type { Stage } from "../calls";
import { about, attempt } from "../engine";
import { Button } from "../parts";
import { allStages, bare, flaw, mode, passes, setPasses } from "../store";

const reading = computed(() => attempt("stages", { passes: passes.value }));
const stages = computed(() => reading.value.value?.stages ?? []);
const lists = (list: Stage[], name: string): boolean => list.some((stage) => stage.passes.includes(name));

/** What Inspect's questions are about, while it is shown and they make sense. */
export const inspected = computed(
  () => mode.value === "inspect" && !flaw.value && !reading.value.fault && { puzzle: bare.value, passes: passes.value },
);

function spelled(list: Stage[], isOn = (_name: string) => true): string {
  const words = list.map(({ passes, repeated }) => {
    const on = passes.filter(isOn);
    return repeated && on.length > 0 ? `repeat:${on.join("+")}` : on.join(",");
  });
  return words.filter(Boolean).join(",") || "none";
}

function toggle(name: string): void {
  const known = allStages.value ?? stages.value;
  const all = lists(known, name) ? known : [...known, { passes: [name], repeated: false }];
  setPasses(
    spelled(all, (other) => lists(stages.value, other) !== (other === name)),
    all,
  );
}

export function Passes() {
  const { fault } = reading.value;
  return (
    <section id="passes" class="card">
      <div class="row spread">
        <h2>Passes</h2>
        <fieldset class="segments" aria-label="Named lists">
          {["none", "classic", "default"].map((list) => (
            <Button key={list} pressed={list === passes.value} onClick={() => setPasses(list)}>
              {list}
            </Button>
          ))}
        </fieldset>
      </div>
      <div id="switches" class="row">
        {about.passes.map(({ name, summary }) => (
          <Button
            key={name}
            title={summary}
            label={name}
            pressed={lists(stages.value, name)}
            onClick={() => toggle(name)}
          >
            {name}
          </Button>
        ))}
      </div>
      <label class="row flag">
        <code>--passes</code>
        <input
          id="pass-list"
          type="text"
          spellcheck={false}
          autocapitalize="off"
          value={fault ? passes.value : spelled(stages.value)}
          onChange={(event) => setPasses(event.currentTarget.value)}
        />
      </label>
      {fault && (
        <p id="pass-fault" class="fault" role="alert">
          {fault}
        </p>
      )}
    </section>
  );
}
