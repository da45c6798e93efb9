import { KINDS, type Tile } from "./tile.ts";

export const MELD_KINDS = ["chow", "pung", "kong", "concealed-kong"] as const;
export type MeldKind = (typeof MELD_KINDS)[number];

/** A set of three or four tiles, named by its lowest tile. */
export interface Meld {
  readonly kind: MeldKind;
  readonly tile: Tile;
}

/** By lowest tile. A chow is there even for tiles that start none. */
export const CHOWS: readonly Meld[] = KINDS.map((tile) => ({ kind: "chow", tile }));
export const PUNGS: readonly Meld[] = KINDS.map((tile) => ({ kind: "pung", tile }));

export const isKong = ({ kind }: Meld): boolean => kind === "kong" || kind === "concealed-kong";

export function meldTiles({ kind, tile }: Meld): Tile[] {
  if (kind === "chow") return [tile, tile + 1, tile + 2];
  return kind === "pung" ? [tile, tile, tile] : [tile, tile, tile, tile];
}
