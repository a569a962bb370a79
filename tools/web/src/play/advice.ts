// The card in which hints and spoilers speak.
import { byId, make } from "../dom";
import { drawTable, type Overlay } from "./table";

export function advise(tone: string, overlay: Overlay, ...content: (Node | string)[]): void {
  const card = byId("advice");
  card.className = tone;
  card.replaceChildren(...content);
  drawTable(overlay);
}

export const headline = (text: string): HTMLElement => make("p", "headline", text);
export const actions = (...buttons: (Node | string)[]): HTMLElement => make("div", "row", ...buttons);
