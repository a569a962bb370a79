// The card in which hints and spoilers speak.
import { byId, make } from "../dom";
import { drawTable, type Overlay } from "./table";

export function advise(tone: string, overlay: Overlay, ...content: (Node | string)[]): void {
  const card = byId("advice");
  card.className = tone;
  card.replaceChildren(...content);
  // On a phone the card lies under the board, and both should be in sight.
  drawTable(overlay).then(() => {
    if (content.length === 0) return;
    const { top } = byId("table").getBoundingClientRect();
    const hidden = card.getBoundingClientRect().bottom + 16 - innerHeight;
    scrollBy({ top: Math.min(top - 8, Math.max(hidden, 0)) });
  });
}

export const headline = (text: string): HTMLElement => make("p", "headline", text);
export const actions = (...buttons: (Node | string)[]): HTMLElement => make("div", "row", ...buttons);
