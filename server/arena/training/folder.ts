import { appendFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { XipaiError } from "../../../shared/base/errors.ts";
import { type Fields, LAYOUT, listOf } from "../../../shared/bots/learned/rows.ts";
import { writeWhole } from "../../base/write-whole.ts";
import type { RowBatch } from "./row-batch.ts";

/** About 50 MB once unpacked, so that the trainer can hold several. */
const SHARD_DECISIONS = 8192;
const SHARD_FILE = /^(train|held-out)-\d+\.gz$/;

export type Split = "train" | "held-out";

interface Shard {
  readonly file: string;
  readonly split: Split;
  hands: number;
  decisions: number;
}

/** A folder of decisions for the trainer. Its manifest is written last, so a folder that has one is whole. */
export class DecisionFolder {
  readonly #path: string;
  readonly #shards: Shard[] = [];

  constructor(path: string) {
    this.#path = path;
    this.#writing(() => mkdirSync(path, { recursive: true }));
    const files = readdirSync(path);
    if (files.length === 0) return;
    const advice = files.every((file) => SHARD_FILE.test(file))
      ? " It holds an unfinished data set, which cannot go on: delete it."
      : "";
    throw new XipaiError("bad-input", `The folder "${path}" is not empty.${advice}`);
  }

  add(split: Split, { bytes, hands, decisions }: RowBatch): void {
    if (decisions === 0) return;
    let shard = this.#shards.findLast((other) => other.split === split);
    if (!shard || shard.decisions >= SHARD_DECISIONS) {
      shard = { file: `${split}-${this.#shards.length}.gz`, split, hands: 0, decisions: 0 };
      this.#shards.push(shard);
    }
    const path = join(this.#path, shard.file);
    this.#writing(() => appendFileSync(path, bytes));
    shard.hands += hands;
    shard.decisions += decisions;
  }

  count(what: "hands" | "decisions", split?: Split): number {
    return this.#shards.reduce(
      (total, shard) => total + (shard.split === (split ?? shard.split) ? shard[what] : 0),
      0,
    );
  }

  close(about: object, extras: Fields = {}): void {
    const manifest = JSON.stringify({
      ...about,
      shards: this.#shards,
      layout: LAYOUT,
      extras: listOf(extras),
    });
    this.#writing(() => writeWhole(join(this.#path, "manifest.json"), manifest));
  }

  #writing(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new XipaiError(
        "bad-input",
        `Cannot write in "${this.#path}" (${(error as NodeJS.ErrnoException).code}).`,
      );
    }
  }
}
