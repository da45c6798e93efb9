import { at } from "../../../shared/base/lists.ts";
import { BOT_NAMES } from "../../../shared/bots/names.ts";
import { type Player, playerAt } from "../../../shared/game/match.ts";
import type { ChairView, GameView, TableView } from "../../../shared/protocol/table-view.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { RoomConnection, RoomSnapshot } from "../../net/connection.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { nameOf } from "../../ui/format.ts";
import type { TableEvent } from "./use-table-event.ts";

/** A room whose state has arrived, with the means to speak to it. */
export interface RoomContext extends RoomSnapshot {
  readonly table: TableView;
  readonly connection: RoomConnection;
  readonly event?: TableEvent;
}

export function isHost({ me, table }: RoomContext): boolean {
  return me !== undefined && me === table.host;
}

export function chairNote({ bot, connected, gone }: ChairView): string | undefined {
  if (bot) return t.bot;
  if (gone) return t.room.departures[gone];
  return connected ? undefined : t.room.away;
}

/** Whether the server would let this client take whoever is in that chair out of it. */
export function mayRemove(room: RoomContext, player: Player): boolean {
  const { game, players, settings } = room.table;
  const { name, bot, gone, connected } = at(players, player);
  if (!isHost(room) || player === room.me || name === undefined) return false;
  if (settings.rated && room.table.phase === "playing") return false;
  return !game || (!bot && !gone && (settings.visibility === "private" || !connected));
}

/** By player: who played the hand that is shown, and so who finished the game. Before one, who is seated. */
export function playerNames({ table }: RoomContext): string[] {
  return (table.game?.players ?? table.players).map(nameOf);
}

/** False for a chair that has been taken since the hand that is shown. */
export function playedThisHand({ table }: RoomContext, player: Player): boolean {
  const [chair, played] = [at(table.players, player), table.game?.players[player]];
  return chair.name === played?.name && chair.bot === played?.bot;
}

/** The others who want a rematch. */
export function rematchAskers({ table, me }: RoomContext): string[] {
  if (table.phase !== "finished") return [];
  return table.players.filter(({ ready, bot }, player) => ready && !bot && player !== me).map(nameOf);
}

/** By seat, for this hand. */
export function seatLabels(room: RoomContext, { handNumber, players }: GameView): SeatLabel[] {
  return WINDS.map((seat) => {
    const player = playerAt(seat, handNumber);
    const [chair, played] = [at(room.table.players, player), at(players, player)];
    const said = room.emotes?.[player];
    const bot = BOT_NAMES.find((name) => name === played.bot);
    const level = bot && t.table.botOfLevel(t.levels.names[bot]);
    const replacedNote = level ?? t.room.departures.left;
    return {
      bubble: said && { text: t.emotes[said.emote], id: said.at },
      name: nameOf(played),
      score: chair.score,
      mine: player === room.me && playedThisHand(room, player),
      timed: player !== room.me && !played.bot && !room.table.paused,
      note: playedThisHand(room, player) ? (level ?? chairNote(chair)) : replacedNote,
    };
  });
}

/** An event's seat is never given up: a stand-in plays until its holder is back. */
export function leaveRoom({ connection, me, table }: RoomContext): void {
  if (table.event) location.assign(`/event/${table.event.id}`);
  else if (me === undefined) location.assign("/");
  else void connection.leave().then(() => location.assign("/"));
}
