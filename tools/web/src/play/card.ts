// What a hint or a spoiler has to show: its words, what it lays over the board, and what can be done next.
import type { ComponentChildren } from "preact";
import type { Cell, Mark, Note, Position } from "../calls";
import { type Advice, moment, setDesk, setMoment } from "../store";
import { marks } from "./pencil";

type Action = { label: string; act: () => void };
export type Card = {
  tone: string;
  headline?: string;
  body?: ComponentChildren;
  /** Whether the words name regions, rows or columns. */
  named?: boolean;
  marked?: Cell[];
  notes?: Note[];
  /** Dominoes of the tray, as they would lie. */
  ghosts?: Position;
  /** Another position than the player's, which cannot be played on. */
  shown?: Position;
  /** The pencil marks to show, if not those that the position has. */
  marks?: Mark[];
  /** How much of a hint has been told, from 0 to 1. */
  progress?: number;
  /** What the two buttons do, if not give a hint and judge the position. */
  next?: Action;
  other?: Action;
  /** Turns back a page, and on where neither button does. */
  back?: () => void;
  forward?: () => void;
};

export function advise(kind: Advice["kind"]): void {
  setDesk({ comparing: false });
  setMoment({ advice: { kind, page: 0, known: marks.value }, held: undefined });
}

export function turnTo(page: number): void {
  setMoment({ advice: { kind: "check", known: [], ...moment.value.advice, page } });
}

export const dismiss = (): void => setMoment({ advice: undefined });
