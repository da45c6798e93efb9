// Makes a large database from a small real one, by copying all its rows in SQL under other ids and dates.
import { sql } from "kysely";
import { range } from "../../shared/base/lists.ts";

/** The tables that do not grow with a server's age. Any other is copied, so a new one cannot be forgotten. */
export const BOUNDED = [
  ...["rooms", "journal", "event_presence", "pending_erasures", "pending_renamings"],
  ...["servers", "server_key", "server_settings", "operators", "operator_links"],
  ...["log_head", "followers", "shuffle_totals"],
];

/** These are filled first, for the foreign keys. */
const REFERRED_TO = ["games", "walls", "people", "events", "clubs", "seasons", "tournaments"];
const SAMPLE = "sample_";
/** So many that no id of the sample begins, by chance, with the number of a copy. */
const DIGITS = 10;
const IDS = /(^id|_id|_hash|^channel|^commitment|^fingerprint|^invite|^request|^opened_by)$/;
/** Columns that count up through the whole table, with their first value. */
const COUNTERS = { hands: ["seq", 1], log_leaves: ["place", 0], operator_log: ["number", 1] };
const FIRST_DATE = Date.parse("2020-01-01");
const COPIES_APART_MS = 30 * 60_000;

const prefixOf = (copy) => copy.toString(16).padStart(DIGITS, "0");
export const idInCopy = (id, copy) => prefixOf(copy) + id.slice(DIGITS);
export const dateOfCopy = (copy) => new Date(FIRST_DATE + copy * COPIES_APART_MS).toISOString();

const one = async (db, query) => Number(Object.values((await sql.raw(query).execute(db)).rows[0])[0]);

/** Notes the rows that are there now as those to be copied. Gives the tables that grow, and have none. */
export async function takeSample(db) {
  const empty = [];
  for (const { name } of await db.introspection.getTables()) {
    if (BOUNDED.includes(name)) continue;
    // A server deletes the others within a minute.
    const lasting = name === "devices" ? "where signed_out_at is null" : "";
    await sql.raw(`create table ${SAMPLE}${name} as select * from ${name} ${lasting}`).execute(db);
    if ((await one(db, `select count(*) from ${name}`)) === 0) empty.push(name);
  }
  return empty;
}

export async function dropSample(db) {
  for (const { name } of await db.introspection.getTables())
    if (name.startsWith(SAMPLE)) await db.schema.dropTable(name).execute();
}

/** `first` is the place of the first of these copies in the counter's order, and `rows` the sample's size. */
function copiedValue(table, { name, dataType }, { first, rows, kept }) {
  const [counter, start] = COUNTERS[table] ?? [];
  if (name === counter) return `${first} + copies.place * ${rows} + sample.${name} - ${start}`;
  if (name.endsWith("_at")) return `case when sample.${name} is not null then copies.date end`;
  if (name === "mu") return "sample.mu + copies.copy % 997 - 498";
  const isId = IDS.test(name) && dataType.toLowerCase() === "text" && !kept.includes(name);
  return isId ? `copies.prefix || substr(sample.${name}, ${DIGITS + 1})` : `sample.${name}`;
}

/** One made-up hash for each subtree that these leaves complete. Proofs have their true length, and prove nothing. */
async function growTree(db, from, size) {
  for (let span = 1; span <= size; span *= 2) {
    const first = (Math.floor(from / span) + 1) * span;
    if (first > size) continue;
    const ends = `ends (n) as (select ${first} union all select n + ${span} from ends where n + ${span} <= ${size})`;
    const nodes = `select 2 * n - ${span} - 1, '${"ab".repeat(32)}' from ends`;
    await sql.raw(`with recursive ${ends} insert into log_nodes ${nodes}`).execute(db);
  }
}

/**
 * Adds the copies with these numbers, in one transaction. A copy's ids start with its number, so numbers that count up
 * are the quickest to add. `has` chooses their tables, `kept` names the ids that stay as they are, and `filled` hears of
 * each table. The followers stay where they were.
 */
export async function addCopies(db, numbers, { has = () => true, kept = [], filled } = {}) {
  const tables = await db.introspection.getTables();
  const values = numbers.map(
    (copy, place) => `(${place}, ${copy}, '${prefixOf(copy)}', '${dateOfCopy(copy)}')`,
  );
  const copies = `with copies (place, copy, prefix, date) as (values ${values})`;
  const sampled = tables.flatMap(({ name }) => (name.startsWith(SAMPLE) ? name.slice(SAMPLE.length) : []));
  await db.transaction().execute(async (db) => {
    for (const table of new Set([...REFERRED_TO.filter((name) => sampled.includes(name)), ...sampled])) {
      const sample = SAMPLE + table;
      if (table === "log_nodes" || !has(table)) continue;
      const { columns } = tables.find(({ name }) => name === table);
      const [counter, start] = COUNTERS[table] ?? [];
      const counts = columns.some(({ name }) => name === counter);
      const first = counts && (await one(db, `select coalesce(max(${counter}) + 1, ${start}) from ${table}`));
      const rows = await one(db, `select count(*) from ${sample}`);
      const selected = columns.map((column) => copiedValue(table, column, { first, rows, kept }));
      const into = `${table} (${columns.map(({ name }) => name)})`;
      const insert = `insert into ${into} select ${selected} from copies cross join ${sample} as sample`;
      await sql.raw(`${copies} ${insert}`).execute(db);
      if (table === "log_leaves") await growTree(db, first, first + numbers.length * rows);
      await filled?.(table, db);
    }
    // The first release has neither counter.
    if (!tables.some(({ name }) => name === "log_head")) return;
    await sql`update log_head set seq = (select max(seq) from hands)`.execute(db);
    await sql`update server_settings set acts = (select coalesce(max(number), 0) from operator_log)`.execute(
      db,
    );
  });
}

/** Puts them at the end of the log, for copies that have what they would derive. */
export const skipFollowers = (db) => sql`update followers set seq = (select seq from log_head)`.execute(db);

/** The numbers from `first` to `last`, a few at a time. */
export const inChunks = (first, last, size) =>
  range(Math.max(0, Math.ceil((last - first + 1) / size))).map((chunk) =>
    range(Math.min(size, last - first + 1 - chunk * size), first + chunk * size),
  );
