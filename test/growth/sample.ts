// What the tour reads and does not make itself: people with finished games, and a tournament.

import { systemClock } from "../../server/base/clock.ts";
import { DEFAULT_LIMITS } from "../../server/base/limits.ts";
import { Accounts } from "../../server/people/accounts.ts";
import { saveBoard, saveTournament } from "../../server/store/tournaments.ts";
import { range } from "../../shared/base/lists.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { ALL_SEATINGS, seededBoard, totalsOf } from "../../shared/contest/tournament.ts";
import { playHand } from "../../shared/game/play.ts";
import { recordSeatings } from "../../shared/protocol/tournaments.ts";
import { storeGame } from "../support/database.ts";
import { hexOf, playedGame, signed } from "../support/record.ts";

const NAMES = ["Annika", "Bo Zhang", "Chidi", "小红"];

export const idOf = (label) => hexOf(label).slice(0, 32);

/** As a server stores it, with promises and with who made each move. One in four has hand cuts, and one is rated. */
export function sampleGame(index, length) {
  const shuffle = index % 4 === 3 ? { mode: "hand-cut", cut: 11 } : { mode: "rng" };
  const game = signed(
    playedGame({ id: idOf(`game ${index}`), shuffles: Array(length).fill(shuffle), names: NAMES }),
  );
  if (index % 4 === 0) game.rules.rated = true;
  for (const hand of game.hands) hand.by = hand.actions.map(() => "player");
  return game;
}

/** `lengths` are the games' numbers of hands. Each has from one to four people, and guests in its other seats. */
export async function storeSample(db, lengths) {
  const accounts = new Accounts({ db, reader: db, clock: systemClock, limits: DEFAULT_LIMITS });
  const people = [];
  for (const name of NAMES) people.push((await accounts.create({ name, device: "Firefox on Linux" }, "")).id);
  const games = lengths.map((length, index) => sampleGame(index, length));
  for (const [index, game] of games.entries())
    await storeGame(db, game, index % 2 ? "private" : "public", () =>
      people.slice(0, [4, 1, 2, 1][index % 4]),
    );
  const [{ id, hands }] = games;
  const tournament = await storeTournament(db);
  return { game: id, person: people[0], commitment: hands[0].wall.commitment, tournament };
}

/** One board, whose 24 seatings are all the same hand. */
async function storeTournament(db) {
  const id = idOf("tournament");
  const startedAt = "2026-01-01T10:00:00.000Z";
  await saveTournament(db, { id, title: "Bots", startedAt, entrants: NAMES, rounds: 1, walls: 1 });
  const board = seededBoard("sample", 1, 1);
  const hands = Array(ALL_SEATINGS.length).fill(playHand(board, seated(greedy)));
  const totals = totalsOf(
    ALL_SEATINGS,
    hands.map(({ result }) => result),
  );
  const summary = { round: 1, table: 1, wall: 1, entrants: range(4), totals };
  await saveBoard(db, id, summary, board, recordSeatings(hands, ALL_SEATINGS));
  return id;
}
