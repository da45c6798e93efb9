import type { Signer } from "../../shared/proof/signature.ts";
import { signRecord } from "../../shared/proof/signed-record.ts";
import type { Account, Profile } from "../../shared/protocol/people.ts";
import { clubsOfPerson } from "../store/clubs.ts";
import type { Database } from "../store/database.ts";
import { readGame } from "../store/games.ts";
import { gamesOfPerson, readHandPeople } from "../store/hand-people.ts";
import { exportEventLogs } from "./event-records.ts";
import { exportOperatorRecords } from "./operator-records.ts";

/** All that the server holds of a person, as JSON in pieces: their games may be too many to hold at once. */
export async function* exportPerson(
  db: Database,
  signer: Signer,
  account: Account,
  profile: Profile,
): AsyncGenerator<string> {
  const { id } = account;
  const lines = db.selectFrom("chat_lines").select(["channel", "said_at as saidAt", "name", "text"]);
  const chat = await lines.where("person_id", "=", id).orderBy("said_at").execute();
  const server = await exportOperatorRecords(db, id);
  const clubs = await clubsOfPerson(db, id);
  const eventLogs = await exportEventLogs(db, id);
  const head = JSON.stringify({
    format: "xipai-person",
    version: 1,
    account,
    profile,
    chat,
    clubs,
    eventLogs,
    server,
  });
  yield `${head.slice(0, -1)},"games":[`;
  let separator = "\n";
  for (const gameId of await gamesOfPerson(db, id)) {
    const game = await readGame(db, gameId);
    if (!game) continue;
    const hands = (await readHandPeople(db, [gameId]))
      .filter(({ person_id }) => person_id === id)
      .map(({ number, player }) => ({ number, player }));
    const parts = db.selectFrom("person_games").select("part").where("game_id", "=", gameId);
    const row = await parts.where("person_id", "=", id).executeTakeFirst();
    yield separator +
      JSON.stringify({ part: row && JSON.parse(row.part), hands, record: signRecord(game, signer) });
    separator = ",\n";
  }
  yield "\n]}\n";
}
