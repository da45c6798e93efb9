// Each person's history, totals, luck and rating. None of it holds a name.
import type { Compilable } from "kysely";
import { ascending, at } from "../../shared/base/lists.ts";
import { BOT_NAMES } from "../../shared/bots/names.ts";
import { PLAYERS, type Player, placeOf, seatOf } from "../../shared/game/match.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import type { GamePart } from "../../shared/protocol/people.ts";
import { factsOf } from "../../shared/review/hand-facts.ts";
import { chancesOf } from "../../shared/review/hand-luck.ts";
import { addChance } from "../../shared/review/luck.ts";
import { addHand } from "../../shared/review/profile.ts";
import { letTablesPlay } from "../base/turns.ts";
import type { Database } from "../store/database.ts";
import type { Follower } from "../store/follower.ts";
import { summaryOf } from "../store/games.ts";
import type { HandLogEntry } from "../store/hand-log.ts";
import { readHandPeople } from "../store/hand-people.ts";
import type { HandPersonRow } from "../store/people-schema.ts";
import type { GameRow } from "../store/schema.ts";
import { ProfileBatch } from "./profile-batch.ts";
import { botRating, NEW_SKILL, type RatedSeat, rateGame } from "./rating.ts";

export const profilesFollower: Follower = {
  name: "profiles",
  emptiedFirst: { person_totals: "person_id", person_games: "game_id", ratings: "person_id" },
  async follow(entries, db) {
    const games = entries.map(({ gameId }) => gameId);
    return countHands(entries, await readHandPeople(db, games), db);
  },
};

/** Counts these hands for whoever `seated` has at them. For a rated game it must have all rows of all its hands. */
export async function countHands(
  entries: readonly HandLogEntry[],
  seated: readonly HandPersonRow[],
  db: Database,
): Promise<Compilable[]> {
  if (seated.length === 0) return [];
  const ids = [...new Set(seated.map(({ game_id }) => game_id))];
  const games = await db.selectFrom("games").selectAll().where("id", "in", ids).execute();
  const batch = new ProfileBatch(db);
  await batch.read([...new Set(seated.map(({ person_id }) => person_id))], ids);
  for (const entry of entries) {
    const game = games.find(({ id }) => id === entry.gameId);
    if (!game) continue;
    const people = seated.filter(({ game_id }) => game_id === game.id);
    const here = people.filter(({ number }) => number === entry.number);
    await letTablesPlay();
    if (here.length > 0) countHand(batch, game, entry, here);
    if (entry.number < game.hands_played || !["finished", "time-up"].includes(game.status)) continue;
    if (summaryOf(game).rules.rated) await finishRated(batch, game, people, db);
    else finishUnrated(batch, game, here);
  }
  return batch.writes();
}

function countHand(
  batch: ProfileBatch,
  game: GameRow,
  entry: HandLogEntry,
  people: readonly HandPersonRow[],
): void {
  const { number } = entry;
  const hand = entry.hand();
  const moments = momentsOf(hand);
  const chances = [...chancesOf(moments, false)];
  const place = { gameId: game.id, number, startedAt: game.started_at };
  for (const { person_id: person, ...row } of people) {
    const player = at(PLAYERS, row.player);
    const seat = seatOf(player, number);
    const facts = factsOf(hand, moments, seat);
    const before = batch.partOf(person, game);
    const alone = hand.seats.every(({ bot }, other) => bot !== undefined || other === seat);
    const { against = alone ? "bots" : "people", hands = 0, score = 0, standInHands = [] } = before ?? {};
    batch.setPart(person, game, {
      ...before,
      player,
      against,
      hands: hands + 1,
      score: score + facts.payment,
      standInHands: facts.standIn ? [...standInHands, number].sort(ascending) : standInHands,
    });
    const totals = batch.totalsOf(person);
    for (const tally of [totals.all, totals[against]]) {
      if (!before) tally.games++;
      addHand(tally, facts, place, game.visibility === "public");
    }
    for (const chance of chances) if (chance.seat === seat) addChance(totals.luck, chance);
    if (hand.wall.origin.terms.shuffle.mode !== "rng") totals.handShuffled++;
  }
}

/** Only those who sat down to its last hand have a place. */
function finishUnrated(batch: ProfileBatch, game: GameRow, people: readonly HandPersonRow[]): void {
  const seats = summaryOf(game).scores.map((score) => ({ score, left: false }));
  for (const { person_id, player } of people)
    finish(batch, game, person_id, { place: placeOf(at(seats, player), seats) });
}

/** Its first hand says who played it, and its last who stayed. An event's substitute is not rated. */
async function finishRated(
  batch: ProfileBatch,
  game: GameRow,
  people: readonly HandPersonRow[],
  db: Database,
): Promise<void> {
  const first = db
    .selectFrom("hand_names")
    .select("players")
    .where("game_id", "=", game.id)
    .where("number", "=", 1);
  const starters: { bot?: string }[] = JSON.parse((await first.executeTakeFirstOrThrow()).players);
  const rowOf = (player: Player, number: number): HandPersonRow | undefined =>
    people.find((row) => row.player === player && row.number === number);
  // Were they rated on coming later, they could watch the scores first.
  const missedStart = (player: Player): boolean => rowOf(player, 1)?.absence === "never-came";
  const stayed = (player: Player): boolean => {
    const last = rowOf(player, game.hands_played);
    return last?.absence === null && last.person_id === rowOf(player, 1)?.person_id;
  };
  const { scores } = summaryOf(game);
  const seats = PLAYERS.map((player): RatedSeat => {
    const score = at(scores, player);
    const bot = missedStart(player) ? "greedy" : BOT_NAMES.find((name) => name === at(starters, player).bot);
    if (bot) return { mu: botRating(bot), sigma: 0, isBot: true, score, left: false };
    const person = rowOf(player, 1)?.person_id;
    const { mu, sigma } = person ? batch.ratingOf(person) : NEW_SKILL;
    return { mu, sigma, isBot: false, score, left: !stayed(player) };
  });
  const after = await rateGame(seats, game.hands_played);
  for (const player of PLAYERS) {
    const [person, seat, skill] = [rowOf(player, 1)?.person_id, at(seats, player), at(after, player)];
    if (!person) continue;
    const place = placeOf(seat, seats);
    if (missedStart(player)) {
      if (stayed(player)) finish(batch, game, person, { place });
      continue;
    }
    batch.setRating({ person_id: person, ...skill, games: batch.ratingOf(person).games + 1 });
    const rating = Math.round(skill.mu);
    const outcome = { place, rating, ratingChange: rating - Math.round(seat.mu) };
    finish(batch, game, person, { ...outcome, ...(seat.left && { left: true }) });
  }
}

function finish(
  batch: ProfileBatch,
  game: GameRow,
  person: string,
  outcome: Partial<GamePart> & { place: number },
): void {
  const part = batch.partOf(person, game);
  if (!part) return;
  batch.setPart(person, game, { ...part, ...outcome });
  const totals = batch.totalsOf(person);
  for (const { places } of [totals.all, totals[part.against]])
    places[outcome.place - 1] = at(places, outcome.place - 1) + 1;
}
