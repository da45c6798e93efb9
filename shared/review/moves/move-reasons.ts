// Why one move is worse than another, as facts that a player can check against the tiles.

import { evaluate } from "../../analysis/evaluate.ts";
import { fanDistances } from "../../analysis/fan-distance.ts";
import { afterMeld, isConcealed, type Position, positionOf, turnsLeft } from "../../analysis/position.ts";
import { bestTargets, type ScoredTarget } from "../../analysis/scored-targets.ts";
import { ascending, at, sum } from "../../base/lists.ts";
import type { PlayerView } from "../../game/view.ts";
import { scoreWait, valueWaits, type WaitValue } from "../../game/waits.ts";
import type { ScoredFan } from "../../scoring/find-fan.ts";
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { meldTiles } from "../../tiles/meld.ts";
import { copiesOf, countTiles, KINDS, type Tile } from "../../tiles/tile.ts";
import { COST_OF_DEALING_IN } from "./fitted.ts";
import { afterDiscard } from "./move-facts.ts";
import { costOf, type PricedMove } from "./move-points.ts";

export interface NamedWait extends WaitValue {
  /** On a discard, largest first. */
  readonly fan: readonly ScoredFan[];
}

export type MoveReason =
  /** The hand could have been won, for so many points. */
  | { readonly kind: "missed-win"; readonly points: number }
  /** The chances of dealing in at once, with this tile and with the better move. */
  | { readonly kind: "danger"; readonly tile: Tile; readonly chance: number; readonly betterChance: number }
  /** The move leaves these waits, and none of them reaches 8 points on a discard. */
  | { readonly kind: "short-wait"; readonly waits: readonly NamedWait[] }
  /**
   * The better move waits for 8 points on `waits`. The move has `outs` such tiles left, which are fewer, or none.
   * `playedWaits` are all that it waits on, dead or short of 8 points too.
   */
  | {
      readonly kind: "better-wait";
      readonly waits: readonly NamedWait[];
      readonly playedWaits: readonly NamedWait[];
      readonly outs: number;
    }
  /** One of the nearest likely hands after the better move. The move leaves it `distance` tiles away or, with none, out of reach. */
  | { readonly kind: "road"; readonly target: ScoredTarget; readonly distance?: number }
  /** Both moves leave a hand of 8 points equally near, but fewer unseen tiles bring it nearer. `lost` no longer do. */
  | {
      readonly kind: "fewer-tiles";
      readonly lost: readonly Tile[];
      readonly count: number;
      readonly betterCount: number;
    }
  /** The claim opens a concealed hand, and takes the place of a draw. */
  | { readonly kind: "opens-hand" }
  /** The better move is a kong, which brings another draw and points of its own. */
  | { readonly kind: "missed-kong" }
  /** Always true where nothing above is: the chances of winning the hand, after the move and after the better one. */
  | { readonly kind: "chances"; readonly chance: number; readonly betterChance: number };

const ROADS_LOOKED_AT = 4;
/** From these points on, a fan is what a player would call the hand. */
const LARGE_FAN = 6;
/** A cause is named if it makes up this share of the cost. */
const TELLING_SHARE = 0.3;

/** The weightiest first, and never none. It searches again, so it is for one move at a time. */
export function explainMove(view: PlayerView, played: PricedMove, better: PricedMove): MoveReason[] {
  if (better.move.type === "win") return [{ kind: "missed-win", points: better.points }];
  const tile = played.discard ?? played.move.tile;
  const cost = costOf(played, better);
  const atStake = (played.points + COST_OF_DEALING_IN) / (1 - played.danger);
  const risked = (played.danger - better.danger) * atStake;
  const danger: MoveReason[] =
    tile !== undefined && risked > 0 && risked >= TELLING_SHARE * cost
      ? [{ kind: "danger", tile, chance: played.danger, betterChance: better.danger }]
      : [];
  if (danger.length > 0 && cost - risked < TELLING_SHARE * cost) return danger;
  const shape = shapeReasons(view, played, better);
  return 2 * risked > cost ? [...danger, ...shape] : [...shape, ...danger];
}

function shapeReasons(view: PlayerView, played: PricedMove, better: PricedMove): MoveReason[] {
  const [after, afterBetter] = [positionAfter(view, played), positionAfter(view, better)];
  const reasons = waitReasons(waitsOf(view, after), waitsOf(view, afterBetter));
  if (!reasons.some(({ kind }) => kind === "better-wait"))
    reasons.push(...(roadGivenUp(view, after, afterBetter) ?? tilesGivenUp(view, after, afterBetter)));
  if (isConcealed(afterBetter) && !isConcealed(after) && played.move.type !== "kong")
    reasons.push({ kind: "opens-hand" });
  if (better.move.type.endsWith("kong")) reasons.push({ kind: "missed-kong" });
  return reasons.length > 0
    ? reasons
    : [{ kind: "chances", chance: played.winChance, betterChance: better.winChance }];
}

function positionAfter(view: PlayerView, { move, discard }: PricedMove): Position {
  const now = positionOf(view);
  const melds = move.type !== "discard" && move.type !== "pass";
  return afterDiscard(melds ? afterMeld(now, move, view.offer?.tile) : now, discard);
}

function waitsOf(view: PlayerView, { held, melds }: Position): NamedWait[] {
  const concealed = KINDS.flatMap((tile) => new Array<Tile>(copiesOf(held, tile)).fill(tile));
  return valueWaits(view, { concealed, melds }).map((wait) => ({
    ...wait,
    fan: scoreWait(view, { concealed, melds }, wait, false)?.fan ?? [],
  }));
}

const canWinOnDiscard = ({ byDiscard }: WaitValue): boolean => byDiscard >= MINIMUM_POINTS;
const outsOf = (waits: readonly WaitValue[]): number =>
  sum(waits.filter(canWinOnDiscard).map(({ unseen }) => unseen));

function waitReasons(waits: readonly NamedWait[], better: readonly NamedWait[]): MoveReason[] {
  const reasons: MoveReason[] = [];
  const isShort = (all: readonly WaitValue[]): boolean => all.length > 0 && !all.some(canWinOnDiscard);
  if (isShort(waits) && !isShort(better)) reasons.push({ kind: "short-wait", waits });
  if (outsOf(better) > outsOf(waits)) {
    const live = better.filter((wait) => canWinOnDiscard(wait) && wait.unseen > 0);
    reasons.push({ kind: "better-wait", waits: live, playedWaits: waits, outs: outsOf(waits) });
  }
  return reasons;
}

/** A road is not the cause if its large fan is still as near by other tiles, or if a likelier road stands that is as near. */
function roadGivenUp(view: PlayerView, after: Position, afterBetter: Position): MoveReason[] | undefined {
  const toFan = new Map(fanDistances(after).map(({ id, distance }) => [id, distance]));
  let nearestKept = Number.POSITIVE_INFINITY;
  for (const target of bestTargets(afterBetter, turnsLeft(view), ROADS_LOOKED_AT)) {
    const [distance, before, main] = [distanceTo(target, after), target.missing.length, at(target.fan, 0)];
    const ways = [distance, main.points >= LARGE_FAN ? toFan.get(main.id) : undefined];
    if (ways.some((way) => way !== undefined && way <= before)) nearestKept = Math.min(nearestKept, before);
    else if (before < nearestKept) return [{ kind: "road", target, distance }];
  }
  return undefined;
}

function tilesGivenUp(view: PlayerView, after: Position, afterBetter: Position): MoveReason[] {
  const [played, better] = [helpfulTiles(view, after), helpfulTiles(view, afterBetter)];
  const countOf = (tiles: readonly Tile[]): number => sum(tiles.map((tile) => copiesOf(after.unseen, tile)));
  const [count, betterCount] = [countOf(played.tiles), countOf(better.tiles)];
  const lost = better.tiles.filter((tile) => !played.tiles.includes(tile));
  return played.distance === better.distance && count < betterCount
    ? [{ kind: "fewer-tiles", lost, count, betterCount }]
    : [];
}

/** How far off the nearest hands are that are sure of 8 points, and all the tiles that they lack. */
function helpfulTiles(view: PlayerView, position: Position): { distance: number; tiles: readonly Tile[] } {
  const { nearestSure, outs } = evaluate(position, turnsLeft(view)).totals();
  return { distance: nearestSure, tiles: outs };
}

/** The tiles that a position lacks for a target. Undefined if its melds, or the copies left, rule that out. */
function distanceTo(target: ScoredTarget, { held, melds, unseen }: Position): number | undefined {
  const nameOf = (tiles: readonly Tile[]): string => tiles.toSorted(ascending).slice(0, 3).join();
  // A kong fills the place of a pung.
  const groups = [...target.melds.map((meld) => meldTiles(meld).slice(0, 3)), ...target.groups];
  for (const meld of melds) {
    const place = groups.findIndex(
      (group) => group.length === 3 && nameOf(group) === nameOf(meldTiles(meld)),
    );
    if (place < 0) return undefined;
    groups.splice(place, 1);
  }
  const lacking = countTiles(groups.flat()).map((copies, tile) => Math.max(0, copies - copiesOf(held, tile)));
  return lacking.every((copies, tile) => copies <= copiesOf(unseen, tile)) ? sum(lacking) : undefined;
}
