// Acts on the tables of the round to come.
import { type PlannedTable, swapChairs } from "../../../shared/contest/seating.ts";
import { refusal } from "../../../shared/protocol/reasons.ts";
import { updateEvent } from "../../store/events.ts";
import { drawTables, plannedTables, requireNextRound } from "../next-round.ts";
import type { ActContext, Handlers } from "./context.ts";

export const SEATING_ACTS: Handlers<"draw" | "swap" | "real-table"> = {
  async draw(act, { db, event, report, entropy }) {
    requireNextRound(report, act.round);
    const drawn = drawTables(event, report, act.method, entropy);
    // Tables that a host has marked stay real, whoever sits at them.
    const marked = drawn.some(({ real }) => real) ? drawn : plannedTables(event, report);
    const tables = drawn.map((table, index) => ({ ...table, real: marked?.[index]?.real }));
    await updateEvent(db, { ...event, seating: { method: act.method, tables } });
    return act;
  },

  async swap(act, context) {
    const numbers = act.chairs.map(({ table }) => table);
    await changePlan(context, act.round, numbers, (plan) => swapChairs(plan, ...act.chairs));
    return act;
  },

  async "real-table"(act, context) {
    if (act.real && context.event.settings.settings.duplicate)
      throw refusal("wrong-phase", "real-table-duplicate");
    await changePlan(context, act.round, [act.table], (plan) =>
      plan.map((table, index) =>
        index + 1 === act.table ? { ...table, real: act.real || undefined } : table,
      ),
    );
    return act;
  },
};

async function changePlan(
  { db, event, report }: ActContext,
  round: number,
  tables: readonly number[],
  change: (plan: readonly PlannedTable[]) => PlannedTable[],
): Promise<void> {
  requireNextRound(report, round);
  const plan = plannedTables(event, report);
  if (!event.seating || !plan) throw refusal("wrong-phase", "seating-not-drawn");
  const missing = tables.find((table) => table > plan.length);
  if (missing) throw refusal("not-found", "no-such-table", { table: missing });
  await updateEvent(db, { ...event, seating: { ...event.seating, tables: change(plan) } });
}
