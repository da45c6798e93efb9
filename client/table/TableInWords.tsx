import type { JSX } from "preact";
import { at } from "../../shared/base/lists.ts";
import { tilesLeft } from "../../shared/game/live-wall.ts";
import type { HandView, SeatView } from "../../shared/game/view.ts";
import { meldTiles } from "../../shared/tiles/meld.ts";
import { type Tile, WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import type { SeatLabel } from "./seat-label.ts";

/** The whole table, for a screen reader. */
export function TableInWords({
  view,
  labels,
}: {
  view: HandView;
  labels: readonly SeatLabel[];
}): JSX.Element {
  return (
    <section class="unseen" aria-label={t.table.mirror}>
      <p>{t.table.tilesLeft(tilesLeft(view.wall))}</p>
      {view.wall.subWalls && (
        <p>
          {view.wall.subWalls.map((left, seat) => `${t.winds[seat]}: ${t.table.tilesLeft(left)}`).join(", ")}
        </p>
      )}
      {WINDS.map((seat) => (
        <p key={seat}>{describeSeat(at(view.seats, seat), at(labels, seat), seat)}</p>
      ))}
    </section>
  );
}

function describeSeat(
  { shown, melds, discards, drawnDiscards, flowers }: SeatView,
  { name, score }: SeatLabel,
  seat: Wind,
): string {
  const list = (tiles: readonly Tile[]): string => tiles.map(t.tile).join(", ");
  const sets = melds.map(({ kind, tile }) =>
    tile === undefined ? t.table.moves.kong : list(meldTiles({ kind, tile })),
  );
  const river = discards.map((tile, index) =>
    drawnDiscards?.includes(index) ? t.table.asDrawn(t.tile(tile)) : t.tile(tile),
  );
  const parts = [
    [t.table.parts.hand, list(shown)],
    [t.table.parts.melds, sets.join("; ")],
    [t.table.parts.discards, river.join(", ")],
    [t.table.parts.flowers, list(flowers)],
  ];
  return [
    `${t.winds[seat]}, ${name}, ${score}`,
    ...parts.filter(([, text]) => text).map((part) => part.join(": ")),
  ].join(". ");
}
