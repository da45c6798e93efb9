import type { JSX } from "preact";
import type { Tile } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { usePreferences } from "../storage/preferences.ts";
import { faceUrl } from "./faces.ts";

/** A tile in a page. Its size follows the `--tile` width of whatever holds it. */
export function TileImage({ tile, mark }: { tile: Tile; mark?: string }): JSX.Element {
  return (
    <img
      class={`tile ${mark ?? ""}`}
      src={faceUrl(tile, usePreferences().labels)}
      alt={t.tile(tile)}
      title={t.tile(tile)}
    />
  );
}

interface TilesProps {
  readonly tiles: readonly Tile[];
  readonly markOf?: (tile: Tile, index: number) => string;
  readonly class?: string;
}

export function Tiles({ tiles, markOf, class: name = "" }: TilesProps): JSX.Element {
  return (
    <span class={`tiles ${name}`}>
      {tiles.map((tile, index) => (
        <TileImage key={index} tile={tile} mark={markOf?.(tile, index)} />
      ))}
    </span>
  );
}
