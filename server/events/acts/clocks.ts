// Acts on how long the tables of a round play.
import { at } from "../../../shared/base/lists.ts";
import { MAX_PAUSE_MINUTES } from "../../../shared/protocol/constants.ts";
import type { RoundClock } from "../../../shared/protocol/events.ts";
import { refusal } from "../../../shared/protocol/reasons.ts";
import type { Database } from "../../store/database.ts";
import { type StoredEvent, updateEvent, withRound } from "../../store/events.ts";
import { changeOrders } from "../../store/table-orders.ts";
import { type ActContext, type Handlers, requireRound, requireTable } from "./context.ts";

const MINUTE_MS = 60_000;

interface Tables {
  readonly round: number;
  readonly table?: number;
}

type ClockChange = (clock: RoundClock) => RoundClock;

/** The time that a table stood still is given back to it. */
const resumed = ({ endsAt, pausedAt }: RoundClock, now: number): RoundClock => ({
  endsAt: endsAt && endsAt + now - (pausedAt ?? now),
  pausedAt: undefined,
});

export const isPausedTooLong = ({ pausedAt }: RoundClock, now: number): boolean =>
  pausedAt !== undefined && now - pausedAt >= MAX_PAUSE_MINUTES * MINUTE_MS;

export const CLOCK_ACTS: Handlers<"pause" | "add-time" | "last-hand"> = {
  async pause(act, context) {
    const { db, event, now } = context;
    requirePlaying(context, act);
    // The round's own clock runs again with its last table.
    const othersPaused = requireRound(context, act.round).tables.some(
      ({ pausedAt, finished }, index) => index + 1 !== act.table && pausedAt !== undefined && !finished,
    );
    await changeClocks(db, event, act.paused || othersPaused ? act : { round: act.round }, (clock) =>
      act.paused ? { pausedAt: clock.pausedAt ?? now } : resumed(clock, now),
    );
    return act;
  },

  async "add-time"(act, context) {
    const { db, event, now } = context;
    requirePlaying(context, act);
    if (!event.settings.minutes) throw refusal("wrong-phase", "round-without-limit");
    // A table whose time has run out gets the whole of what is added.
    await changeClocks(db, event, act, ({ endsAt = now, pausedAt = now }) => ({
      endsAt: Math.max(endsAt, pausedAt) + act.minutes * MINUTE_MS,
    }));
    return act;
  },

  async "last-hand"(act, context) {
    const { db, event } = context;
    requirePlaying(context, act);
    // A host who plays could stop while ahead.
    if (event.settings.settings.rated) throw refusal("wrong-phase", "rated-not-cut-short");
    const { round, table } = act;
    if (table && requireTable(context, { round, table }).real) throw refusal("wrong-phase", "table-is-real");
    await changeOrders(db, event, act, () => ({ lastHand: act.last || undefined }));
    return act;
  },
};

/** Of the latest round. */
export function endLongPauses(db: Database, event: StoredEvent, now: number): Promise<void> {
  return changeClocks(db, event, { round: event.rounds.length }, (clock) =>
    isPausedTooLong(clock, now) ? resumed(clock, now) : {},
  );
}

function requirePlaying(context: ActContext, { round, table }: Tables): void {
  const tables = table ? [requireTable(context, { round, table })] : requireRound(context, round).tables;
  if (tables.every(({ finished }) => finished)) throw refusal("wrong-phase", "table-finished");
}

async function changeClocks(
  db: Database,
  event: StoredEvent,
  tables: Tables,
  change: ClockChange,
): Promise<void> {
  // First, since a table with no orders yet takes its clock from the round as it was.
  await changeOrders(db, event, tables, change);
  const round = at(event.rounds, tables.round - 1);
  const realTables = round.realTables?.map((table) =>
    (tables.table ?? table.number) === table.number ? { ...table, ...change(table) } : table,
  );
  await updateEvent(db, withRound(event, tables.round, { realTables, ...(!tables.table && change(round)) }));
}
