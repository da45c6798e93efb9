import { type Explanation, XipaiError } from "../../base/errors.ts";
import { at, countWhere } from "../../base/lists.ts";
import type { Deal } from "../../game/hand.ts";
import { PLAYERS, prevalentWind, seatOf } from "../../game/match.ts";
import { RULES_VERSION } from "../../game/rules.ts";
import type { HandResult } from "../../game/state.ts";
import { WINDS } from "../../tiles/tile.ts";
import { identityOf } from "../identity.ts";
import { type BrokenMatch, compareEndings, type InGame, type LogMatch } from "../log-match.ts";
import type { Place } from "../place.ts";
import { explain, refusal } from "../reasons.ts";
import { brokenAt, refusalAt } from "../refusals.ts";
import { type Played, playMoves } from "./moves.ts";
import { handNumberIn, parseStep, type Step } from "./step.ts";
import { type Walls, wallsOf } from "./wall.ts";
import { entriesIn, unwrap } from "./wrappers.ts";

const format = "tziakcha";

/** The hands in a value for which `isTziakcha` holds. */
export async function* readTziakcha(json: unknown, within: Place): AsyncGenerator<LogMatch | BrokenMatch> {
  let item = 0;
  for (const entry of entriesIn(json)) {
    item++;
    const place = { ...within, ...(entry.id && { id: entry.id }) };
    let where: Place = { item, ...place };
    try {
      const step = await unwrap(entry);
      const hand = handNumberIn(step);
      if (hand) where = { ...place, hand };
      yield matchOf(parseStep(step), where, entry.game);
    } catch (error) {
      yield brokenAt(format, where, error);
    }
  }
}

function matchOf(step: Step, where: Place, game: string | undefined): LogMatch | BrokenMatch {
  const walls = wallsOf(step);
  const { built, arranged } = walls;
  const inGame = placeInGame(step, game);
  const identity = identityOf([step.startedAt, step.number, step.ids, step.deeds]);
  const deal: Deal = {
    rules: { version: RULES_VERSION, prevalent: prevalentWind(step.number), scoring: "standard" },
    seats: step.players.map(({ name }) => ({ name })),
    wall: { ...arranged, origin: { kind: "imported" } },
  };
  let played: Played;
  try {
    played = playMoves(deal, step);
  } catch (error) {
    if (step.hasFirstTurnFan && error instanceof XipaiError && error.reason === "win-not-allowed")
      return {
        format,
        error: refusalAt("bad-record", where, explain("only-first-turn-fan")),
        sound: { where, wall: built, inGame, identity },
      };
    throw error;
  }
  const result = resultOf(step, played);
  const difference = compareEndings({ ...step.ending, foul: result.foul?.code }, result);
  return {
    format,
    where,
    hand: { ...deal, actions: played.actions, result },
    inGame,
    identity,
    wallGiven: true,
    ...(built.tiles.join() !== arranged.tiles.join() && { trueWall: built }),
    difference:
      difference && step.hasFirstTurnFan ? explain("first-turn-fan", { cause: difference }) : difference,
    remark: remarkOn(step, walls),
  };
}

function remarkOn({ falseWinners: [seat] }: Step, { kept, late }: Walls): Explanation | undefined {
  if (seat !== undefined) return explain("false-win", { seat });
  if (late !== undefined) return explain("flower-late", { seat: late });
  return kept && explain("flower-kept", kept);
}

/** The engine's, with the penalties for false wins. Play goes on after one, or else it ends the hand as a foul. */
function resultOf({ falseWinners, sharesPenalty, ending }: Step, { state, onDraw }: Played): HandResult {
  const [penalty, share] = sharesPenalty ? [30, 10] : [40, 0];
  const penalties = WINDS.map(
    (seat) =>
      share * countWhere(falseWinners, (other) => other !== seat) -
      (falseWinners.includes(seat) ? penalty : 0),
  );
  if (state.phase.kind === "over") {
    const { result } = state.phase;
    return { ...result, payments: result.payments.map((paid, seat) => paid + at(penalties, seat)) };
  }
  const [seat] = falseWinners;
  if (seat === undefined || ending.winner !== undefined) throw refusal("bad-record", "moves-stop-early");
  return { foul: { seat, code: "WH", onDraw }, payments: penalties };
}

/** A bare step does not name its game, so the four players in their chairs stand for it. */
function placeInGame({ number, players, title, startedAt }: Step, game: string | undefined): InGame {
  const chairs = PLAYERS.map((player) => at(players, seatOf(player, number)).id);
  const table = identityOf([title, chairs]);
  return {
    game: game ?? table,
    number,
    scores: players.map(({ score }) => score),
    sitting: { table, startedAt },
  };
}
