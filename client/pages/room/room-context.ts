import { at } from "../../../shared/base/lists.ts";
import { playerAt } from "../../../shared/game/match.ts";
import type { ChairView, GameView, TableView } from "../../../shared/protocol/table-view.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { RoomConnection, RoomSnapshot } from "../../net/connection.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { nameOf } from "../../ui/format.ts";

/** A room whose state has arrived, with the means to speak to it. */
export interface RoomContext extends RoomSnapshot {
  readonly table: TableView;
  readonly connection: RoomConnection;
}

export function isHost({ me, table }: RoomContext): boolean {
  return me !== undefined && me === table.host;
}

export function chairNote({ bot, connected }: ChairView): string | undefined {
  if (bot) return t.bot;
  return connected ? undefined : t.room.away;
}

/** By seat, for this hand. */
export function seatLabels({ table, emotes }: RoomContext, { handNumber }: GameView): SeatLabel[] {
  return WINDS.map((seat) => {
    const player = playerAt(seat, handNumber);
    const chair = at(table.players, player);
    const said = emotes?.[player];
    return {
      bubble: said && { text: t.emotes[said.emote], id: said.at },
      name: nameOf(chair),
      score: chair.score,
      note: chairNote(chair),
    };
  });
}

/** An event's seat is never given up: a stand-in plays until its holder is back. */
export function leaveRoom({ connection, me, table }: RoomContext): void {
  if (table.event) location.assign(`/event/${table.event.id}`);
  else if (me === undefined) location.assign("/");
  else void connection.leave().then(() => location.assign("/"));
}
