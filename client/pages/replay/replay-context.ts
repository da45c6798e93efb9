import { at } from "../../../shared/base/lists.ts";
import type { HandView } from "../../../shared/game/view.ts";
import type { ListedPlayer } from "../../../shared/review/players.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { nameOf } from "../../ui/format.ts";
import type { Reviews } from "../review/use-reviews.ts";
import type { Navigation } from "./navigation.tsx";
import { playerOf } from "./players.ts";
import type { ReplayItem } from "./sources.tsx";

/** What the table, the review, practice and the quiz of one set of hands share. */
export interface ReplayContext extends Navigation {
  readonly hands: readonly ReplayItem[];
  readonly players: readonly ListedPlayer[];
  /** Whoever has the position's seat. */
  readonly player: ListedPlayer;
  /** The viewer, if they are known to have played. */
  readonly me?: ListedPlayer;
  readonly reviews: Reviews;
}

export function playerName(player: ListedPlayer): string {
  const { name, place } = player;
  if (place === undefined) return nameOf(player);
  // The competition's logs number their players from 0.
  return name ? `${nameOf(player)} (${place + 1})` : `${t.result.player} ${place}`;
}

/** By seat, for a view of one of the hands. */
export function seatLabels({ hands, players }: ReplayContext, hand: number, view: HandView): SeatLabel[] {
  const { scores } = at(hands, hand - 1);
  return WINDS.map((seat) => ({
    name: playerName(playerOf(players, { hand, seat })),
    score: (scores?.[seat] ?? 0) + (view.result?.payments[seat] ?? 0),
  }));
}
