import type { ResultRecord } from "../game/record.ts";
import { formatTile, formatTiles } from "../tiles/notation.ts";
import { KINDS, type Tile, WIND_NAMES } from "../tiles/tile.ts";

/** A record's winning tile is any text, until it has been verified. */
export const tileWritten = (text: string): Tile | undefined =>
  KINDS.find((tile) => formatTile(tile) === text);

/** Two results are the same if this text is. Browsers have stored it, so it never changes. */
export function describeResult({ win, payments }: ResultRecord, name = formatTiles): string {
  const paid = `payments ${payments.join(" ")}`;
  if (!win) return `a drawn hand, ${paid}`;
  const tile = tileWritten(win.tile);
  const source = win.from === undefined ? "the wall" : WIND_NAMES[win.from];
  const fan = win.fan
    .map(({ id, count, points }) => `${id}${count === 1 ? "" : ` ×${count}`} ${points}`)
    .sort();
  return `${WIND_NAMES[win.seat]} winning ${win.total} on ${tile === undefined ? win.tile : name([tile])} from ${source} (${fan.join(", ")}), ${paid}`;
}
