// A person's name in free text: what was said in the chats where they have been, and their events' titles and logs.

import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import type { Database } from "../store/database.ts";
import { rewordEventLog } from "../store/event-log.ts";
import { eventsOfPerson } from "../store/event-people.ts";
import { lockEvent, requireEvent, type StoredEvent, updateEvent } from "../store/events.ts";
import { roomsOfPerson } from "../store/room-listings.ts";

const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]`;
/** Anywhere but inside a word, in the scripts that have spaces between words. */
const EDGE = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;

/** A single character, such as 东 or A, is too often something else. */
function eraserOf(names: readonly string[]): (text: string) => string {
  const patterns = names
    .filter((name) => [...name].length > 1)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const mention = new RegExp(`${EDGE}(?:${patterns.join("|")})${EDGE}`, "giu");
  return (text) => (patterns.length > 0 ? text.replace(mention, ERASED_NAME) : text);
}

/** In a transaction. It locks events by id and then chats, as the journal does. */
export async function eraseMentions(db: Database, person: string, names: readonly string[]): Promise<void> {
  const roles = (await eventsOfPerson(db, person)).toSorted((a, b) => a.id.localeCompare(b.id));
  const events: StoredEvent[] = [];
  for (const { id } of roles) {
    await lockEvent(db, id);
    events.push(await requireEvent(db, id));
  }
  const entries = events.flatMap(({ people }) => people.filter((entrant) => entrant.person === person));
  const lines = db.selectFrom("chat_lines").select(["channel", "name"]).distinct();
  const said = await lines.where("person_id", "=", person).execute();
  const erase = eraserOf([...new Set([...names, ...[...entries, ...said].map(({ name }) => name)])]);

  for (const event of events.filter((_, index) => roles[index]?.host))
    await updateEvent(db, { ...event, settings: { ...event.settings, title: erase(event.settings.title) } });
  for (const { id } of events) await rewordEventLog(db, id, erase);
  const rooms = (await roomsOfPerson(db, person, "named")).map(({ roomId }) => roomId);
  const channels = [...said.map(({ channel }) => channel), ...events.map(({ id }) => id), ...rooms];
  for (const channel of new Set(channels.sort())) await eraseFromChat(db, channel, erase);
}

async function eraseFromChat(db: Database, channel: string, erase: (text: string) => string): Promise<void> {
  // Writing the lines first locks them against another erasure.
  const lines = await db
    .updateTable("chat_lines")
    .set((row) => ({ text: row.ref("text") }))
    .where("channel", "=", channel)
    .returning(["channel", "said_at", "person_id", "text"])
    .execute();
  for (const { text, ...line } of lines.filter(({ text }) => erase(text) !== text))
    await db
      .updateTable("chat_lines")
      .set({ text: erase(text) })
      .where((row) => row.and(line))
      .execute();
}
