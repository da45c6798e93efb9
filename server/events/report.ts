import { setImmediate as nextTurn } from "node:timers/promises";
import { ascending, at } from "../../shared/base/lists.ts";
import { eventStandings } from "../../shared/contest/event.ts";
import {
  type PlayedTable,
  type RoundRules,
  scoreRound,
  type TableScores,
} from "../../shared/contest/round-scores.ts";
import type { EventReport, EventRound, OnlineTable, RealTable } from "../../shared/protocol/events.ts";
import type { Database } from "../store/database.ts";
import { logSize, readEventLog } from "../store/event-log.ts";
import { seatedAt } from "../store/event-tables.ts";
import type { StoredEvent, StoredRound } from "../store/events.ts";
import type { StoredOrders } from "../store/table-orders.ts";
import { competitors } from "./entries.ts";
import { NOTICE_TYPES, type Notices, noticesOf } from "./notices.ts";
import { reportCeremony } from "./round-ceremony.ts";

/** An event with all that is derived from it. Of these, only the report is for anyone who has its link. */
export interface EventState {
  readonly event: StoredEvent;
  readonly report: EventReport;
  readonly notices: Notices;
}

type Unscored = (Omit<OnlineTable, keyof TableScores> | Omit<RealTable, keyof TableScores>) & PlayedTable;

interface PlacedTable {
  readonly round: number;
  readonly number: number;
  readonly table: Unscored;
}

export async function reportEvent(db: Database, event: StoredEvent): Promise<EventReport> {
  return (await readEventState(db, event)).report;
}

export async function readEventState(db: Database, event: StoredEvent): Promise<EventState> {
  const { id, settings, commitments, people, rounds } = event;
  const { duplicate = false } = settings.settings;
  const notices = noticesOf(await readEventLog(db, event, NOTICE_TYPES));
  const { penalties, announcement, announcedFor } = notices;
  const placed = [...(await readOnlineTables(db, event, notices)), ...rounds.flatMap(realTablesOf)];
  const played: EventRound[] = [];
  for (const [index, { startedAt, endsAt, pausedAt, version }] of rounds.entries()) {
    const inRound = ({ round }: { round: number }): boolean => round === index + 1;
    const tables = placed.filter(inRound).sort((a, b) => a.number - b.number);
    const deductions = new Map<number, number>();
    for (const { number, score } of penalties.filter(inRound))
      deductions.set(number, (deductions.get(number) ?? 0) + score);
    const rules = { duplicate, commonBoardsOnly: duplicate && version === 2, deductions };
    played.push({ startedAt, endsAt, pausedAt, tables: scored(tables, rules) });
    await nextTurn();
  }
  const ranked = new Set([...competitors(event, played), ...penalties.map(({ number }) => number)]);
  const regulars = competitors(event, []);
  const isOver = (round: number): boolean =>
    played[round - 1]?.tables.every(({ finished }) => finished) ?? false;
  const between = played.length < settings.rounds ? "waiting" : "finished";
  const report: EventReport = {
    ...settings,
    id,
    people: people.map(({ name, withdrawn, pending, checkedIn, reserve, cohost, addedByHost }) => ({
      name,
      withdrawn,
      pending,
      checkedIn,
      reserve,
      cohost,
      addedByHost,
    })),
    commitments,
    ceremony: reportCeremony(event),
    played,
    status: placed.every(({ table }) => table.finished) ? between : "playing",
    standings: eventStandings(
      [...ranked].sort(ascending),
      rounds.map(({ version, leftOut = [] }, index) => ({
        tables: at(played, index).tables,
        // Latecomers too.
        leftOut: version && [...leftOut, ...regulars],
      })),
      penalties,
    ),
    announcement: isOver(announcedFor) ? undefined : announcement,
    logSize: await logSize(db, id),
  };
  return { event, report, notices };
}

function scored(placed: readonly PlacedTable[], rules: RoundRules): EventRound["tables"] {
  const tables = placed.map(({ table }) => table);
  const scores = scoreRound(tables, rules);
  return tables.map(({ attendance: _, entered: __, neverPlayed: ___, ...table }, index) => ({
    ...table,
    ...at(scores, index),
  }));
}

function realTablesOf({ realTables = [] }: StoredRound, index: number): PlacedTable[] {
  return realTables.map(({ number, scores, ...table }) => ({
    round: index + 1,
    number,
    table: {
      ...table,
      real: true,
      entered: scores,
      payments: [],
      handsPlayed: 0,
      finished: scores !== undefined,
    },
  }));
}

async function readOnlineTables(
  db: Database,
  { id, rounds }: StoredEvent,
  { closed }: Notices,
): Promise<PlacedTable[]> {
  const rows = await db
    .selectFrom("event_tables")
    .leftJoin("games", "games.id", "event_tables.game_id")
    .leftJoin("event_payments", "event_payments.game_id", "event_tables.game_id")
    .select(["round", "number", "room_id", "finished", "orders", "substitutions"])
    .select(["event_tables.game_id", "event_tables.players", "event_tables.hands_played"])
    .select(["payments", "attendance", "hands as counted", "games.hands_played as published"])
    .where("event_tables.event_id", "=", id)
    // A round may have begun since the event was read.
    .where("round", "<=", rounds.length)
    .execute();
  return rows.map(({ round, number, ...row }) => {
    const orders: Partial<StoredOrders> = row.orders ? JSON.parse(row.orders) : at(rounds, round - 1);
    const { endsAt, pausedAt, lastHand, substitutes = [] } = row.finished ? {} : orders;
    const table: Unscored = {
      roomId: row.room_id,
      gameId: row.game_id,
      ...seatedAt(row),
      handsPlayed: row.hands_played,
      // Not before its hands are in the standings, by which the next round is seated.
      finished: row.finished === 1 && (row.counted ?? 0) === (row.published ?? 0),
      payments: JSON.parse(row.payments ?? "[]"),
      neverPlayed: row.finished === 1 && row.hands_played === 0 && at(rounds, round - 1).version === 2,
      attendance: JSON.parse(row.attendance ?? "[]"),
      endsAt,
      pausedAt,
      lastHand,
      closed: closed.some((place) => place.round === round && place.table === number) || undefined,
      substitutesDue:
        substitutes.length > 0 ? substitutes.map(({ player, number }) => ({ player, number })) : undefined,
    };
    return { round, number, table };
  });
}
