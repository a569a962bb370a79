import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { layoutFaults } from "./layout";
import { tall } from "./page";
import { inSession } from "./webdriver";

for (const name of ["Firefox", "WebKit"] as const) {
  test(`${name} plays, enters and inspects, in a small window`, async ({ baseURL }) => {
    test.slow();
    await inSession(name, async (send) => {
      const evaluate = <Value>(code: string) => send<Value>("execute/sync", { script: `return ${code}`, args: [] });
      const expectText = (selector: string, text: RegExp) =>
        expect.poll(() => evaluate(`document.querySelector('${selector}')?.textContent ?? ""`)).toMatch(text);
      const find = (using: string, value: string) => send<Record<string, string>>("element", { using, value });
      const press = async (label: string) => {
        const button = await find("xpath", `//button[.="${label}" or @aria-label="${label}"]`);
        await send(`element/${Object.values(button)[0]}/click`, {});
      };
      const moveTo = async (selector: string) => {
        const box = await evaluate<DOMRect>(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);
        return { type: "pointerMove", x: Math.round(box.x + box.width / 3), y: Math.round(box.y + box.height / 3) };
      };
      const drag = async (from: string, to: string) => {
        const actions = [
          await moveTo(from),
          { type: "pointerDown", button: 0 },
          await moveTo(to),
          { type: "pointerUp", button: 0 },
        ];
        await send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      };
      const at = (row: number, column: number) => `.view rect[data-row="${row}"][data-column="${column}"]`;
      const expectLegible = async (screen: string) => {
        writeFileSync(test.info().outputPath(`${screen}.png`), await send<string>("screenshot"), "base64");
        await expect.poll(() => evaluate(`(${layoutFaults})()`)).toEqual([]);
      };

      await send("timeouts", { implicit: 30_000 });
      await send("window/rect", { width: 500, height: 760 });
      await send("url", { url: `${baseURL}#${new URLSearchParams({ pips: tall })}` });
      await expectText("#status", /^1 solution$/);
      await press("Hint");
      await expectText("#advice.hint", /\w/);
      await expectLegible("play");
      await drag("#play-tray .half", at(0, 0));
      await expectText("#play-board .domino title", /^1-1 on r1c1-r1c2$/);
      await send("refresh", {});
      await press("Am I still right?");
      await press("Take it back");

      await press("Inspect");
      await expectText(".headlines b", /^1$/);
      await expectLegible("inspect");

      await press("Enter");
      await drag(at(0, 7), at(1, 7));
      await press("7");
      await expectText("#status", /^The board has 32 cells/);
      await expectText("#enter-board .badge:last-of-type title", /total 7$/);
      await expectLegible("enter");
    });
  });
}
