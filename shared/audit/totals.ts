import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { sum } from "../base/lists.ts";
import { KIND_COUNT, type Tile } from "../tiles/tile.ts";
import { WALL_SIZE, withoutFlowers } from "../wall/piles.ts";
import { judgeWall, type WallVerdict } from "./wall-verdict.ts";

/** All that the verdict on a series needs, in a size that does not grow with it. Plain JSON. */
export interface SeriesTotals {
  walls: number;
  suspectWalls: number;
  repeatedWalls: number;
  /** The smallest probability that either test gave any one wall. */
  rarest: number;
  /** Walls by the sum of their pile energies. */
  byEnergy: Record<number, number>;
  /** Walls with each kind at each place: index 34 × place + kind. */
  byPlace: number[];
}

export function emptyTotals(): SeriesTotals {
  return {
    walls: 0,
    suspectWalls: 0,
    repeatedWalls: 0,
    rarest: 1,
    byEnergy: {},
    byPlace: new Array(WALL_SIZE * KIND_COUNT).fill(0),
  };
}

export function addWall(totals: SeriesTotals, wall: readonly Tile[], repeated: boolean): WallVerdict {
  const judged = judgeWall(wall);
  const energy = sum(judged.piles);
  totals.walls++;
  totals.suspectWalls += Number(judged.verdict === "suspect");
  totals.repeatedWalls += Number(repeated);
  totals.rarest = Math.min(totals.rarest, judged.energyProbability, judged.agreementProbability);
  totals.byEnergy[energy] = (totals.byEnergy[energy] ?? 0) + 1;
  withoutFlowers(wall).forEach((tile, place) => {
    const cell = KIND_COUNT * place + tile;
    totals.byPlace[cell] = (totals.byPlace[cell] ?? 0) + 1;
  });
  return judged;
}

/** Equal for walls with the same 136 tiles, wherever their flowers lie. */
export function fingerprintOf(wall: readonly Tile[]): string {
  return bytesToHex(sha256(Uint8Array.from(withoutFlowers(wall))).subarray(0, 12));
}

/** A series that is read in one go, and so can remember its walls to find repeats. */
export class Series {
  readonly totals = emptyTotals();
  readonly #seen = new Set<string>();

  add(wall: readonly Tile[]): WallVerdict {
    const known = this.#seen.size;
    return addWall(this.totals, wall, this.#seen.add(fingerprintOf(wall)).size === known);
  }
}
