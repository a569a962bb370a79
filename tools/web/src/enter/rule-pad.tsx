// The rule of the chosen region. Every key leaves a whole rule, so the field and the board always agree.
import type { Region, Rule, RuleInfo } from "../calls";
import { about, attempt } from "../engine";
import { withRule } from "../grid";
import { Button, isPlain, useKeys } from "../parts";
import { desk, edit, type Moment, moment, puzzle, setMoment } from "../store";
import { chosen } from "./brush";

const signKeys: Record<string, string> = { "<": "less", ">": "greater", "=": "equals", "!": "unequal", "?": "open" };
const rules = [
  ...about.rules,
  { name: "open", typed: "?", badge: "?", hasTarget: false, demand: "keep a rule that is left to the solver" },
];
const gameRules = rules.filter(({ name }) => Object.values(signKeys).includes(name));
const otherRules = rules.filter((rule) => rule.badge !== "" && !gameRules.includes(rule));
const infoOf = (type: string | undefined) => rules.find(({ name }) => name === type);
const pauseMilliseconds = 1500;
const mostDigits = 18;

function setRule(rule: Rule, step: unknown, next: Moment): void {
  if (!chosen.value || !desk.value.chosen) return;
  edit(withRule(puzzle.value, desk.value.chosen, rule), step);
  setMoment(next);
}

function canReach({ type, indices }: Region, digits: string): boolean {
  const highest = Math.max(6, ...puzzle.value.dominoes.flat());
  return (
    digits.length <= mostDigits &&
    Number(digits) <= (type === "product" ? highest ** indices.length : highest * indices.length)
  );
}

/** A digit starts another number where the longer one makes no sense, unless it is the second of two in a row. */
function pressDigit(digit: string): void {
  const [region, { keyed }] = [chosen.value, moment.value];
  if (!region) return;
  const longer = (keyed?.digits ?? "") + digit;
  const isPrompt = keyed && (keyed.erased || Date.now() - keyed.at < pauseMilliseconds);
  const goesOn =
    keyed &&
    keyed.digits !== "0" &&
    (longer === digit || canReach(region, longer) || (longer.length === 2 && isPrompt));
  const { digits, step } = goesOn ? { digits: longer, step: keyed.step } : { digits: digit, step: Symbol() };
  setRule({ type: keyed ? region.type : "sum", target: digits }, step, { keyed: { digits, step, at: Date.now() } });
}

/** A sign keeps the number until another is keyed. Pressed again, it leaves the number alone as a sum. */
function pressSign({ name, hasTarget }: RuleInfo): void {
  const [region, step] = [chosen.value, Symbol()];
  if (!hasTarget) setRule({ type: name }, step, {});
  else
    setRule({ type: region?.type === name ? "sum" : name, target: region?.target ?? "0" }, step, {
      keyed: { digits: "", step, at: 0 },
    });
}

function erase(): void {
  const [region, { keyed }] = [chosen.value, moment.value];
  const step = keyed?.erased ? keyed.step : Symbol();
  const digits = region?.target?.replace(/^-?\d$|\d$/, "") ?? "";
  const type = region?.target && region.target !== "0" ? region.type : "sum";
  setRule({ type, target: digits || "0" }, step, { keyed: { digits, step, at: 0, erased: true } });
}

function hear(event: KeyboardEvent): void {
  const sign = infoOf(signKeys[event.key]);
  if (!isPlain(event) || event.defaultPrevented) return;
  if (/^\d$/.test(event.key)) pressDigit(event.key);
  else if (sign) pressSign(sign);
  else if (event.key === "Backspace") erase();
}

let typing = Symbol();

function type(text: string): void {
  const { value } = attempt("rule", { text });
  if (value) setRule(value, typing, { typedRule: text });
  else setMoment({ typedRule: text });
}

function leave(): void {
  const text = moment.value.typedRule;
  const fault = text && attempt("rule", { text }).fault;
  typing = Symbol();
  setMoment({ typedRule: undefined, ...(fault && { notice: { text: fault, tone: "fault" } }) });
}

export function RuleField() {
  const region = chosen.value;
  return (
    <input
      id="rule"
      type="text"
      aria-label="Rule"
      placeholder="Rule"
      autocomplete="off"
      autocapitalize="off"
      disabled={!region}
      value={moment.value.typedRule ?? (infoOf(region?.type)?.typed ?? "") + (region?.target ?? "")}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && leave()}
      onBlur={leave}
    />
  );
}

export function RuleKeys() {
  useKeys(hear);
  const region = chosen.value;
  const pick = (select: HTMLSelectElement) => {
    const rule = infoOf(select.value);
    select.value = "";
    if (rule) pressSign(rule);
  };
  return (
    <fieldset id="rule-keys" class="keys" aria-label="Rule keys" disabled={!region}>
      {[..."1234567890"].map((digit) => (
        <Button key={digit} onClick={() => pressDigit(digit)}>
          {digit}
        </Button>
      ))}
      {gameRules.map((rule) => (
        <Button
          key={rule.name}
          class="sign"
          label={rule.name}
          title={`Must ${rule.demand}`}
          pressed={region?.type === rule.name}
          onClick={() => pressSign(rule)}
        >
          {rule.badge}
        </Button>
      ))}
      <select class="sign" aria-label="Other rules" onChange={(event) => pick(event.currentTarget)}>
        <option value="" hidden>
          …
        </option>
        {otherRules.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button class="sign" icon="erase" label="backspace" onClick={erase} />
    </fieldset>
  );
}
