import type { ColumnDefinitionBuilder, Migration } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const FIRST_RELEASE: Record<string, Migration> = {
  "0001-games-walls-hands": {
    async up({ schema }) {
      await schema
        .createTable("games")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("started_at", "text", required)
        .addColumn("status", "text", required)
        .addColumn("visibility", "text", required)
        .addColumn("rules_version", "integer", required)
        .addColumn("rules", "text", required)
        .addColumn("players", "text", required)
        .addColumn("hands_played", "integer", required)
        .addColumn("scores", "text", required)
        .addColumn("shuffles", "text", required)
        .addColumn("verdict", "text")
        .execute();
      await schema
        .createTable("game_tags")
        .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
        .addColumn("tag", "text", required)
        .addColumn("visibility", "text", required)
        .addColumn("verdict", "text")
        .addColumn("started_at", "text", required)
        .addPrimaryKeyConstraint("game_tags_key", ["game_id", "tag"])
        .execute();
      await schema
        .createIndex("games_by_tag")
        .on("game_tags")
        .columns(["visibility", "tag", "started_at", "game_id"])
        .execute();
      await schema
        .createIndex("games_by_verdict")
        .on("game_tags")
        .columns(["visibility", "tag", "verdict", "started_at", "game_id"])
        .execute();
      await schema
        .createTable("shuffle_totals")
        .addColumn("key", "text", (column) => column.primaryKey())
        .addColumn("shuffle", "text", required)
        .addColumn("walls", "integer", required)
        .addColumn("totals", "text", required)
        .execute();
      await schema.createIndex("shuffles_by_use").on("shuffle_totals").columns(["walls", "key"]).execute();
      await schema
        .createTable("walls")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("mode", "text", required)
        .addColumn("shuffle_version", "integer", required)
        .addColumn("cut", "integer")
        .addColumn("passes", "integer")
        .addColumn("proof_version", "integer", required)
        .addColumn("commitment", "text", required)
        .addColumn("seed", "text", required)
        .addColumn("contributions", "text", required)
        .addColumn("fingerprint", "text", required)
        .addColumn("tiles", "text", required)
        .addColumn("dice", "text", required)
        .addColumn("pile1", "integer", required)
        .addColumn("pile2", "integer", required)
        .addColumn("pile3", "integer", required)
        .addColumn("pile4", "integer", required)
        .execute();
      await schema.createIndex("walls_by_fingerprint").on("walls").column("fingerprint").execute();
      await schema
        .createTable("hands")
        .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
        .addColumn("number", "integer", required)
        .addColumn("wall_id", "text", (column) => column.notNull().references("walls.id"))
        .addColumn("players", "text", required)
        .addColumn("actions", "text", required)
        .addColumn("result", "text", required)
        .addPrimaryKeyConstraint("hands_key", ["game_id", "number"])
        .execute();
    },
  },
  "0002-rooms-journal-servers": {
    async up({ schema }) {
      await schema
        .createTable("rooms")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("owner", "text", required)
        .addColumn("epoch", "integer", required)
        .addColumn("seq", "integer", required)
        .addColumn("opened_by", "text", required)
        .addColumn("listed", "integer", required)
        .addColumn("listing", "text", required)
        .execute();
      for (const column of ["owner", "opened_by", "listed"]) {
        await schema.createIndex(`rooms_by_${column}`).on("rooms").column(column).execute();
      }
      await schema
        .createTable("journal")
        .addColumn("room_id", "text", required)
        .addColumn("seq", "integer", required)
        .addColumn("entry", "text", required)
        .addPrimaryKeyConstraint("journal_key", ["room_id", "seq"])
        .execute();
      await schema
        .createTable("servers")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("beats", "integer", required)
        .execute();
    },
  },
  "0003-tournaments": {
    async up({ schema }) {
      await schema
        .createTable("tournaments")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("title", "text", required)
        .addColumn("started_at", "text", required)
        .addColumn("entrants", "text", required)
        .addColumn("rounds", "integer", required)
        .addColumn("walls", "integer", required)
        .execute();
      await schema
        .createTable("tournament_boards")
        .addColumn("tournament_id", "text", (column) => column.notNull().references("tournaments.id"))
        .addColumn("round", "integer", required)
        .addColumn("table_number", "integer", required)
        .addColumn("wall", "integer", required)
        .addColumn("entrants", "text", required)
        .addColumn("totals", "text", required)
        .addColumn("prevalent", "integer", required)
        .addColumn("tiles", "text", required)
        .addColumn("hands", "text", required)
        .addPrimaryKeyConstraint("tournament_boards_key", ["tournament_id", "round", "table_number", "wall"])
        .execute();
    },
  },
  "0004-events": {
    async up({ schema }) {
      await schema
        .createTable("events")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("opened_at", "text", required)
        .addColumn("opened_by", "text", required)
        .addColumn("host_hash", "text", required)
        .addColumn("settings", "text", required)
        .addColumn("seeds", "text", required)
        .addColumn("commitments", "text", required)
        .addColumn("players", "text", required)
        .addColumn("rounds", "text", required)
        .addColumn("changes", "integer", required)
        .execute();
      await schema.createIndex("events_by_opener").on("events").columns(["opened_by", "opened_at"]).execute();
      await schema
        .createTable("event_tables")
        .addColumn("game_id", "text", (column) => column.primaryKey())
        .addColumn("event_id", "text", (column) => column.notNull().references("events.id"))
        .addColumn("round", "integer", required)
        .addColumn("number", "integer", required)
        .addColumn("room_id", "text", required)
        .addColumn("players", "text", required)
        .addColumn("hands_played", "integer", required)
        .addColumn("finished", "integer", required)
        .addColumn("payments", "text", required)
        .addColumn("sealed", "text")
        .execute();
      await schema.createIndex("tables_by_event").on("event_tables").columns(["event_id", "round"]).execute();
      await schema.createIndex("tables_by_room").on("event_tables").column("room_id").execute();
      await schema.alterTable("walls").addColumn("board", "text").execute();
    },
  },
};
