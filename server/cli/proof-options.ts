// What `verify` and `audit URL` both take: a key to insist on, and a receipt.
import { InvalidArgumentError, Option } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { type Receipt, readReceipt } from "../../shared/checker/receipt.ts";
import { withoutRemarks } from "../../shared/formats/json-values.ts";
import { parseFingerprint } from "../../shared/proof/fingerprint.ts";
import { linesOf } from "./input.ts";

export interface ProofOptions {
  readonly json?: boolean;
  /** A fingerprint, however it was given. */
  readonly key?: string;
  readonly receipt?: string;
}

export const unknownKeyNote =
  "A good signature by an unknown key proves nothing. Compare that fingerprint with the server's, or give --key.";

export const keyOption = (description: string): Option =>
  new Option("--key <key>", description).argParser((text) => {
    const fingerprint = parseFingerprint(text);
    if (fingerprint) return fingerprint;
    throw new InvalidArgumentError(
      "Give a fingerprint (32 hex digits, in quotes if it has spaces) or a public key (64).",
    );
  });

export async function receiptAt(path: string | undefined): Promise<Receipt | undefined> {
  if (path === undefined) return undefined;
  return readReceipt(withoutRemarks(linesOf(path))).catch((error: unknown) => {
    throw error instanceof XipaiError ? new XipaiError(error.code, `--receipt: ${error.message}`) : error;
  });
}
