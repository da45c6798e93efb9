// A hand's record against what one client was promised and saw.

import { at } from "../base/lists.ts";
import { tilesLeft } from "../game/live-wall.ts";
import { momentsOf } from "../game/moments.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import { handFromRecord, originOf } from "../game/recording.ts";
import { viewOf } from "../game/view.ts";
import { parseTile, parseTiles } from "../tiles/notation.ts";
import { WINDS } from "../tiles/tile.ts";
import { serverCommitment } from "../wall/commitment.ts";
import { promiseKeptBy, type SignedPromise } from "./promise.ts";
import { explain, type HeldTiles } from "./reasons.ts";
import { describeResult } from "./result-text.ts";
import { hasGoodSignature } from "./signature.ts";
import { type Finding, findingOf, isFailure, type Report, verifyHand } from "./verify.ts";
import { discardsIn, ownTiles, type Witness } from "./witness.ts";

const PROMISED = ["commitment", "shuffle", "players", "entrants", "hand", "game"] as const;

/** The whole check of one hand: the record by itself, and then against what this client saw. */
export function checkWitness(game: GameRecord, witness: Witness): Finding[] {
  const number = witness.terms.hand;
  const hand = game.hands.find((played) => played.number === number);
  if (!hand) {
    const signed = isAbout(witness.promise, game.id, number) && hasGoodSignature("promise", witness.promise);
    return [findingOf(number, "sequence", explain(signed ? "promised-hand-dropped" : "hand-not-recorded"))];
  }
  const findings = verifyHand(game, hand);
  const playable = !findings.some(isFailure);
  const report: Report = (check, why) => void findings.push(findingOf(number, check, why));
  const brokeSignedPromise = checkSignedPromises(game, hand, witness, report);
  // That says it all, and needs nobody's word.
  if (!brokeSignedPromise) checkShownPromise(hand, witness, report);
  checkOwnValues(hand, witness, report);
  // What was seen of its play is then of two hands.
  if (witness.wentBack) return [...findings, wentBackIn(number)];
  if (playable) checkPlay(game, hand, witness, report);
  const shown = witness.result;
  if (shown && (typeof shown === "string" ? shown : describeResult(shown)) !== describeResult(hand.result))
    report("score", explain("other-result-shown", { shown }));
  return findings;
}

export const wentBackIn = (hand: number): Finding => findingOf(hand, "went-back", explain("table-went-back"));

/** Whether the wall holds a value that this client showed only once it had the whole list. */
export function usesOwnValue({ wall }: HandRecord, { seat, value, list, round, promise }: Witness): boolean {
  if (!wall.board) return Boolean(value && list && at(wall.contributions, seat).value === value);
  return Boolean(round && promise && wall.board.entrants?.[round.entrant]?.value === round.value);
}

const isAbout = (promise: SignedPromise | undefined, game: string, hand: number): promise is SignedPromise =>
  promise?.game === game && promise.hand === hand;

function checkSignedPromises(game: GameRecord, hand: HandRecord, witness: Witness, report: Report): boolean {
  const kept = promiseKeptBy(game.id, hand.number, hand.wall);
  let broken = false;
  for (const promise of [witness.promise, witness.otherPromise]) {
    if (!promise) continue;
    const field = PROMISED.find((name) => String(promise[name]) !== String(kept[name]));
    if (!hasGoodSignature("promise", promise)) {
      report("receipt", explain("shown-promise-not-signed"));
    } else if (!isAbout(promise, kept.game, kept.hand)) {
      // A good promise for another wall must not pass for one that this wall broke.
      report("receipt", explain("promise-of-other-hand"));
    } else if (field) {
      const [was, now] = [promise[field], kept[field]].map((value) => JSON.stringify(value ?? null));
      report("promise", explain("other-promise-signed", { field, was: String(was), now: String(now) }));
      broken = true;
    } else if (!hand.promise) {
      report("promise", explain("promise-withheld"));
    }
  }
  return broken;
}

function checkShownPromise({ wall }: HandRecord, witness: Witness, report: Report): void {
  const { terms, list, entry } = witness;
  const { seed, commitment, contributions, board } = wall;
  if (witness.contradicted) report("promise", explain("two-promises"));
  if (commitment !== witness.commitment || serverCommitment(originOf(terms, wall).terms, seed) !== commitment)
    report("promise", explain("seed-not-promised"));
  for (const seat of list ? WINDS : []) {
    if ((contributions[seat]?.commitment ?? "") !== list?.[seat])
      report("list", explain("commitment-changed", { seat }));
  }
  if (entry && commitment !== entry.commitments[(board?.number ?? 0) - 1])
    report("promise", explain("board-not-promised"));
}

function checkOwnValues({ wall }: HandRecord, witness: Witness, report: Report): void {
  const { seat, value, entry, enteredElsewhere, round } = witness;
  const { board, contributions } = wall;
  if (board && !entry && !enteredElsewhere) report("origin", explain("board-not-joined"));
  if (entry && !board?.values.includes(entry.value))
    report("own-contribution", explain("entry-value-unused"));
  const given = [
    [value, contributions[seat]],
    [round?.value, round && board?.entrants?.[round.entrant]],
  ] as const;
  for (const [own, used] of given) {
    if (own && used?.value && used.value !== own) report("own-contribution", explain("own-value-replaced"));
    if (own && !used?.commitment) report("left-out", explain("own-commitment-unlisted"));
  }
}

function checkPlay(game: GameRecord, hand: HandRecord, witness: Witness, report: Report): void {
  const views = momentsOf(handFromRecord(game, hand)).map(({ state }) => viewOf(state, witness.seat));
  for (const [left, tiles] of witness.sightings) {
    const then = views.filter((view) => tilesLeft(view.wall) === left).map(ownTiles);
    if (then.includes(tiles)) continue;
    const recorded = then[0] === undefined ? undefined : parseHeld(then[0]);
    report("own-tiles", explain("other-tiles-held", { left, held: parseHeld(tiles), recorded }));
    break;
  }
  const recorded = new Set(views.flatMap(discardsIn));
  const other = witness.discards?.split(" ").find((discard) => !recorded.has(discard));
  if (!other) return;
  const [seat, place, tile = ""] = other.split(":");
  const shown = { seat: at(WINDS, Number(seat)), place: Number(place), tile: parseTile(tile) };
  report("discards", explain("other-discard-shown", shown));
}

function parseHeld(text: string): HeldTiles {
  const [tiles = [], [drawn] = []] = text.split("+").map(parseTiles);
  return { tiles, drawn };
}
