// Why one move is worse than another, as facts that a player can check against the tiles.

import { afterMeld, isConcealed, type Position, positionOf, turnsLeft } from "../../analysis/position.ts";
import { bestTargets, type ScoredTarget } from "../../analysis/scored-targets.ts";
import { ascending, sum } from "../../base/lists.ts";
import type { PlayerView } from "../../game/view.ts";
import { valueWaits, type WaitValue } from "../../game/waits.ts";
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { meldTiles } from "../../tiles/meld.ts";
import { copiesOf, countTiles, KINDS, type Tile } from "../../tiles/tile.ts";
import { COST_OF_DEALING_IN } from "./fitted.ts";
import { afterDiscard } from "./move-facts.ts";
import type { PricedMove } from "./move-points.ts";

export type MoveReason =
  /** The hand could have been won, for so many points. */
  | { readonly kind: "missed-win"; readonly points: number }
  /** The chances of dealing in at once, with this tile and with the better move. */
  | { readonly kind: "danger"; readonly tile: Tile; readonly chance: number; readonly betterChance: number }
  /** The move leaves these waits, and none of them reaches 8 points on a discard. */
  | { readonly kind: "short-wait"; readonly waits: readonly WaitValue[] }
  /** The better move waits for 8 points on these. The move has `outs` such tiles left, which are fewer, or none. */
  | { readonly kind: "better-wait"; readonly waits: readonly WaitValue[]; readonly outs: number }
  /** A likely hand after the better move. The move leaves it `distance` tiles away or, with none, out of reach. */
  | { readonly kind: "road"; readonly target: ScoredTarget; readonly distance?: number }
  /** The claim opens a concealed hand, and takes the place of a draw. */
  | { readonly kind: "opens-hand" }
  /** The better move is a kong, which brings another draw and points of its own. */
  | { readonly kind: "missed-kong" }
  /** Always true where nothing above is: the chances of winning the hand, after the move and after the better one. */
  | { readonly kind: "chances"; readonly chance: number; readonly betterChance: number };

const ROADS_LOOKED_AT = 4;
/** A cause is named if it makes up this share of the cost. */
const TELLING_SHARE = 0.3;

/** The weightiest first, and never none. It searches again, so it is for one move at a time. */
export function explainMove(view: PlayerView, played: PricedMove, better: PricedMove): MoveReason[] {
  if (better.move.type === "win") return [{ kind: "missed-win", points: better.points }];
  const tile = played.discard ?? played.move.tile;
  const cost = better.points - played.points;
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
    reasons.push(...roadGivenUp(view, after, afterBetter));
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

function waitsOf(view: PlayerView, { held, melds }: Position): WaitValue[] {
  const concealed = KINDS.flatMap((tile) => new Array<Tile>(copiesOf(held, tile)).fill(tile));
  return valueWaits(view, { concealed, melds });
}

const canWinOnDiscard = ({ byDiscard }: WaitValue): boolean => byDiscard >= MINIMUM_POINTS;
const outsOf = (waits: readonly WaitValue[]): number =>
  sum(waits.filter(canWinOnDiscard).map(({ unseen }) => unseen));

function waitReasons(waits: readonly WaitValue[], better: readonly WaitValue[]): MoveReason[] {
  const reasons: MoveReason[] = [];
  const isShort = (all: readonly WaitValue[]): boolean => all.length > 0 && !all.some(canWinOnDiscard);
  if (isShort(waits) && !isShort(better)) reasons.push({ kind: "short-wait", waits });
  if (outsOf(better) > outsOf(waits)) {
    const live = better.filter((wait) => canWinOnDiscard(wait) && wait.unseen > 0);
    reasons.push({ kind: "better-wait", waits: live, outs: outsOf(waits) });
  }
  return reasons;
}

function roadGivenUp(view: PlayerView, after: Position, afterBetter: Position): MoveReason[] {
  for (const target of bestTargets(afterBetter, turnsLeft(view), ROADS_LOOKED_AT)) {
    const distance = distanceTo(target, after);
    if (distance === undefined || distance > target.missing.length)
      return [{ kind: "road", target, distance }];
  }
  return [];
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
