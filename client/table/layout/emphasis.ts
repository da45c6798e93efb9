import type { FanTiles } from "../../../shared/game/fan-tiles.ts";
import type { Tile, Wind } from "../../../shared/tiles/tile.ts";
import type { Placed } from "./layout.ts";
import { axesOf, moved, type Tone } from "./piece.ts";

export interface Emphasis {
  /** The key of the tile that is lifted out of the hand. */
  readonly raised?: string;
  /** The kind whose visible copies are lit. */
  readonly lit?: Tile;
  /** While a claim is on offer, the kinds in the viewer's hand that it could use. The others are dimmed. */
  readonly claimable?: readonly Tile[];
  /** The fan that is being counted out. */
  readonly fan?: FanTiles & { readonly seat: Wind };
}

const RAISE = 0.22;

export function emphasise(
  tiles: readonly Placed[],
  viewer: Wind,
  { raised, lit, claimable, fan }: Emphasis,
): Placed[] {
  const inFan =
    fan &&
    tilesOfFan(
      tiles.filter(({ seat }) => seat === fan.seat),
      fan,
    );
  const toneOf = (tile: Placed): Tone => {
    if (inFan?.includes(tile)) return "latest";
    if (tile.face === undefined) return tile.tone;
    if (inFan) return tile.tone === "latest" ? "plain" : tile.tone;
    if (tile.face === lit) return "lit";
    const idle = claimable && tile.role === "hand" && tile.seat === viewer && !claimable.includes(tile.face);
    return idle ? "dim" : tile.tone;
  };
  return tiles.map((tile) => {
    const { pose } = tile;
    const lifted = tile.key === raised && moved(pose, axesOf(pose)[1], RAISE * pose.scale);
    return { ...tile, tone: toneOf(tile), pose: lifted ? { ...pose, ...lifted } : pose };
  });
}

function tilesOfFan(
  winners: readonly Placed[],
  { concealed, melds, flowers, winningTile }: FanTiles,
): Placed[] {
  const wanted: (Tile | undefined)[] = [...concealed];
  return winners.filter(({ role, face, apart, meld }) => {
    if (role === "flower") return flowers;
    if (role !== "hand") return meld !== undefined && melds.includes(meld);
    return apart ? winningTile : wanted.includes(face) && wanted.splice(wanted.indexOf(face), 1).length > 0;
  });
}
