// A person's name in free text: what was said in the chats where they have been, and their events' titles and logs.
import type { Database } from "../store/database.ts";
import { rewordEventLog } from "../store/event-log.ts";
import { eventsNaming } from "../store/event-people.ts";
import { requireLockedEvent, type StoredEvent, updateEvent, withLockedEvent } from "../store/events.ts";
import { roomsOfPerson } from "../store/room-listings.ts";
import type { Places } from "./name-search.ts";

type Replacer = (text: string) => string;

const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]`;
/** Anywhere but inside a word, in the scripts that have spaces between words. */
const EDGE = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;

/** A single character, such as 东 or A, is too often something else. */
function replacerOf(names: readonly string[], replacement: string): Replacer {
  const patterns = names
    .filter((name) => [...name].length > 1)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const mention = new RegExp(`${EDGE}(?:${patterns.join("|")})${EDGE}`, "giu");
  return (text) => (patterns.length > 0 ? text.replace(mention, () => replacement) : text);
}

/** In a transaction. It locks events by id and then chats, as the journal does. Gives what it did to each text. */
export async function replaceMentions(
  db: Database,
  person: string,
  names: readonly string[],
  replacement: string,
): Promise<Replacer> {
  const roles = await eventsNaming(db, person);
  const events: StoredEvent[] = [];
  for (const { id } of roles) events.push(await requireLockedEvent(db, id));
  const entries = events.flatMap(({ people }) => people.filter((entrant) => entrant.person === person));
  const lines = db.selectFrom("chat_lines").select(["channel", "name"]).distinct();
  const said = await lines.where("person_id", "=", person).execute();
  const replace = replacerOf(
    [...new Set([...names, ...[...entries, ...said].map(({ name }) => name)])],
    replacement,
  );

  for (const event of events.filter((_, index) => roles[index]?.hosted))
    await updateEvent(db, {
      ...event,
      settings: { ...event.settings, title: replace(event.settings.title) },
    });
  for (const { id } of events) await rewordEventLog(db, id, replace);
  const rooms = (await roomsOfPerson(db, person, "named")).map(({ roomId }) => roomId);
  const channels = [...said.map(({ channel }) => channel), ...events.map(({ id }) => id), ...rooms];
  for (const channel of new Set(channels.sort())) await replaceInChat(db, channel, replace);
  return replace;
}

/** For a name that is nobody's in particular, in the logs and chats of its places, one at a time. It is safe to do again. */
export async function replaceMentionsOfName(
  db: Database,
  { rooms, events, chats }: Places,
  name: string,
  replacement: string,
): Promise<void> {
  const once = replacerOf([name], replacement);
  // A new name that holds the old one, as "Bo 2" does, must not grow each time.
  const replace = once(replacement) === replacement ? once : replacerOf([name, replacement], replacement);
  for (const id of events) await withLockedEvent(db, id, (db) => rewordEventLog(db, id, replace));
  for (const channel of new Set([...rooms, ...events, ...chats]))
    await db.transaction().execute((db) => replaceInChat(db, channel, replace));
}

async function replaceInChat(db: Database, channel: string, replace: Replacer): Promise<void> {
  // Writing the lines first locks them against another erasure.
  const lines = await db
    .updateTable("chat_lines")
    .set((row) => ({ text: row.ref("text") }))
    .where("channel", "=", channel)
    .returning(["channel", "said_at", "person_id", "text"])
    .execute();
  for (const { text, ...line } of lines.filter(({ text }) => replace(text) !== text))
    await db
      .updateTable("chat_lines")
      .set({ text: replace(text) })
      .where((row) => row.and(line))
      .execute();
}
