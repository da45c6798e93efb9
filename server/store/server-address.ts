// Where the server that started last is found, for a command that prints a link to it.
import type { Database } from "./database.ts";

export interface StoredAddress {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string;
}

export async function saveAddress(db: Database, address: StoredAddress): Promise<void> {
  await db
    .updateTable("server_settings")
    .set({ address: JSON.stringify(address) })
    .execute();
}

export async function readAddress(db: Database): Promise<StoredAddress | undefined> {
  const { address } = await db.selectFrom("server_settings").select("address").executeTakeFirstOrThrow();
  return address ? JSON.parse(address) : undefined;
}
