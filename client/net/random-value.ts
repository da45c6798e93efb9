import { bytesToHex } from "@noble/hashes/utils.js";
import { SEED_BYTES } from "../../shared/wall/random.ts";

/** What this browser adds to a wall. */
export const randomValue = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
