import { at, range } from "../../shared/base/lists.ts";
import { type BoardSummary, tournamentStandings } from "../../shared/contest/tournament.ts";
import type { Deal } from "../../shared/game/hand.ts";
import type {
  TournamentBoard,
  TournamentListing,
  TournamentReport,
} from "../../shared/protocol/tournaments.ts";
import { formatWall } from "../../shared/tiles/notation.ts";
import type { Database } from "./database.ts";
import type { TournamentRow } from "./schema.ts";

/** A tournament that is there already keeps its results, and can be given more rounds. */
export async function saveTournament(
  db: Database,
  { id, title, startedAt, entrants, rounds, walls }: TournamentListing,
): Promise<void> {
  const known = await findTournament(db, id);
  const changeable = { title, rounds: Math.max(rounds, known?.rounds ?? 0) };
  await db
    .insertInto("tournaments")
    .values({ id, started_at: startedAt, entrants: JSON.stringify(entrants), walls, ...changeable })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(changeable))
    .execute();
}

export async function saveBoard(
  db: Database,
  id: string,
  summary: BoardSummary,
  { rules, wall: { tiles } }: Deal,
  hands: TournamentBoard["hands"],
): Promise<void> {
  const { round, table, wall, entrants, totals } = summary;
  await db
    .insertInto("tournament_boards")
    .values({
      tournament_id: id,
      round,
      table_number: table,
      wall,
      entrants: JSON.stringify(entrants),
      totals: JSON.stringify(totals),
      prevalent: rules.prevalent,
      tiles: formatWall(tiles),
      hands: JSON.stringify(hands),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readBoards(db: Database, id: string): Promise<(BoardSummary & { tiles: string })[]> {
  const rows = await db
    .selectFrom("tournament_boards")
    .select(["round", "table_number as table", "wall", "entrants", "totals", "tiles"])
    .where("tournament_id", "=", id)
    .orderBy("round")
    .orderBy("table_number")
    .orderBy("wall")
    .execute();
  return rows.map((row) => ({ ...row, entrants: JSON.parse(row.entrants), totals: JSON.parse(row.totals) }));
}

export async function listTournaments(db: Database, limit: number): Promise<TournamentListing[]> {
  return (
    await db.selectFrom("tournaments").selectAll().orderBy("started_at", "desc").limit(limit).execute()
  ).map(listingOf);
}

/** With the boards of one round: the latest, unless another is asked for. */
export async function reportTournament(
  db: Database,
  id: string,
  wanted?: number,
): Promise<TournamentReport | undefined> {
  const listing = await findTournament(db, id);
  if (!listing) return undefined;
  const { entrants, rounds, walls } = listing;
  const boards = await readBoards(db, id);
  const round = wanted ?? boards.at(-1)?.round ?? 1;
  return {
    ...listing,
    finished: boards.length === (rounds * walls * entrants.length) / 4,
    standings: tournamentStandings(range(entrants.length), boards),
    round,
    boards: boards.filter((board) => board.round === round),
  };
}

export async function readBoard(
  db: Database,
  id: string,
  { round, table, wall }: Pick<BoardSummary, "round" | "table" | "wall">,
): Promise<TournamentBoard | undefined> {
  const listing = await findTournament(db, id);
  const row = await db
    .selectFrom("tournament_boards")
    .selectAll()
    .where("tournament_id", "=", id)
    .where("round", "=", round)
    .where("table_number", "=", table)
    .where("wall", "=", wall)
    .executeTakeFirst();
  if (!listing || !row) return undefined;
  const names = JSON.parse(row.entrants).map((entrant: number) => at(listing.entrants, entrant));
  return { names, prevalent: row.prevalent, tiles: row.tiles, hands: JSON.parse(row.hands) };
}

async function findTournament(db: Database, id: string): Promise<TournamentListing | undefined> {
  const row = await db.selectFrom("tournaments").selectAll().where("id", "=", id).executeTakeFirst();
  return row && listingOf(row);
}

function listingOf({ id, title, started_at, entrants, rounds, walls }: TournamentRow): TournamentListing {
  return { id, title, startedAt: started_at, entrants: JSON.parse(entrants), rounds, walls };
}
