import type { Markup } from "./calls";
import { Cancelled } from "./engine";

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Type;
}

/** A string among the children is text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(className: string, label: Node | string, onclick: () => void): HTMLButtonElement {
  return Object.assign(make("button", className, label), { type: "button", onclick });
}

export function showMarkup<Type extends Element>(element: Type, markup: Markup): Type {
  element.innerHTML = markup;
  return element;
}

export function setPressed(element: Element, pressed: boolean): void {
  element.setAttribute("aria-pressed", String(pressed));
}

/** The nearest element, from the event's target outwards, that matches. */
export function hit(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

export const isTyping = (event: Event): boolean => hit(event, "input[type=text], textarea, dialog") !== null;
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const grouped = (count: string | number): string => BigInt(count).toLocaleString("en-US");

export function counted(count: string | number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${String(count) === "1" ? one : many}`;
}

let toastTimer = 0;

/** A fault stays until it is dismissed, so that there is time to read it. */
export function toast(text: string, kind: "news" | "fault" = "news"): void {
  const box = byId("toast");
  byId("toast-text").textContent = text;
  box.className = kind;
  box.hidden = false;
  clearTimeout(toastTimer);
  if (kind === "news") toastTimer = window.setTimeout(hideToast, 3500);
}

export function hideToast(): void {
  byId("toast").hidden = true;
}

export function complain(error: unknown): void {
  if (!(error instanceof Cancelled)) toast(messageOf(error), "fault");
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
