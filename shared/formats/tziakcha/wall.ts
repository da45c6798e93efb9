// On tziakcha a player replaces a flower when they choose to. Our engine does so at once, and after the deal from East
// on. So the tiles that were taken are laid out again, in the order in which the engine will give them to their seats.
import { at } from "../../base/lists.ts";
import { advance, breakWall, nextPlace, tilesLeft, type WallEnd } from "../../game/live-wall.ts";
import { isFlower, type Tile, WINDS, type Wind } from "../../tiles/tile.ts";
import { DEAL_ORDER } from "../../wall/deal.ts";
import type { Wall } from "../../wall/wall.ts";
import { refusal } from "../reasons.ts";
import { type Step, tileOfId } from "./step.ts";

/** A seat's deal, or one of its draws, and the replacements for the flowers among them. */
interface Taking {
  readonly seat: Wind;
  /** Absent for the deal. */
  readonly end?: WallEnd;
  readonly tiles: Tile[];
}

export interface Walls {
  readonly built: Wall;
  readonly arranged: Wall;
  /** A flower that was discarded, or held to the end, while there was a tile to replace it. */
  readonly kept?: { readonly seat: Wind; readonly tile: Tile };
  /** A seat that played on before it replaced a flower. */
  readonly late?: Wind;
}

/** Refuses a step in which a tile that was taken is not the wall's next. */
export function wallsOf({ ids, dice, deeds }: Step): Walls {
  const built = { tiles: ids.map(tileOfId), dice };
  let progress = breakWall(built);
  const take = (seat: Wind, end: WallEnd): number | undefined => {
    const id = tilesLeft(progress) > 0 ? ids[nextPlace(progress, end)] : undefined;
    progress = advance(progress, seat, end);
    return id;
  };
  const takings: Taking[] = WINDS.map((seat) => ({ seat, tiles: [] }));
  /** The flowers in hand, each with the taking that brought it. */
  const held = new Map<Tile, Taking>();
  /** By seat: the taking of its present turn. */
  const current: (Taking | undefined)[] = [...takings];
  let late: Wind | undefined;
  const give = (taking: Taking, tile: Tile): void => {
    taking.tiles.push(tile);
    // Nothing replaces the wall's last tile.
    if (isFlower(tile) && tilesLeft(progress) > 0) held.set(tile, taking);
  };

  for (const seat of DEAL_ORDER) give(at(takings, seat), tileOfId(take(seat, "front") ?? 0));
  const dealt = takings.map(({ tiles }) => tiles.length);
  for (const deed of deeds) {
    const { seat, number: action } = deed;
    if (deed.type === "move") current[seat] = undefined;
    if (deed.type !== "draw" && deed.type !== "flower") continue;
    const end = deed.type === "flower" || deed.afterKong ? "back" : "front";
    if (take(seat, end) !== deed.id) throw refusal("bad-record", "tile-not-next", { action });
    const tile = tileOfId(deed.id);
    if (deed.type === "draw") {
      const taking = { seat, end, tiles: [] } satisfies Taking;
      takings.push(taking);
      current[seat] = taking;
      give(taking, tile);
      continue;
    }
    const [owed, turn] = [held.get(deed.flower), current[seat]];
    if (owed?.seat !== seat) throw refusal("bad-record", "flower-not-held", { action });
    held.delete(deed.flower);
    if (owed !== turn) late ??= seat;
    // The last tile of a turn must stay its last, since a win can be on it. The one before it goes to the earlier turn.
    const sooner = owed !== turn && turn?.tiles.at(-1);
    if (turn && typeof sooner === "number" && !isFlower(sooner)) {
      owed.tiles.push(sooner);
      turn.tiles.pop();
      give(turn, tile);
    } else give(owed, tile);
  }

  const [first] = held;
  const arranged = {
    tiles: layOut(built, takings, dealt),
    dice,
    ...(first && { keptFlowers: [...held.keys()] }),
  };
  return { built, arranged, late, kept: first && { tile: first[0], seat: first[1].seat } };
}

/** The deal stays where it is, and so does what nobody took. */
function layOut(built: Wall, takings: readonly Taking[], dealt: readonly number[]): Tile[] {
  const tiles = [...built.tiles];
  let progress = DEAL_ORDER.reduce((now, seat) => advance(now, seat, "front"), breakWall(built));
  for (const { seat, end, tiles: taken } of takings) {
    for (const [index, tile] of taken.slice(end ? 0 : dealt[seat]).entries()) {
      const from = end && index === 0 ? end : "back";
      tiles[nextPlace(progress, from)] = tile;
      progress = advance(progress, seat, from);
    }
  }
  return tiles;
}
