import { setTimeout as rest } from "node:timers/promises";
import { countWhere, sum } from "../../shared/base/lists.ts";
import { holderAt } from "../../shared/contest/lineup.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type { EventAudit } from "../../shared/protocol/clubs.ts";
import type { EventReport, OnlineTable } from "../../shared/protocol/events.ts";
import { EventTotals, type EventVerdicts } from "../../shared/review/event-audit.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import type { Database } from "../store/database.ts";
import { within } from "../store/follower.ts";
import { recordOfRow, selectHands } from "../store/hand-log.ts";
import type { EventReports } from "./event-reports.ts";

const KEPT_AUDITS = 20;
const HANDS_AT_ONCE = 32;
/** A request that has waited so long is answered with the progress. */
const WAIT_MS = 2000;

/** One event's audit, as far as it has read the hand log. */
interface Progress {
  readonly totals: EventTotals;
  seq: number;
  hands: number;
  /** Absent while hands have been read that they do not cover. */
  verdicts?: EventVerdicts;
  reading?: Promise<void>;
}

/**
 * A large event has thousands of hands to replay. So each is read once, in the order of the log, which holds only
 * revealed walls; one is read at a time, for all events together; and tables get as much time again after each.
 */
export class EventAudits {
  readonly #db: Database;
  readonly #reports: EventReports;
  readonly #audits = new VersionedCache<Progress>(KEPT_AUDITS);
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(reader: Database, reports: EventReports) {
    this.#db = reader;
    this.#reports = reports;
  }

  async audit(id: string): Promise<EventAudit> {
    const report = await this.#reports.report(id);
    const progress = await this.#audits.get(id, "", async () => ({
      totals: new EventTotals(),
      seq: 0,
      hands: 0,
    }));
    const tables = onlineTables(report);
    const revealed = sum(tables.map(({ payments }) => payments.length));
    if (progress.hands < revealed || !progress.verdicts) {
      progress.reading ??= this.#readOn(id, progress).finally(() => {
        progress.reading = undefined;
      });
      await within(WAIT_MS, progress.reading);
    }
    const { hands, verdicts } = progress;
    const { luck } = verdicts ?? {};
    // An entrant who is newer than this report is named in the next.
    const named = luck?.players.map((player) => ({
      ...player,
      name: report.people[player.number]?.name ?? "",
    }));
    const ended = report.settings.duplicate ? sum(tables.map(({ handsPlayed }) => handsPlayed)) : revealed;
    return {
      ...(verdicts ? { hands } : { hands: Math.max(hands, revealed), read: hands }),
      sealedHands: ended - revealed,
      realTables: countWhere(
        report.played.flatMap((round) => round.tables),
        ({ real }) => real === true,
      ),
      series: verdicts?.series,
      luck: luck && named && { ...luck, players: named },
    };
  }

  async #readOn(id: string, progress: Progress): Promise<void> {
    const { totals } = progress;
    for (let more = true; more; ) {
      const rows = await selectHands(this.#db)
        .innerJoin("event_tables", "event_tables.game_id", "hands.game_id")
        .innerJoin("games", "games.id", "hands.game_id")
        .select(["rules", "rules_version"])
        .where("event_id", "=", id)
        .where("seq", ">", progress.seq)
        .orderBy("seq")
        .limit(HANDS_AT_ONCE)
        .execute();
      // After the hands, so that it knows of every substitute in them.
      const tables = new Map(
        onlineTables(await this.#reports.report(id)).map((table) => [table.gameId, table]),
      );
      for (const row of rows) {
        const table = tables.get(row.game_id) ?? { lineup: [] };
        const game = { id: row.game_id, rules: JSON.parse(row.rules), rulesVersion: row.rules_version };
        const holders = PLAYERS.map((player) => holderAt(table, player, row.number));
        await this.#inTurn(() =>
          totals.add({ game, record: recordOfRow(row), wallId: row.wall_id, holders }),
        );
        Object.assign(progress, { seq: Number(row.seq), hands: progress.hands + 1, verdicts: undefined });
      }
      more = rows.length === HANDS_AT_ONCE;
    }
    progress.verdicts ??= {
      series: await this.#inTurn(() => totals.series()),
      luck: await this.#inTurn(() => totals.luck()),
    };
  }

  #inTurn<T>(work: () => T): Promise<T> {
    const turn = this.#lastTurn.then(async () => {
      const start = performance.now();
      const result = work();
      await rest(performance.now() - start);
      return result;
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}

const onlineTables = ({ played }: EventReport): OnlineTable[] =>
  played.flatMap(({ tables }) => tables.flatMap((table) => (table.real ? [] : table)));
