// Acts that are no more than their entry in the log: announcements, calls and penalties.

import { refusal } from "../../../shared/protocol/reasons.ts";
import { hostsOf } from "../../store/event-people.ts";
import { changeOrders } from "../../store/table-orders.ts";
import { type ActContext, type Handlers, requireAdmitted, requireEntrant, requireRound } from "./context.ts";

export const NOTICE_ACTS: Handlers<"announce" | "call" | "answer" | "penalty" | "take-back"> = {
  async announce(act, context) {
    await tellTables(context);
    const { played, status } = context.report;
    return { ...act, round: played.length + (status === "playing" ? 0 : 1) };
  },

  async call(_act, context) {
    const { number } = context.role;
    if (number === undefined) throw refusal("bad-token", "token-without-entry");
    requireAdmitted(context, number);
    if (context.notices.calls.some((call) => call.number === number && !call.answer)) return undefined;
    await tellCallerAndHosts(context, number);
    const table = tableOf(context, number);
    return { type: "call", number, ...(table && { round: context.report.played.length, table }) };
  },

  async answer(act, context) {
    const call = context.notices.calls.find(({ id }) => id === act.call);
    if (!call) throw refusal("not-found", "no-such-call");
    await tellCallerAndHosts(context, call.number);
    return act;
  },

  async penalty(act, context) {
    if (requireEntrant(context, act.number).pending) throw refusal("wrong-phase", "entrant-pending");
    if (act.points === 0 && act.score === 0) throw refusal("bad-input", "penalty-of-nothing");
    const { round = Math.max(1, context.report.played.length) } = act;
    if (round > 1) requireRound(context, round);
    await tellTableOf(context, act.number);
    return { ...act, round };
  },

  async "take-back"(act, context) {
    const penalty = context.notices.penalties.find(({ id }) => id === act.penalty);
    if (!penalty) throw refusal("not-found", "no-such-penalty");
    await tellTableOf(context, penalty.number);
    return act;
  },
};

/** From 1, if they are playing. */
function tableOf({ report }: ActContext, number: number): number | undefined {
  const tables = report.played.at(-1)?.tables ?? [];
  return tables.findIndex(({ lineup, finished }) => !finished && lineup.includes(number)) + 1 || undefined;
}

/** A new version of its orders makes a table's pages read the report again. */
async function tellTables({ db, event }: ActContext, table?: number): Promise<void> {
  if (event.rounds.length > 0)
    await changeOrders(db, event, { round: event.rounds.length, table }, () => ({}));
}

async function tellTableOf(context: ActContext, number: number): Promise<void> {
  const table = tableOf(context, number);
  if (table) await tellTables(context, table);
}

async function tellCallerAndHosts(context: ActContext, caller: number): Promise<void> {
  const { db, event } = context;
  const hosts = await hostsOf(db, event.id);
  // A host who is a guest may be playing anywhere.
  if (hosts.length === 0) return tellTables(context);
  const told = event.people.flatMap(({ cohost, person = "" }, number) =>
    number === caller || cohost || hosts.includes(person) ? (tableOf(context, number) ?? []) : [],
  );
  for (const table of new Set(told)) await tellTables(context, table);
}
