// Where a replay stands, and how its address says so.

import type { Seating } from "../../../shared/review/players.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";

const VIEWS = ["table", "review", "practice", "quiz"] as const;
export type View = (typeof VIEWS)[number];

/** The review and the quiz are of whoever has that seat in that hand. */
export interface ReplayPosition extends Seating {
  readonly view: View;
  /** Past the last moment, it is that one with the result open. */
  readonly move: number;
  readonly open: boolean;
  /** Overrides the preference, so that a link to a mistake shows its price. */
  readonly coach?: boolean;
}

/** `seatingFor` says where to sit if the query names no seat. */
export function parsePosition(
  search: string,
  hand: number,
  seatingFor: (view: View) => Seating,
): ReplayPosition {
  const query = new URLSearchParams(search);
  const view = VIEWS.find((name) => name === query.get("view")) ?? "table";
  const seat = WINDS.find((wind) => String(wind) === query.get("seat"));
  const move = query.get("move");
  return {
    view,
    ...(seat === undefined ? seatingFor(view) : { hand, seat }),
    move: move === "end" ? Infinity : Math.max(0, Math.trunc(Number(move)) || 0),
    open: query.get("open") !== "0",
    coach: query.get("coach") === "1" || undefined,
  };
}

export const isOfWholeGame = (view: View): boolean => view === "review" || view === "quiz";

/** All but the hand, which is in the path. */
export function formatPosition({ view, move, seat, open, coach }: ReplayPosition): string {
  if (isOfWholeGame(view)) return `view=${view}&seat=${seat}`;
  const moment = `move=${move === Infinity ? "end" : move}&seat=${seat}`;
  if (view === "practice") return `view=${view}&${moment}`;
  return `${moment}&open=${Number(open)}${coach ? "&coach=1" : ""}`;
}
