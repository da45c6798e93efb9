// Anyone can sign. Only what the server's own key signed may be held against it.
import { refusal } from "../formats/reasons.ts";
import { parseRecord } from "../formats/record-file.ts";
import type { GameRecord, Signature } from "../game/record.ts";
import { keyFingerprint } from "../proof/fingerprint.ts";
import type { SignedPromise } from "../proof/promise.ts";
import { explain } from "../proof/reasons.ts";
import { hasGoodSignature } from "../proof/signature.ts";
import { type Finding, findingOf, WHOLE_GAME } from "../proof/verify.ts";
import type { Witness } from "../proof/witness.ts";
import type { Receipt } from "./receipt.ts";

export interface Evidence {
  /** With no promise under another key. */
  readonly seen: readonly Witness[];
  /** The receipt's record, if this key signed it. */
  readonly copy?: GameRecord;
  /** Why anything was left out. */
  readonly findings: readonly Finding[];
}

/** `key` is undefined for a record with no signature. */
export function evidenceIn({ game, hands, record }: Receipt, key: string | undefined): Evidence {
  const findings: Finding[] = [];
  let otherKey: string | undefined;
  const counts = (signature: Signature): boolean => {
    if (signature.key !== key) otherKey = signature.key;
    return signature.key === key;
  };
  const kept = (promise?: SignedPromise): SignedPromise | undefined =>
    promise && counts(promise.signature) ? promise : undefined;
  const seen = hands.map((witness) => ({
    ...witness,
    promise: kept(witness.promise),
    otherPromise: kept(witness.otherPromise),
  }));
  const signed = hasGoodSignature("record", Object(record));
  if (record !== undefined && !signed)
    findings.push(findingOf(WHOLE_GAME, "receipt", explain("copy-not-signed")));
  const copy = signed && counts(Object(record).signature) ? parseRecord(record) : undefined;
  if (copy && copy.id !== game)
    throw refusal("bad-input", "receipt-of-other-game", { receipt: copy.id, record: game });
  if (otherKey) {
    const expected = keyFingerprint(otherKey);
    const why = key
      ? explain("receipt-under-other-key", { expected, found: keyFingerprint(key) })
      : explain("not-signed", { expected });
    findings.push(findingOf(WHOLE_GAME, "key", why));
  }
  return { seen, copy, findings };
}
