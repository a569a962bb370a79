// What a hint or a spoiler has to show: its words, what it lays over the board, and what can be done next.
import type { ComponentChildren } from "preact";
import type { Overlay } from "../board";
import type { Cell, Note, Position } from "../calls";
import { type Advice, setDesk, setMoment } from "../store";

export type Card = {
  tone: string;
  headline?: string;
  body?: ComponentChildren;
  /** Whether the words name regions, rows or columns. */
  named?: boolean;
  marked?: Cell[];
  notes?: Note[];
  overlays?: Overlay[];
  /** Another position than the player's, which cannot be played on. */
  shown?: Position;
  /** What the main button does, if not give a hint. */
  next?: { label: string; act: () => void };
  /** Turns back a page, and on where the main button does not. */
  back?: () => void;
  forward?: () => void;
};

export function advise(kind: Advice["kind"], page = 0): void {
  setDesk({ comparing: false });
  setMoment({ advice: { kind, page }, held: undefined });
}

export const dismiss = (): void => setMoment({ advice: undefined });
