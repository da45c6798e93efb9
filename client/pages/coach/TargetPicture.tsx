import type { JSX } from "preact";
import type { ScoredTarget } from "../../../shared/analysis/scored-targets.ts";
import { MINIMUM_POINTS } from "../../../shared/scoring/score.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import type { Tile } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";

/** A road to 8 points: its fan, and its tiles with the missing ones greyed. */
export function TargetPicture({ target }: { target: ScoredTarget }): JSX.Element {
  const { melds, groups, missing, fan, byDiscard, bySelfDraw } = target;
  const lacking = [...missing];
  // From the end, so that a tile which is held goes to a set before it goes to the pair.
  const isMissing = (tile: Tile): boolean =>
    lacking.includes(tile) && lacking.splice(lacking.indexOf(tile), 1).length > 0;
  const marked = groups
    .toReversed()
    .map((tiles) =>
      tiles
        .toReversed()
        .map((tile) => ({ tile, missing: isMissing(tile) }))
        .reverse(),
    )
    .reverse();
  // A hand with no large fan is named by its first few small ones.
  const large = fan.filter(({ points }) => points >= 6);
  const named = (large.length > 0 ? large : fan.slice(0, 3)).map(({ id }) => t.fanName(id));
  const sure = byDiscard >= MINIMUM_POINTS;
  return (
    <div class="target">
      <p>
        <b>{named.join(" + ")}</b> {t.coach.away(missing.length, sure ? byDiscard : bySelfDraw)}{" "}
        {!sure && `· ${t.coach.selfDrawn}`}
      </p>
      <div>
        {melds.map((meld, index) => (
          <Tiles key={index} tiles={meldTiles(meld)} />
        ))}
        {marked.map((tiles, index) => (
          <span key={index} class="tiles">
            {tiles.map(({ tile, missing }, place) => (
              <TileImage key={place} tile={tile} mark={missing ? "missing" : ""} />
            ))}
          </span>
        ))}
      </div>
      <span class="unseen">{t.coach.missing(missing.map(t.tile))}</span>
    </div>
  );
}
