import { type Outlook, outlookOf } from "../analysis/outlook.ts";
import { type Position, positionOf } from "../analysis/position.ts";
import { at, maxBy, sum } from "../base/lists.ts";
import { chanceBy, type Features } from "../base/logistic.ts";
import { tilesLeft } from "../game/live-wall.ts";
import { type Move, PASS } from "../game/move.ts";
import { claimedMeld } from "../game/placing.ts";
import { heldTiles, type PlayerView } from "../game/view.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { addCopies, isFlower, type Tile } from "../tiles/tile.ts";
import { dangerIn } from "./danger.ts";
import { HOPE } from "./fitted.ts";
import type { Policy } from "./policy.ts";

/** Points lost by dealing in, against the usual loss when someone else wins. */
const COST_OF_DEALING_IN = 10;
/** Points gained, against the usual loss when someone else wins. */
const WORTH_OF_WINNING = 55;
/** A kong brings an extra draw. */
const KONG_GAIN = 1.1;
/** A claim takes the place of a draw. */
const PASS_GAIN = 1.1;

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

export function hopeFeatures({ seats, own }: PlayerView, worth: number): Features<keyof typeof HOPE> {
  const turns = sum(seats.map(({ discards }) => discards.length)) / 40;
  const rivalMelds = sum(seats.map(({ melds }, seat) => (seat === own.seat ? 0 : melds.length)));
  return { bias: 1, worth: Math.log(worth), turns, worthByTurns: Math.log(worth) * turns, rivalMelds };
}

function chooseTurn(view: PlayerView, position: Position, now: Outlook, options: readonly Move[]): Move {
  const dangerOf = dangerIn(view, position.unseen);
  const value = (worth: number, risk: number): number => {
    const hope = WORTH_OF_WINNING * chanceBy(HOPE, hopeFeatures(view, worth));
    return hope - risk * (hope + COST_OF_DEALING_IN);
  };
  const best = maxBy(options, (move) => {
    const risk = move.type === "concealed-kong" ? 0 : dangerOf(move.tile ?? 0);
    if (move.type === "discard") return value(now.without.get(move.tile) ?? 0, risk);
    return value(KONG_GAIN * outlookOf(afterMeld(position, move), turnsLeft(view), now.horizon).worth, risk);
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
    if (move.type === "pass") return PASS_GAIN * now.worth;
    const after = afterMeld(position, move, offered);
    if (move.type === "kong") return KONG_GAIN * outlookOf(after, turns, now.horizon).worth;
    return Math.max(...outlookOf(after, turns, Math.max(2, now.horizon - 1)).without.values());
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
