import { resolve } from "node:path";
import { bytesToHex } from "@noble/hashes/utils.js";
import { at, range } from "../../shared/base/lists.ts";
import {
  ALL_SEATINGS,
  type BoardSummary,
  keyFor,
  nextTables,
  seededBoard,
  totalsOf,
} from "../../shared/contest/tournament.ts";
import { recordSeatings } from "../../shared/protocol/tournaments.ts";
import type { Pool } from "../bots/pool.ts";
import type { Database } from "../store/database.ts";
import { readBoards, saveBoard, saveTournament } from "../store/tournaments.ts";
import type { Entrant } from "./entrants.ts";
import type { playBoard } from "./play.ts";

export interface TournamentPlan {
  readonly title: string;
  /** A multiple of four. */
  readonly entrants: readonly Entrant[];
  readonly seed: string;
  readonly rounds: number;
  readonly walls: number;
}

export function tournamentId({ entrants, seed, walls }: TournamentPlan): string {
  const who = entrants.map((entrant) => {
    if ("bot" in entrant) return `${entrant.name}=${entrant.bot}${entrant.digest ?? ""}`;
    const { command, mode, seconds, folder = "." } = entrant.program;
    return JSON.stringify([entrant.name, command, mode, seconds, resolve(folder)]);
  });
  return bytesToHex(keyFor("tournament", seed, walls, ...who)).slice(0, 32);
}

/**
 * Plays whatever the database does not hold yet, storing each board as it ends. Returns all the boards.
 * `report` hears as each round starts and each hand ends, with the hands of earlier runs counted in.
 */
export async function runTournament(
  db: Database,
  pool: Pick<Pool<{ playBoard: typeof playBoard }>, "map">,
  plan: TournamentPlan,
  report: (round: number, handsDone: number) => void,
): Promise<BoardSummary[]> {
  const { title, entrants, seed, rounds, walls } = plan;
  const id = tournamentId(plan);
  await saveTournament(db, {
    id,
    title,
    rounds,
    walls,
    entrants: entrants.map(({ name }) => name),
    startedAt: new Date().toISOString(),
  });
  const boards: BoardSummary[] = (await readBoards(db, id)).filter(({ round }) => round <= rounds);
  const keyOf = ({ round, table, wall }: Omit<BoardSummary, "totals">): string => `${round} ${table} ${wall}`;
  const stored = new Set(boards.map(keyOf));
  let handsDone = boards.length * ALL_SEATINGS.length;

  for (let round = 1; round <= rounds; round++) {
    const tables = nextTables(
      entrants.length,
      seed,
      boards.filter((board) => board.round < round),
    );
    const due = tables
      .flatMap((seated, table) =>
        range(walls, 1).map((wall) => ({ round, table: table + 1, wall, entrants: seated })),
      )
      .filter((place) => !stored.has(keyOf(place)));
    // All tables of a round play the same walls.
    const jobs = due.map((place) => ({
      board: seededBoard(seed, round, place.wall - 1),
      entrants: place.entrants.map((entrant) => at(entrants, entrant)),
      seatings: ALL_SEATINGS,
    }));
    let index = 0;
    report(round, handsDone);
    for await (const { hands } of pool.map("playBoard", jobs, () => report(round, ++handsDone))) {
      const summary = {
        ...at(due, index),
        totals: totalsOf(
          ALL_SEATINGS,
          hands.map(({ result }) => result),
        ),
      };
      await saveBoard(db, id, summary, at(jobs, index++).board, recordSeatings(hands, ALL_SEATINGS));
      boards.push(summary);
    }
  }
  return boards;
}
