import type { JSX } from "preact";
import { bond } from "../../../shared/audit/energy.ts";
import { judgeWall, type WallVerdict } from "../../../shared/audit/wall-verdict.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Tile } from "../../../shared/tiles/tile.ts";
import { pilesOf } from "../../../shared/wall/piles.ts";
import { t } from "../../i18n/index.ts";
import { TileImage } from "../../tiles/Tiles.tsx";
import { VerdictBadge } from "../../ui/Badge.tsx";

/** The four piles as tiles, with the bond between each two, and tinted where all four agree. */
export function WallPiles({ tiles, judged }: { tiles: readonly Tile[]; judged: WallVerdict }): JSX.Element {
  return (
    <div class="wall-piles">
      {pilesOf(tiles).map((pile, index) => (
        <div key={index} class="pile">
          <span class="tiles">
            {pile.flatMap((tile, place) => [
              place > 0 && <Bond key={`bond ${place}`} strength={bond(at(pile, place - 1), tile)} />,
              <TileImage
                key={place}
                tile={tile}
                mark={judged.agreeingPlaces.includes(place + 1) ? "agrees" : ""}
              />,
            ])}
          </span>
          <b>{judged.piles[index]}</b>
        </div>
      ))}
    </div>
  );
}

/** For a wall that comes with no proof. */
export function WallAudit({ tiles }: { tiles: readonly Tile[] }): JSX.Element {
  const judged = judgeWall(tiles);
  return (
    <div class="stack wall-card">
      <p>
        <VerdictBadge verdict={judged.verdict} /> {t.mixing.wall(judged)}
      </p>
      <WallPiles tiles={tiles} judged={judged} />
    </div>
  );
}

function Bond({ strength }: { strength: number }): JSX.Element {
  return (
    <i
      class={`bond ${strength === 0 ? "none" : ""}`}
      style={{ "--bond": String(strength) }}
      title={String(strength)}
    />
  );
}
