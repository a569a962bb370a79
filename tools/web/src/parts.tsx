// Small things that every screen uses.
import type { ComponentChildren, HTMLAttributes } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Markup } from "./calls";
import { isTyping } from "./files";
import type { Reply } from "./requests";
import { moment } from "./store";
import { capitalized } from "./words";

const icons = {
  share: "M12 15V4M8 8l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  photo: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4 16l5-5 5 5 2-2 4 4M15.5 8.5h.01",
  plus: "M12 5v14M5 12h14",
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3",
  grow: "M14 4h6v6m0-6-6 6M10 20H4v-6m0 6 6-6",
  close: "m6 6 12 12M18 6 6 18",
  previous: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  more: "M4.5 12a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0m7 0a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0m7 0a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0",
  erase: "M9 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-6-7ZM12 9.5l5 5m0-5-5 5",
};

type ButtonProps = {
  onClick: (event: MouseEvent) => void;
  children?: ComponentChildren;
  id?: string;
  class?: string;
  icon?: keyof typeof icons;
  /** Its name, where what it shows is not enough. */
  label?: string;
  title?: string;
  pressed?: boolean;
  /** It keeps the keyboard's focus, as a disabled one would not. */
  off?: boolean;
};

export function Button({ icon, label, pressed, off, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      title={label}
      {...rest}
      class={`${icon ? "icon " : ""}${rest.class ?? ""}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={off || undefined}
      onClick={off ? undefined : onClick}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={icons[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}

/** Shows the library's markup. */
export function Html({ markup, ...rest }: { markup: Markup | undefined } & HTMLAttributes<HTMLDivElement>) {
  return <div {...rest} dangerouslySetInnerHTML={{ __html: markup ?? "" }} />;
}

/** Says where a search stands until it has its answer. A quick one never shows. */
export function Progress({ reply: { stop, retry, fault }, doing }: { reply: Reply; doing: string }) {
  if (fault) return <span class="fault">{capitalized(fault)}</span>;
  const act = stop ?? retry;
  if (!act) return null;
  return (
    <span class={stop ? "progress late" : "progress"}>
      {stop ? `${capitalized(doing)}… ` : `Stopped ${doing}. `}
      <Button class="link" onClick={act}>
        {stop ? "Stop" : "Try again"}
      </Button>
    </span>
  );
}

/** Hears the keys that are not for a field or a dialog, while its component is shown. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => void (isTyping(event) || moment.value.dialog || listener(event));
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [listener]);
}

export const isPlain = (event: KeyboardEvent): boolean => !(event.ctrlKey || event.metaKey || event.altKey);

/** The nearest element, from the event's target outwards, that matches. */
export const hit = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest(selector) : null;
