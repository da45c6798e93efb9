// Acts on who holds a seat, and on what a table with real tiles scored.
import { at } from "../../../shared/base/lists.ts";
import { type Lineup, seatedElsewhere } from "../../../shared/contest/lineup.ts";
import type { ActOf } from "../../../shared/protocol/desk.ts";
import { refusal } from "../../../shared/protocol/reasons.ts";
import {
  type StoredEvent,
  type StoredRealTable,
  updateEvent,
  withEntrant,
  withRound,
} from "../../store/events.ts";
import { changeOrders } from "../../store/table-orders.ts";
import { type ActContext, type Handlers, requireAdmitted, requireRound, requireTable } from "./context.ts";

export const TABLE_ACTS: Handlers<"substitute" | "result"> = {
  async substitute(act, context) {
    const { db } = context;
    const { player, number } = act;
    const table = requireTable(context, act);
    const replaces = table.lineup[player] ?? null;
    const isNewcomer = number !== null && number !== replaces;
    if (table.finished) throw refusal("wrong-phase", "table-finished");
    if (isNewcomer) requireFree(context, act, number);
    if (isNewcomer && !table.real && context.event.people[number]?.addedByHost)
      throw refusal("wrong-phase", "entrant-without-device");
    const event = isNewcomer ? withEntrant(context.event, number, { checkedIn: true }) : context.event;
    await updateEvent(db, table.real ? withRealSubstitute(event, act, table.lineup) : event);
    await changeOrders(db, event, act, ({ version, substitutes }) => ({
      substitutes: [
        ...substitutes.filter((due) => due.player !== player),
        ...(number === replaces ? [] : [{ order: version, player, number }]),
      ],
    }));
    return { ...act, replaces };
  },

  async result(act, context) {
    // An online table's result is its record, which nobody can change.
    if (!requireTable(context, act).real) throw refusal("wrong-phase", "table-is-online");
    await updateEvent(
      context.db,
      withRealTable(context.event, act, { scores: act.scores, noShows: act.noShows }),
    );
    return act;
  },
};

/** One seat in a round, to which they may come back. From a second they would know a duplicate round's boards. */
function requireFree(
  context: ActContext,
  { round, table, player }: ActOf<"substitute">,
  number: number,
): void {
  requireAdmitted(context, number);
  const { tables } = requireRound(context, round);
  if (seatedElsewhere(tables, at(tables, table - 1), player).includes(number))
    throw refusal("seat-taken", "entrant-has-seat");
}

/** It has no hands to share out, so the whole result goes to whoever holds the seat when that is entered. */
function withRealSubstitute(event: StoredEvent, act: ActOf<"substitute">, lineup: Lineup): StoredEvent {
  const { table, player, number } = act;
  if (number === null) throw refusal("wrong-phase", "real-table-needs-four", { table });
  return withRealTable(event, act, { lineup: lineup.with(player, number) });
}

function withRealTable(
  event: StoredEvent,
  { round, table }: { round: number; table: number },
  change: Partial<StoredRealTable>,
): StoredEvent {
  const { realTables = [] } = at(event.rounds, round - 1);
  return withRound(event, round, {
    realTables: realTables.map((real) => (real.number === table ? { ...real, ...change } : real)),
  });
}
