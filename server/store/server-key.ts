import { type Signer, signerOf } from "../../shared/proof/signature.ts";
import { randomHex, systemEntropy } from "../base/secrets.ts";
import type { Database } from "./database.ts";

const KEY_BYTES = 32;

/** Makes the key on first run. Of servers that start together, the first to store one gives it to them all. */
export async function loadSigner(db: Database): Promise<Signer> {
  const stored = db.selectFrom("server_key").select("private_key");
  if (!(await stored.executeTakeFirst())) {
    await db
      .insertInto("server_key")
      .values({ id: 1, private_key: randomHex(systemEntropy, KEY_BYTES) })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute();
  }
  return signerOf(Buffer.from((await stored.executeTakeFirstOrThrow()).private_key, "hex"));
}
