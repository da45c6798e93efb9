// docs/fairness.md gives these derivations byte for byte. Stored walls depend on them: never change one.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Shuffle, shuffleKey } from "./shuffles.ts";

export const PROOF_VERSION = 1;

/** What the server promises about a wall before anyone has contributed to it. */
export interface WallTerms {
  readonly game: string;
  readonly hand: number;
  readonly shuffle: Shuffle;
  readonly flowers: boolean;
  /** For a shuffle that starts from the last hand: the 136 tiles that it starts from, in the long form. */
  readonly start?: string;
}

function hashLines(...lines: (string | number)[]): Uint8Array {
  return sha256(utf8ToBytes(lines.map((line) => `${line}\n`).join("")));
}

export function serverCommitment({ game, hand, shuffle, flowers, start }: WallTerms, seed: string): string {
  const lines = ["xipai server 1", game, hand, shuffleKey(shuffle), flowers ? 144 : 136, seed];
  return bytesToHex(hashLines(...lines, ...(start === undefined ? [] : [start])));
}

/** Bound to game, hand and seat, so that nobody can copy another's. */
export function playerCommitment(
  { game, hand }: Pick<WallTerms, "game" | "hand">,
  seat: number,
  value: string,
): string {
  return bytesToHex(hashLines("xipai player 1", game, hand, seat, value));
}

/** The key of the wall's random stream. `values` is by seat. */
export function wallKey(terms: WallTerms, seed: string, values: readonly (string | undefined)[]): Uint8Array {
  return hashLines(
    "xipai wall 1",
    serverCommitment(terms, seed),
    seed,
    ...values.map((value) => value ?? "-"),
  );
}
