import { type Outlook, outlookOf } from "../analysis/outlook.ts";
import { isConcealed, type Position, positionOf } from "../analysis/position.ts";
import { TUNING } from "../analysis/worth.ts";
import { at, maxBy } from "../base/lists.ts";
import { tilesLeft } from "../game/live-wall.ts";
import { type Move, PASS } from "../game/move.ts";
import { claimedMeld } from "../game/placing.ts";
import { heldTiles, type PlayerView } from "../game/view.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { addCopies, isFlower, type Tile } from "../tiles/tile.ts";
import { dangers } from "./danger.ts";
import type { Policy } from "./policy.ts";

export function turnsLeft({ wall, own }: PlayerView): number {
  const share = tilesLeft(wall) / 4;
  return Math.min(share, wall.subWalls?.[own.seat] ?? share);
}

/** Keeps the tiles that serve the most worth among the hands of 8 points that it could become. */
export const lookahead: Policy = (view, options) => {
  const forced = options.find(({ type, tile }) => type === "win" || (tile !== undefined && isFlower(tile)));
  if (forced) return forced;
  if (options.length === 1 || heldTiles(view.own).some(isFlower)) return at(options, options.length - 1);
  const [position, turns] = [positionOf(view), turnsLeft(view)];
  const now = outlookOf(position, turns);
  return view.offer
    ? chooseClaim(position, turns, now, options, view.offer.tile)
    : chooseTurn(view, position, now, options);
};

function chooseTurn(view: PlayerView, position: Position, now: Outlook, options: readonly Move[]): Move {
  const danger = dangers(view, position.unseen);
  const value = (worth: number, risk: number): number => {
    const hope = (50 * worth) / (worth + TUNING.half);
    return hope - TUNING.danger * risk * (hope + 12);
  };
  const best = maxBy(options, (move) => {
    const risk = move.type === "concealed-kong" ? 0 : at(danger, move.tile ?? 0);
    if (move.type === "discard") return value(now.without.get(move.tile) ?? 0, risk);
    return value(
      TUNING.kong * outlookOf(afterMeld(position, move), turnsLeft(view), now.horizon).worth,
      risk,
    );
  });
  return best ?? at(options, 0);
}

function chooseClaim(
  position: Position,
  turns: number,
  now: Outlook,
  options: readonly Move[],
  offered: Tile,
): Move {
  const worth = (move: Move): number => {
    if (move.type === "pass") return (isConcealed(position) ? TUNING.claim : TUNING.claimOpen) * now.worth;
    const after = afterMeld(position, move, offered);
    if (move.type === "kong") return TUNING.kong * outlookOf(after, turns, now.horizon).worth;
    return (
      (move.type === "pung" ? TUNING.claimPung : 1) *
      Math.max(...outlookOf(after, turns, Math.max(2, now.horizon - 1)).without.values())
    );
  };
  return maxBy(options.toReversed(), worth) ?? PASS;
}

/** The position after a chow, a pung or any kong. */
export function afterMeld(position: Position, move: Move, offered?: Tile): Position {
  const { melds, unseen, seat, prevalent, scoring } = position;
  const tile = move.tile ?? offered ?? 0;
  const added = move.type === "added-kong";
  const meld: Meld =
    offered === undefined ? { kind: added ? "kong" : "concealed-kong", tile } : claimedMeld(move, offered);
  const held = position.held.slice();
  if (offered !== undefined) addCopies(held, offered, 1);
  for (const part of added ? [tile] : meldTiles(meld)) addCopies(held, part, -1);
  const others = added ? melds.filter((other) => other.kind !== "pung" || other.tile !== tile) : melds;
  return { held, melds: [...others, meld], unseen, seat, prevalent, scoring };
}
