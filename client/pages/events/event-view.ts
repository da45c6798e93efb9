// What the pages read from an event's report.
import { botLabel } from "../../../shared/bots/names.ts";
import { holdersOf } from "../../../shared/contest/lineup.ts";
import { PLAYERS, type Player } from "../../../shared/game/match.ts";
import type {
  Call,
  EventPerson,
  EventReport,
  EventTable,
  RoundClock,
} from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { savedEvent } from "../../storage/saved.ts";
import { nameOf } from "../../ui/format.ts";

export interface NumberedTable {
  /** From 1. */
  readonly number: number;
  readonly table: EventTable;
}

/** A guest who hosts and plays has two tokens, and the report was asked for with the host's. */
export const ownNumber = ({ id, you }: EventReport): number | undefined =>
  you?.number ?? savedEvent(id)?.entered?.number;

export const entrantName = ({ people }: EventReport, number: number): string => nameOf(people[number] ?? {});

export const holderName = (event: EventReport, number: number | null, player: Player): string =>
  number === null ? nameOf({ name: botLabel(player), bot: event.bot }) : entrantName(event, number);

export const latestTables = ({ played }: EventReport): NumberedTable[] =>
  (played.at(-1)?.tables ?? []).map((table, index) => ({ number: index + 1, table }));

const unfinished = (event: EventReport): NumberedTable[] =>
  latestTables(event).filter(({ table }) => !table.finished);

/** Where they are to be playing now. */
export const tableOf = (event: EventReport, entrant = -1): NumberedTable | undefined =>
  unfinished(event).find(({ table }) => table.lineup.includes(entrant));

/** Where they come in between hands. */
export const tableDueAt = (event: EventReport, entrant = -1): NumberedTable | undefined =>
  unfinished(event).find(
    ({ table }) => !table.real && table.substitutesDue?.some(({ number }) => number === entrant),
  );

/** Where they had a seat in the latest round, which someone else has now. */
export const tableLost = (event: EventReport, entrant = -1): NumberedTable | undefined =>
  latestTables(event).find(
    ({ table }) =>
      !table.lineup.includes(entrant) && PLAYERS.some((player) => holdersOf(table, player).includes(entrant)),
  );

export const callsToAnswer = ({ you, calls = [] }: EventReport): Call[] =>
  you?.host ? calls.filter(({ answer }) => !answer) : [];

export const ownCall = (event: EventReport): Call | undefined =>
  event.calls?.findLast(({ number }) => number === ownNumber(event));

/** Entered and admitted. */
export const isIn = ({ withdrawn, pending }: EventPerson): boolean => !withdrawn && !pending;

/** Undefined where there is no limit, and no last hand has been called. */
export function timeLeft(
  { endsAt, pausedAt = Date.now(), lastHand }: RoundClock & { lastHand?: boolean },
  words = t.events.minutesLeft,
): string | undefined {
  if (lastHand) return t.events.minutesLeft(0);
  if (endsAt === undefined) return undefined;
  const minutes = Math.ceil((endsAt - pausedAt) / 60_000);
  return (minutes > 0 ? words : t.events.minutesLeft)(minutes);
}

/** A table's kind and its clock, in a few words each. */
export function tableMarks(table: EventTable): string[] {
  const clock = table.finished
    ? [!table.real && table.closed ? night.marks.closed : night.marks.finished]
    : [table.pausedAt && night.marks.paused, timeLeft(table)];
  return [table.real && night.marks.real, ...clock].flatMap((mark) => mark || []);
}
