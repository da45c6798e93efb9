import { consistencySpans, inclusionSpans } from "../../shared/proof/merkle.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import {
  type Checkpoint,
  type Inclusion,
  LEAVES_IN_A_PAGE,
  type LogHead,
} from "../../shared/proof/wall-log.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Database } from "../store/database.ts";
import { type FollowerRunner, isBehind } from "../store/follower.ts";
import { readEnd, readHashes, readTree } from "./stored-tree.ts";

/** What anyone may ask of the public log of walls. */
export class WallLog {
  readonly #db: Database;
  readonly #follower: Pick<FollowerRunner, "caughtUp">;
  readonly #signer: Signer;
  #latest: Checkpoint | undefined;

  constructor(reader: Database, follower: Pick<FollowerRunner, "caughtUp">, signer: Signer) {
    this.#db = reader;
    this.#follower = follower;
    this.#signer = signer;
  }

  /** Ed25519 is deterministic, so every server gives the one checkpoint for a size, and none need be stored. */
  async head(): Promise<LogHead> {
    const catchingUp = isBehind(await this.#follower.caughtUp());
    const end = await readEnd(this.#db);
    let checkpoint = this.#latest;
    if (checkpoint?.size !== end.size) {
      const { root } = await readTree(this.#db, end.size);
      checkpoint = this.#signer.sign("checkpoint", { ...end, root });
      this.#latest = checkpoint;
    }
    return { checkpoint, ...(catchingUp && { catchingUp }) };
  }

  /** Each as the very text that was hashed. */
  async leaves(start: number, end = Infinity): Promise<string[]> {
    const { size } = await readEnd(this.#db);
    if (start >= size) return [];
    const rows = await this.#db
      .selectFrom("log_leaves")
      .select("leaf")
      .where("place", ">=", start)
      .where("place", "<", Math.min(end, size, start + LEAVES_IN_A_PAGE))
      .orderBy("place")
      .execute();
    return rows.map(({ leaf }) => leaf);
  }

  async inclusion(commitment: string, size: number): Promise<Inclusion> {
    await this.#requireSize(size);
    const row = await this.#db
      .selectFrom("log_leaves")
      .select("place")
      .where("commitment", "=", commitment)
      .executeTakeFirst();
    if (!row || row.place >= size) return null;
    return { index: row.place, proof: await readHashes(this.#db, inclusionSpans(row.place, size)) };
  }

  async consistency(from: number, to: number): Promise<string[]> {
    if (from > to) throw refusal("bad-input", "sizes-out-of-order");
    await this.#requireSize(to);
    return readHashes(this.#db, consistencySpans(from, to));
  }

  async #requireSize(asked: number): Promise<void> {
    if (asked <= (this.#latest?.size ?? 0)) return;
    const { size } = await readEnd(this.#db);
    if (asked > size) throw refusal("bad-input", "log-not-that-long", { size });
  }
}
