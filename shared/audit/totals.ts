import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { sum } from "../base/lists.ts";
import type { Tile } from "../tiles/tile.ts";
import { firstPlaceDealt } from "../wall/deal.ts";
import { FLOWERED_WALL_SIZE, withoutFlowers } from "../wall/piles.ts";
import type { Check } from "./battery/check.ts";
import { addDice, type DiceTotals, diceChecks, emptyDice } from "./battery/dice.ts";
import { type EnergyTotals, energyChecks } from "./battery/energy-checks.ts";
import { addFlowers, emptyFlowers, type FlowerTotals, flowerChecks } from "./battery/flowers.ts";
import { addLeans, emptyLeans, type LeanTotals, leanChecks } from "./battery/leans.ts";
import { addMemory, EARLIER, emptyMemory, type MemoryTotals, memoryChecks } from "./battery/memory.ts";
import { addPairs, emptyPairs, type PairTotals, pairChecks } from "./battery/pairs.ts";
import { addPositions, emptyPositions, type PositionTotals, positionChecks } from "./battery/positions.ts";
import { type RarestWall, rarerOf } from "./battery/single-walls.ts";
import { addSpread, emptySpread, type SpreadTotals, spreadChecks } from "./battery/spread.ts";
import type { Earlier } from "./battery/subject.ts";
import { judgeWall, type WallVerdict } from "./wall-verdict.ts";

/** A wall as it was built, with whatever else is known of it. */
export interface AuditedWall {
  readonly tiles: readonly Tile[];
  /** Four, if they broke this wall. */
  readonly dice?: readonly number[];
  /** The 136 tiles as its hand left them. */
  readonly lay?: readonly Tile[];
}

/** One way of reading walls: without their flowers, or with. */
interface LayoutTotals {
  pairs: PairTotals;
  leans: LeanTotals;
  /** With places counted from the break. */
  dealtLeans?: LeanTotals;
}

/**
 * All that the verdict on a series needs, in a size that does not grow with it. Plain JSON. Servers store it, so a
 * change to any part, or to the order of its checks, needs a migration that has them audit anew.
 */
export interface SeriesTotals {
  walls: number;
  suspectWalls: number;
  repeatedWalls: number;
  rarest?: RarestWall;
  byEnergy: EnergyTotals;
  positions: PositionTotals;
  spread: SpreadTotals;
  plain: LayoutTotals;
  flowered?: LayoutTotals;
  flowers?: FlowerTotals;
  dice?: DiceTotals;
  memory: Partial<Record<Earlier, MemoryTotals>>;
}

const emptyLayout = (): LayoutTotals => ({ pairs: emptyPairs(), leans: emptyLeans() });
const plainTiles = (tiles: readonly Tile[]): Uint8Array => new Uint8Array(withoutFlowers(tiles));

export function emptyTotals(): SeriesTotals {
  return {
    walls: 0,
    suspectWalls: 0,
    repeatedWalls: 0,
    byEnergy: {},
    positions: emptyPositions(),
    spread: emptySpread(),
    plain: emptyLayout(),
    memory: {},
  };
}

/** `earlier` are the two walls that it followed, at one table or in one file, the latest first. Fewer may be known. */
export function addWall(
  totals: SeriesTotals,
  wall: AuditedWall,
  repeated: boolean,
  earlier: readonly AuditedWall[],
): WallVerdict {
  const [before, beforeLast] = earlier;
  const { tiles, dice } = wall;
  const plain = plainTiles(tiles);
  const judged = judgeWall(tiles);
  const energy = sum(judged.piles);
  addPositions(totals.positions, plain, totals.walls++);
  totals.suspectWalls += Number(judged.verdict === "suspect");
  totals.repeatedWalls += Number(repeated);
  totals.rarest = rarerOf(totals.rarest, judged, totals.walls);
  totals.byEnergy[energy] = (totals.byEnergy[energy] ?? 0) + 1;
  addSpread(totals.spread, plain);

  const start = dice?.length ? firstPlaceDealt({ tiles, dice }) : undefined;
  const flowered = tiles.length === FLOWERED_WALL_SIZE;
  addLayout(totals.plain, plain, flowered ? undefined : start);
  if (flowered) {
    totals.flowered ??= emptyLayout();
    addLayout(totals.flowered, new Uint8Array(tiles), start);
    totals.flowers ??= emptyFlowers();
    addFlowers(totals.flowers, tiles, before?.tiles);
  }
  if (dice?.length) {
    totals.dice ??= emptyDice();
    addDice(totals.dice, dice, before?.dice);
  }
  const orders = { wall: before?.tiles, table: before?.lay, "wall-before-last": beforeLast?.tiles };
  for (const of of EARLIER) {
    const order = orders[of];
    if (!order) continue;
    totals.memory[of] ??= emptyMemory();
    addMemory(totals.memory[of], of, plain, plainTiles(order));
  }
  return judged;
}

function addLayout(totals: LayoutTotals, tiles: Uint8Array, start: number | undefined): void {
  addPairs(totals.pairs, tiles, start ?? 0);
  addLeans(totals.leans, tiles);
  if (start === undefined) return;
  totals.dealtLeans ??= emptyLeans();
  addLeans(
    totals.dealtLeans,
    tiles.map((_, taken) => tiles[(start + taken) % tiles.length] ?? 0),
  );
}

/** Every check but those of single walls and repeats. */
export function checksOf(totals: SeriesTotals): Generator<Check>[] {
  const { walls, plain, flowered, flowers, dice, memory } = totals;
  const ofLayout = ({ pairs, leans, dealtLeans }: LayoutTotals, withFlowers: boolean): Generator<Check>[] => [
    pairChecks(pairs, withFlowers),
    leanChecks(leans, withFlowers, false),
    ...(dealtLeans ? [leanChecks(dealtLeans, withFlowers, true)] : []),
  ];
  return [
    energyChecks(totals.byEnergy, walls),
    positionChecks(totals.positions, walls),
    spreadChecks(totals.spread, walls),
    ...ofLayout(plain, false),
    ...(flowered ? ofLayout(flowered, true) : []),
    flowers && flowerChecks(flowers),
    dice && diceChecks(dice),
    ...EARLIER.map((of) => memory[of] && memoryChecks(memory[of], of)),
  ].filter((checks) => checks !== undefined);
}

/** Equal for walls with the same 136 tiles, wherever their flowers lie. */
export function fingerprintOf(wall: readonly Tile[]): string {
  return bytesToHex(sha256(plainTiles(wall)).subarray(0, 12));
}

/** A series that is read in one go, and so can remember its walls to find repeats. */
export class Series {
  readonly totals = emptyTotals();
  readonly #seen = new Set<string>();
  #earlier: AuditedWall[] = [];

  has(tiles: readonly Tile[]): boolean {
    return this.#seen.has(fingerprintOf(tiles));
  }

  /** It is taken to have followed the wall added last. */
  add(wall: AuditedWall): WallVerdict {
    const known = this.#seen.size;
    const repeated = this.#seen.add(fingerprintOf(wall.tiles)).size === known;
    const judged = addWall(this.totals, wall, repeated, this.#earlier);
    this.#earlier = [wall, ...this.#earlier.slice(0, 1)];
    return judged;
  }

  /** A wall came next that is not known, so the one after it follows none here. */
  skip(): void {
    this.#earlier = [];
  }
}
