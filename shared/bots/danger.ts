// How likely a discard is to give another seat its win, from what that seat has shown.
import { type Group, SETS } from "../analysis/groups.ts";
import { at, sum } from "../base/lists.ts";
import type { PlayerView, SeatView } from "../game/view.ts";
import { FAN } from "../scoring/fan.ts";
import { type Counts, copiesOf, isHonor, KINDS, suitOf, type Tile, WINDS, without } from "../tiles/tile.ts";

/** The groups of three chows that most wins are built on. */
const CORES = (
  [
    "mixed-shifted-chows",
    "mixed-triple-chow",
    "mixed-straight",
    "pure-straight",
    "pure-shifted-chows",
  ] as const
).flatMap((id) => FAN[id].joins?.groups ?? []);

/** By kind, from 0 to 1. */
export function dangers(view: PlayerView, unseen: Counts): number[] {
  const total = KINDS.map(() => 0);
  for (const other of WINDS.filter((seat) => seat !== view.own.seat)) {
    const seat = at(view.seats, other);
    const waits = likelyWaits(seat, unseen);
    const scale = (WAITS_OF_A_HAND * chanceOfWaiting(seat)) / (sum(waits) || 1);
    for (const tile of KINDS) total[tile] = at(total, tile) + scale * at(waits, tile);
  }
  return total;
}

const WAITS_OF_A_HAND = 1.3;

function chanceOfWaiting({ melds, discards }: SeatView): number {
  return 1 / (1 + Math.exp(5 - 0.3 * discards.length - 0.95 * melds.length));
}

function likelyWaits({ melds, discards }: SeatView, unseen: Counts): number[] {
  const chows = melds.flatMap(({ kind, tile }) => (kind === "chow" && tile !== undefined ? [tile] : []));
  const suits = new Set(
    melds.flatMap(({ tile }) => (tile === undefined || isHonor(tile) ? [] : [suitOf(tile)])),
  );
  const fit = KINDS.map(() => 1);
  for (const core of CORES) {
    const rest = without(core, chows);
    if (rest.length === 3 || rest.length + melds.length > 4) continue;
    for (const tile of rest) fit[tile] = at(fit, tile) + (rest.length === 1 ? 8 : 0.3);
  }
  const likelihood = ({ kind, tile }: Group): number => {
    const flush = melds.length > 1 && suits.size === 1 && !isHonor(tile) && suits.has(suitOf(tile)) ? 2 : 1;
    return (
      flush *
      (kind === "chow" ? at(fit, tile) : 1 + 2 * (melds.length - chows.length) * Number(chows.length === 0))
    );
  };
  // A single wait needs one unseen copy, and any other wait two tiles.
  const waits = KINDS.map((tile) => 1.5 * copiesOf(unseen, tile));
  for (const set of SETS) {
    const { tile, step } = set;
    const [a, b, c] = [
      copiesOf(unseen, tile),
      copiesOf(unseen, tile + step),
      copiesOf(unseen, tile + 2 * step),
    ];
    const ways = step === 0 ? [a * (a - 1)] : [b * c, a * c, a * b];
    ways.forEach((count, index) => {
      waits[tile + index] = at(waits, tile + index) + count * likelihood(set);
    });
  }
  const passed = (tile: Tile): number => (discards.slice(-4).includes(tile) ? 0.05 : 0.3);
  return waits.map((weight, tile) => (discards.includes(tile) ? passed(tile) * weight : weight));
}
