// What one client saw of a hand with its own eyes, to hold against the record afterwards.

import type { Explanation } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { tilesLeft } from "../game/live-wall.ts";
import { momentsOf } from "../game/moments.ts";
import type { GameRecord, ResultRecord } from "../game/record.ts";
import { handFromRecord, originOf, recordResult } from "../game/recording.ts";
import { type PlayerView, viewOf } from "../game/view.ts";
import { parseTiles } from "../tiles/notation.ts";
import { WINDS, type Wind } from "../tiles/tile.ts";
import { playerCommitment, serverCommitment, type WallTerms } from "../wall/commitment.ts";
import { explain, formatHeld, type HeldTiles } from "./reasons.ts";
import { describeResult } from "./result-text.ts";
import { type Check, type Finding, findingOf, isFailure, verifyHand } from "./verify.ts";

export interface EventEntry {
  readonly commitments: readonly string[];
  readonly value: string;
}

/** Plain JSON, so that it survives a reload. */
export interface Witness {
  readonly terms: WallTerms;
  readonly seat: Wind;
  readonly commitment: string;
  /** Everyone's commitments by seat, as first shown; "" for none. */
  readonly list?: readonly string[];
  /** This client's own random value. */
  readonly value?: string;
  readonly revealed?: boolean;
  /** In a duplicate event: the commitments that this client was shown before it joined, and the value that it then gave. */
  readonly entry?: EventEntry;
  /** The server later showed another commitment or list for the same hand. */
  readonly contradicted?: boolean;
  /** The own tiles each time that they changed, with the tiles then left in the wall. */
  readonly sightings: readonly (readonly [left: number, tiles: string])[];
  /** An earlier release stored the text of `describeResult`. */
  readonly result?: ResultRecord | string;
}

/** What the table shows at one moment. */
export interface Shown extends Pick<Witness, "terms" | "seat" | "commitment" | "list" | "entry"> {
  readonly view?: PlayerView;
}

/** Gives the same object back if there is nothing new. What was seen first is never overwritten. */
export function observe(before: Witness | undefined, { view, list, ...promise }: Shown): Witness {
  let witness = before ?? { ...promise, sightings: [] };
  const otherList = list && witness.list && list.join() !== witness.list.join();
  if ((promise.commitment !== witness.commitment || otherList) && !witness.contradicted) {
    witness = { ...witness, contradicted: true };
  }
  if (list && !witness.list) witness = { ...witness, list };
  if (!view) return witness;
  const tiles = ownTiles(view);
  if (tiles !== witness.sightings.at(-1)?.[1]) {
    witness = { ...witness, sightings: [...witness.sightings, [tilesLeft(view.wall), tiles]] };
  }
  return view.result && !witness.result ? { ...witness, result: recordResult(view.result) } : witness;
}

export function ownCommitment({ terms, seat, value }: Witness): string | undefined {
  return value && playerCommitment(terms, seat, value);
}

/** A value may be shown only for the one list that was saved, and only if that list holds it. */
export function mayReveal(witness: Witness): boolean {
  const own = ownCommitment(witness);
  return (
    own !== undefined && witness.list?.[witness.seat] === own && !witness.contradicted && !witness.revealed
  );
}

/** The whole check of one hand: the record by itself, and then against what this client saw. */
export function checkWitness(game: GameRecord, witness: Witness): Finding[] {
  const { terms, seat, list, value, entry } = witness;
  const hand = game.hands.find(({ number }) => number === terms.hand);
  if (!hand) return [findingOf(terms.hand, "sequence", explain("hand-not-recorded"))];
  const findings = verifyHand(game, hand);
  const playable = !findings.some(isFailure);
  const report = (check: Check, why: Explanation): void =>
    void findings.push(findingOf(terms.hand, check, why));
  const { seed, commitment, contributions, board } = hand.wall;

  if (witness.contradicted) report("promise", explain("two-promises"));
  if (
    commitment !== witness.commitment ||
    serverCommitment(originOf(terms, hand.wall).terms, seed) !== witness.commitment
  ) {
    report("promise", explain("seed-not-promised"));
  }
  for (const other of list ? WINDS : []) {
    if ((contributions[other]?.commitment ?? "") === list?.[other]) continue;
    report("list", explain("commitment-changed", { seat: other }));
  }
  const used = at(contributions, seat);
  if (board && !entry) report("origin", explain("board-not-joined"));
  if (entry && commitment !== entry.commitments[(board?.number ?? 0) - 1])
    report("promise", explain("board-not-promised"));
  if (entry && !board?.values.includes(entry.value))
    report("own-contribution", explain("entry-value-unused"));
  if (!value && !entry) report("no-part", explain("not-asked"));
  if (value && used.value && used.value !== value) report("own-contribution", explain("own-value-replaced"));
  if (value && !used.commitment) report("left-out", explain("own-commitment-unlisted"));

  if (playable) {
    const views = momentsOf(handFromRecord(game, hand)).map(({ state }) => viewOf(state, seat));
    for (const [left, tiles] of witness.sightings) {
      const then = views.filter((view) => tilesLeft(view.wall) === left).map(ownTiles);
      if (then.includes(tiles)) continue;
      const recorded = then[0] === undefined ? undefined : parseHeld(then[0]);
      report("own-tiles", explain("other-tiles-held", { left, held: parseHeld(tiles), recorded }));
      break;
    }
  }
  const shown = witness.result;
  if (shown && (typeof shown === "string" ? shown : describeResult(shown)) !== describeResult(hand.result))
    report("score", explain("other-result-shown", { shown }));
  return findings;
}

function ownTiles({ own, seats }: PlayerView): string {
  return formatHeld({ tiles: [...own.concealed, ...at(seats, own.seat).flowers], drawn: own.drawn });
}

function parseHeld(text: string): HeldTiles {
  const [tiles = [], [drawn] = []] = text.split("+").map(parseTiles);
  return { tiles, drawn };
}
