import type { Cell, Puzzle, RuleInfo } from "../calls";
import { button, byId, isTyping, make, messageOf } from "../dom";
import { clerk } from "../engine";
import { regionAt, withRule } from "../grid";
import { edit, state } from "../store";

const gameRules = ["less", "greater", "equals", "unequal"];

/** Types the rule of the chosen region, as a .pips file spells it. The library reads what was typed. */
export class RulePad {
  private readonly field = byId<HTMLInputElement>("rule");
  private cell: Cell | undefined;
  /** Stands for the typing since the region was chosen, if any. */
  private typing: symbol | undefined;
  /** The last puzzle that its own typing made. */
  made: Puzzle | undefined;

  constructor(private readonly rules: RuleInfo[]) {
    const key = (label: string, text: string, name: string) =>
      Object.assign(
        button(name === label ? "" : "sign", label, () => this.press(text)),
        { ariaLabel: name },
      );
    const ruleKey = (rule: RuleInfo) =>
      Object.assign(key(rule.badge, rule.typed, rule.name), { title: `Must ${rule.demand}` });
    const signed = rules.filter((rule) => rule.badge !== "");
    byId("rule-keys").append(
      ...[..."1234567890"].map((digit) => key(digit, digit, digit)),
      ...signed.filter((rule) => gameRules.includes(rule.name)).map(ruleKey),
      key("⌫", "Backspace", "backspace"),
    );
    byId("more-rules").append(
      make("div", "keys", ...signed.filter((rule) => !gameRules.includes(rule.name)).map(ruleKey)),
    );
    this.field.oninput = () => this.apply();
    this.field.onfocus = () => this.field.select();
    addEventListener("keydown", (event) => {
      if (state.mode !== "enter" || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^([0-9<>=]|Backspace)$/.test(event.key)) this.press(event.key);
      if (event.key === "!") this.press("<>");
    });
  }

  /** Turns to the region with this cell. */
  choose(cell: Cell | undefined): void {
    const region = cell && regionAt(state.puzzle, cell);
    const rule = this.rules.find(({ name }) => name === region?.type && name !== "empty");
    this.cell = rule && cell;
    this.typing = undefined;
    this.field.value = rule ? rule.typed + (region?.target ?? "") : "";
    byId<HTMLFieldSetElement>("rule-pad").disabled = !rule;
    byId("rule-fault").textContent = "";
  }

  private press(key: string): void {
    if (!this.cell) return;
    const text = this.field.value;
    const goesOn = this.typing && /\d/.test(key) && !this.rules.some((rule) => !rule.hasTarget && rule.typed === text);
    this.field.value = key === "Backspace" ? text.replace(/(\d|\D+)$/, "") : goesOn ? text + key : key;
    this.apply();
  }

  private async apply(): Promise<void> {
    const { cell } = this;
    const text = this.field.value;
    this.typing ??= Symbol();
    const gesture = this.typing;
    byId("rule-fault").textContent = "";
    if (!cell || this.rules.some((rule) => rule.hasTarget && rule.typed === text)) return;
    try {
      const rule = await clerk.ask("rule", { text });
      const puzzle = withRule(state.puzzle, cell, rule);
      this.made = puzzle;
      edit(puzzle, gesture);
    } catch (error) {
      byId("rule-fault").textContent = messageOf(error);
    }
  }
}
