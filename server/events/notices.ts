// What stands now, by the log: penalties, calls, the announcement, and the tables that an operator closed.
import type { LogEntry } from "../../shared/protocol/desk.ts";
import type { Announcement, Call, Penalty } from "../../shared/protocol/events.ts";

export const NOTICE_TYPES = [
  "announce",
  "call",
  "answer",
  "penalty",
  "take-back",
  "start",
  "table-closed",
] as const;

export interface Notices {
  readonly penalties: readonly Penalty[];
  /** Oldest first: those that are open, and those answered since the last round began. */
  readonly calls: readonly Call[];
  readonly announcement?: Announcement;
  /** The round with whose end it is taken down. */
  readonly announcedFor: number;
  readonly closed: readonly { readonly round: number; readonly table: number }[];
}

export function noticesOf(log: readonly LogEntry[]): Notices {
  const penalties = new Map<number, Penalty>();
  const calls = new Map<number, Call>();
  let announcement: Announcement | undefined;
  let announcedFor = 0;
  for (const { id, at, act } of log) {
    if (act.type === "start") for (const call of calls.values()) if (call.answer) calls.delete(call.id);
    if (act.type === "announce") {
      announcement = act.text ? { id, at, text: act.text } : undefined;
      announcedFor = act.round;
    }
    if (act.type === "take-back") penalties.delete(act.penalty);
    if (act.type === "penalty") {
      const { number, round, points, score, reason } = act;
      penalties.set(id, { id, number, round, points, score, reason });
    }
    if (act.type === "call")
      calls.set(id, { id, at, number: act.number, round: act.round, table: act.table });
    if (act.type === "answer") {
      const call = calls.get(act.call);
      if (call) calls.set(call.id, { ...call, answer: { text: act.text } });
    }
  }
  const closed = log.flatMap(({ act }) => (act.type === "table-closed" ? act : []));
  return {
    penalties: [...penalties.values()],
    calls: [...calls.values()],
    announcement,
    announcedFor,
    closed,
  };
}
