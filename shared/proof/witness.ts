// What one client saw of a hand with its own eyes, to hold against the record afterwards.

import { at } from "../base/lists.ts";
import { tilesLeft } from "../game/live-wall.ts";
import { momentsOf } from "../game/moments.ts";
import type { GameRecord } from "../game/record.ts";
import { handFromRecord, originOf, recordResult } from "../game/recording.ts";
import { type PlayerView, viewOf } from "../game/view.ts";
import { formatTiles } from "../tiles/notation.ts";
import { WIND_NAMES, WINDS, type Wind } from "../tiles/tile.ts";
import { playerCommitment, serverCommitment, type WallTerms } from "../wall/commitment.ts";
import { type Check, describeResult, type Finding, isFailure, verifyHand } from "./verify.ts";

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
  readonly result?: string;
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
  return view.result && !witness.result
    ? { ...witness, result: describeResult(recordResult(view.result)) }
    : witness;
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
  if (!hand) return [{ hand: terms.hand, check: "sequence", detail: "the record does not have this hand" }];
  const findings = verifyHand(game, hand);
  const playable = !findings.some(isFailure);
  const report = (check: Check, detail: string): void =>
    void findings.push({ hand: terms.hand, check, detail });
  const { seed, commitment, contributions, board } = hand.wall;

  if (witness.contradicted)
    report("promise", "the server showed two different sets of commitments for this hand");
  if (
    commitment !== witness.commitment ||
    serverCommitment(originOf(terms, hand.wall).terms, seed) !== witness.commitment
  ) {
    report("promise", "the seed and settings do not match the commitment shown before the deal");
  }
  for (const other of list ? WINDS : []) {
    if ((contributions[other]?.commitment ?? "") === list?.[other]) continue;
    report("list", `${WIND_NAMES[other]}'s commitment is not the one shown before the deal`);
  }
  const used = at(contributions, seat);
  if (board && !entry) report("origin", "the wall is a board of an event that this browser did not join");
  if (entry && commitment !== entry.commitments[(board?.number ?? 0) - 1])
    report("promise", "the wall is not one that the event showed you before you joined");
  if (entry && !board?.values.includes(entry.value))
    report("own-contribution", "the wall does not use the value that you joined with");
  if (!value && !entry) report("no-part", "it was not asked for a value, or was not connected");
  if (value && used.value && used.value !== value)
    report("own-contribution", "the wall used a value that is not yours");
  if (value && !used.commitment)
    report("left-out", "your commitment was not listed, so the wall does not use your value");

  if (playable) {
    const views = momentsOf(handFromRecord(game, hand)).map(({ state }) => viewOf(state, seat));
    for (const [left, tiles] of witness.sightings) {
      const then = views.filter((view) => tilesLeft(view.wall) === left).map(ownTiles);
      if (then.includes(tiles)) continue;
      report(
        "own-tiles",
        `with ${left} tiles left you held ${tiles}, but the record gives ${then[0] ?? "no such moment"}`,
      );
      break;
    }
  }
  if (witness.result && witness.result !== describeResult(hand.result))
    report("score", `the table showed ${witness.result}`);
  return findings;
}

function ownTiles({ own, seats }: PlayerView): string {
  const drawn = own.drawn === undefined ? "" : `+${formatTiles([own.drawn])}`;
  return `${formatTiles([...own.concealed, ...at(seats, own.seat).flowers])}${drawn}`;
}
