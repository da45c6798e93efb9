// The operator's lists. Each is built from listed fields, and none reads a journal, a seed or a sealed game.

import { sql } from "kysely";
import type { RoomListing } from "../../shared/protocol/api.ts";
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import type { EventSettings } from "../../shared/protocol/events.ts";
import type {
  ClubOverview,
  EventOverview,
  ListPage,
  ListQuery,
  LogQuery,
  NamedPerson,
  OperatorLogEntry,
  PeopleQuery,
  PersonOverview,
  RoomOverview,
} from "../../shared/protocol/operator.ts";
import type { Database } from "../store/database.ts";
import { hostsOf } from "../store/event-people.ts";
import { seasonsOf } from "../store/seasons.ts";
import { refOf } from "./refs.ts";
import { cursorAt, search } from "./search.ts";

const MARKS = { operators: "operators", members: "named_members", banned: "bans" } as const;

const titleIn = (settings: string): string => (JSON.parse(settings) as EventSettings).title;
const namesIn = (entrants: string): string[] =>
  (JSON.parse(entrants) as NamedPerson[]).map(({ name }) => name);

/** Gives a function from each of these ids to that person, under their present name. */
async function naming(db: Database, ids: readonly string[]): Promise<(id: string) => NamedPerson> {
  const people = db.selectFrom("people").select(["id", "name"]).where("id", "in", ids);
  const names = new Map((ids.length > 0 ? await people.execute() : []).map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) || ERASED_NAME });
}

export async function roomOverviews(db: Database, query: ListQuery): Promise<ListPage<RoomOverview>> {
  const rooms = db
    .selectFrom("rooms")
    .leftJoin("closed_rooms", "closed_rooms.id", "rooms.id")
    .leftJoin("event_tables", "event_tables.room_id", "rooms.id")
    .leftJoin("events", "events.id", "event_tables.event_id")
    .select(["rooms.id", "listing", "rooms.people", "set_aside", "closed_rooms.id as closing"])
    .select(["events.settings as event", "event_tables.round", "event_tables.number"])
    .orderBy("rooms.id", "desc");
  const { rows, next } = await search(query, {
    columns: { id: "rooms.id" },
    read: (condition, count) => rooms.where(condition).limit(count).execute(),
    cursorOf: ({ id }) => cursorAt(id),
    textsOf: ({ listing, event }) => [...JSON.parse(listing).names, event ? titleIn(event) : ""],
  });
  const seated = ({ people }: { people: string }): string[] => JSON.parse(people).seated;
  const named = await naming(db, rows.flatMap(seated));
  const overviews = rows.map((row): RoomOverview => {
    const { phase, names, settings }: RoomListing = JSON.parse(row.listing);
    const { event, round, number } = row;
    return {
      ref: refOf(row.id),
      phase,
      names,
      visibility: settings.visibility,
      rated: settings.rated ?? false,
      people: seated(row).map(named),
      event: event ? { title: titleIn(event), round: Number(round), table: Number(number) } : undefined,
      setAside: row.set_aside === 1,
      closing: row.closing !== null,
    };
  });
  return { rows: overviews, next };
}

/** Newest first. */
export async function eventOverviews(db: Database, query: ListQuery): Promise<ListPage<EventOverview>> {
  const events = db
    .selectFrom("events")
    .select(["id", "opened_at", "settings", "players", "rounds"])
    .orderBy("opened_at", "desc")
    .orderBy("id", "desc");
  const { rows, next } = await search(query, {
    columns: { id: "id", time: "opened_at" },
    read: (condition, count) => events.where(condition).limit(count).execute(),
    cursorOf: ({ id, opened_at }) => cursorAt(id, opened_at),
    textsOf: ({ settings, players }) => [titleIn(settings), ...namesIn(players)],
  });
  const overviews: EventOverview[] = [];
  for (const { id, opened_at, settings, players, rounds } of rows) {
    const tables = db.selectFrom("event_tables").select("number").where("event_id", "=", id);
    const hosts = await hostsOf(db, id);
    overviews.push({
      ref: refOf(id),
      title: titleIn(settings),
      openedAt: opened_at,
      rounds: JSON.parse(settings).rounds,
      roundsStarted: JSON.parse(rounds).length,
      tablesPlaying: (await tables.where("finished", "=", 0).execute()).length,
      hosts: hosts.map(await naming(db, hosts)),
      names: namesIn(players),
    });
  }
  return { rows: overviews, next };
}

/** Newest first. */
export async function clubOverviews(db: Database, query: ListQuery): Promise<ListPage<ClubOverview>> {
  const clubs = db
    .selectFrom("clubs")
    .leftJoin("recognised_clubs", "recognised_clubs.club_id", "id")
    .select(["id", "name", "founded_at", "recognised_clubs.club_id as recognised"])
    .orderBy("founded_at", "desc")
    .orderBy("id", "desc");
  const { rows, next } = await search(query, {
    columns: { id: "id", time: "founded_at" },
    read: (condition, count) => clubs.where(condition).limit(count).execute(),
    cursorOf: ({ id, founded_at }) => cursorAt(id, founded_at),
    textsOf: ({ name }) => [name],
  });
  const overviews: ClubOverview[] = [];
  for (const { id, name, founded_at, recognised } of rows) {
    const members = db.selectFrom("club_members").select("person_id").where("club_id", "=", id);
    const ids = (await members.orderBy("joined_at").execute()).map(({ person_id }) => person_id);
    const first = ids.slice(0, 1);
    overviews.push({
      ref: refOf(id),
      name,
      foundedAt: founded_at,
      members: ids.length,
      firstMember: first.map(await naming(db, first))[0],
      recognised: recognised !== null,
      seasons: (await seasonsOf(db, id)).map(({ id, title }) => ({ ref: refOf(id), title })),
    });
  }
  return { rows: overviews, next };
}

/** Newest first, hidden ones too. */
export async function personOverviews(db: Database, query: PeopleQuery): Promise<ListPage<PersonOverview>> {
  const everyone = db
    .selectFrom("people")
    .leftJoin("operators", "operators.person_id", "id")
    .leftJoin("named_members", "named_members.person_id", "id")
    .leftJoin("bans", "bans.person_id", "id")
    .select(["id", "name", "former_names", "created_at", "bans.since as banned", "reason"])
    .select(["operators.person_id as operator", "named_members.person_id as member"])
    .where("erased", "=", 0)
    .orderBy("created_at", "desc")
    .orderBy("id", "desc");
  // These are few, so it starts from them, and does not walk through everyone.
  const marked = query.only && sql<string>`(select person_id from ${sql.table(MARKS[query.only])})`;
  const people = marked ? everyone.where("id", "in", marked) : everyone;
  const { rows, next } = await search(query, {
    columns: { id: "id", time: "created_at" },
    read: (condition, count) => people.where(condition).limit(count).execute(),
    cursorOf: ({ id, created_at }) => cursorAt(id, created_at),
    textsOf: ({ name, former_names }) => [name, ...JSON.parse(former_names)],
  });
  const games = db.selectFrom("person_games").select(({ fn }) => fn.countAll().as("count"));
  const overviews: PersonOverview[] = [];
  for (const { id, name, former_names, created_at, banned, reason, operator, member } of rows) {
    overviews.push({
      id,
      name,
      formerNames: JSON.parse(former_names),
      since: created_at,
      games: Number((await games.where("person_id", "=", id).executeTakeFirstOrThrow()).count),
      operator: operator !== null,
      member: member !== null,
      ban: banned ? { since: banned, reason: reason ?? undefined } : undefined,
    });
  }
  return { rows: overviews, next };
}

/** Newest first. */
export async function readActs(
  db: Database,
  { after, limit }: LogQuery,
): Promise<ListPage<OperatorLogEntry>> {
  const log = db
    .selectFrom("operator_log")
    .selectAll()
    .orderBy("number", "desc")
    .limit(limit + 1);
  const rows = await (after ? log.where("number", "<", after) : log).execute();
  const named = await naming(
    db,
    rows.flatMap(({ operator_id, person_id }) => [operator_id, person_id]).filter((id) => id !== null),
  );
  const acts = rows.slice(0, limit).map((row) => ({
    number: row.number,
    at: row.done_at,
    act: row.act,
    by: row.operator_id ? named(row.operator_id) : undefined,
    person: row.person_id ? named(row.person_id) : undefined,
    ref: row.ref ?? undefined,
    from: row.replaced ?? undefined,
    text: row.text ?? undefined,
  }));
  return { rows: acts, next: rows.length > limit ? String(acts.at(-1)?.number) : undefined };
}
