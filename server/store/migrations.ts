import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from "kysely";
import type { Tables } from "./tables.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Run in the order of their names. A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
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
        .execute();
      await schema
        .createIndex("games_by_date")
        .on("games")
        .columns(["visibility", "started_at", "id"])
        .execute();
      await schema
        .createTable("walls")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("mode", "text", required)
        .addColumn("shuffle_version", "integer", required)
        .addColumn("cut", "integer")
        .addColumn("passes", "integer")
        .addColumn("seed", "text", required)
        .addColumn("tiles", "text", required)
        .addColumn("dice", "text", required)
        .addColumn("pile1", "integer", required)
        .addColumn("pile2", "integer", required)
        .addColumn("pile3", "integer", required)
        .addColumn("pile4", "integer", required)
        .execute();
      await schema
        .createTable("hands")
        .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
        .addColumn("number", "integer", required)
        .addColumn("wall_id", "text", (column) => column.notNull().references("walls.id"))
        .addColumn("actions", "text", required)
        .addColumn("result", "text", required)
        .addPrimaryKeyConstraint("hands_key", ["game_id", "number"])
        .execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
