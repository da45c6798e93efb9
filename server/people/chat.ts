import type { Lineup } from "../../shared/contest/lineup.ts";
import type { Chat } from "../../shared/protocol/chat.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Caller } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import { type Limits, RateLimits } from "../base/limits.ts";
import { digest } from "../base/secrets.ts";
import { askRoom } from "../rooms/ask-room.ts";
import type { ChatStanding } from "../rooms/table-room.ts";
import type { Database } from "../store/database.ts";
import { findRole, hostsOf } from "../store/event-people.ts";
import { requireEvent } from "../store/events.ts";
import { lockLimit } from "../store/limit-lock.ts";
import type { ChatLineRow } from "../store/people-schema.ts";
import { distinctName } from "../table/distinct-name.ts";

export interface ChatServices {
  readonly db: Database;
  readonly reader: Database;
  readonly clock: Clock;
  readonly limits: Limits;
}

const KEPT_LINES = 100;
const BURST = 5;

/** Who may read and speak in a room or an event, and what has been said there. */
export class Chats {
  readonly #services: ChatServices;
  readonly #speakers: RateLimits;

  constructor(services: ChatServices) {
    const { chatLinesPerMinute } = services.limits;
    this.#services = services;
    this.#speakers = new RateLimits(chatLinesPerMinute / 60, Math.min(BURST, chatLinesPerMinute));
  }

  async readRoom(roomId: string, caller?: Caller): Promise<Chat> {
    await this.#standingInRoom(roomId, caller);
    return this.#read(roomId, caller);
  }

  async sayInRoom(roomId: string, caller: Caller, text: string): Promise<void> {
    const { seatName, handInPlay } = await this.#standingInRoom(roomId, caller);
    if (!seatName && handInPlay) throw refusal("wrong-phase", "chat-in-hand");
    const name = seatName ?? caller.name;
    await this.#add({ channel: roomId, person_id: caller.id, name, text, spectator: Number(!seatName) });
    // The line is stored, and whoever joins the room again will read it.
    await askRoom(this.#services.reader, roomId, "chatChanged").catch(() => {});
  }

  async readEvent(eventId: string, caller: Caller): Promise<Chat> {
    const { playingSince } = await this.#standingInEvent(eventId, caller);
    return this.#read(eventId, caller, playingSince, await hostsOf(this.#services.reader, eventId));
  }

  async sayInEvent(eventId: string, caller: Caller, text: string): Promise<void> {
    const { name, playingSince } = await this.#standingInEvent(eventId, caller);
    if (playingSince) throw refusal("wrong-phase", "chat-at-table");
    await this.#add({ channel: eventId, person_id: caller.id, name, text, spectator: 0 });
  }

  async #standingInRoom(roomId: string, caller?: Caller): Promise<ChatStanding> {
    const standing = await askRoom(this.#services.reader, roomId, "chatStanding", { person: caller?.id });
    if (!standing.isPrivate) throw refusal("forbidden", "chat-private-only");
    if (!standing.seatName && !standing.spectators) throw refusal("forbidden", "no-spectators");
    return standing;
  }

  /** Whoever is at a table hears nothing new from outside it, where others may have seen its boards. */
  async #standingInEvent(eventId: string, caller: Caller): Promise<{ name: string; playingSince?: string }> {
    const { reader, limits } = this.#services;
    const { people, rounds } = await requireEvent(reader, eventId);
    const role = await findRole(reader, eventId, caller.id);
    const entrant = people[role?.number ?? -1];
    if (!role?.host && (!entrant || entrant.withdrawn || entrant.pending))
      throw refusal("forbidden", "chat-entrants-only");
    const tables = reader.selectFrom("event_tables").select("players").where("event_id", "=", eventId);
    const playing = (await tables.where("finished", "=", 0).execute())
      .flatMap(({ players }): Lineup => JSON.parse(players))
      .some((number) => number !== null && people[number]?.person === caller.id);
    return {
      name:
        entrant?.name ??
        distinctName(
          caller.name,
          people.map(({ name }) => name),
          limits.nameLength,
        ),
      playingSince: playing ? rounds.at(-1)?.startedAt : undefined,
    };
  }

  async #read(
    channel: string,
    caller?: Caller,
    until?: string,
    hosts: readonly string[] = [],
  ): Promise<Chat> {
    const lines = this.#services.reader.selectFrom("chat_lines").selectAll().where("channel", "=", channel);
    const rows = await (until ? lines.where("said_at", "<=", until) : lines)
      .orderBy("said_at")
      .orderBy("person_id")
      .execute();
    return {
      lines: rows.map(({ said_at, person_id, name, text, spectator }) => ({
        at: Date.parse(said_at),
        author: digest(`chat ${person_id}`).slice(0, 16),
        name,
        text,
        spectator: spectator === 1 || undefined,
        host: hosts.includes(person_id) || undefined,
        mine: person_id === caller?.id || undefined,
      })),
    };
  }

  async #add(line: Omit<ChatLineRow, "said_at">): Promise<void> {
    const { db, clock, limits } = this.#services;
    if (!this.#speakers.of(line.person_id).allows())
      throw refusal("limit", "chat-too-fast", { limit: limits.chatLinesPerMinute });
    await db.transaction().execute(async (db) => {
      await lockLimit(db, `lines of ${line.channel}`);
      const times = db.selectFrom("chat_lines").select("said_at").where("channel", "=", line.channel);
      const earlier = await times.orderBy("said_at", "desc").execute();
      // After the last line, whatever the clock says.
      const time = Math.max(clock.date(), earlier[0] ? Date.parse(earlier[0].said_at) + 1 : 0);
      await db
        .insertInto("chat_lines")
        .values({ ...line, said_at: new Date(time).toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const oldest = earlier[KEPT_LINES - 1];
      if (oldest)
        await db
          .deleteFrom("chat_lines")
          .where("channel", "=", line.channel)
          .where("said_at", "<=", oldest.said_at)
          .execute();
    });
  }
}
