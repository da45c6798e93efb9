// A record as the server vouches for it.
import type { GameRecord } from "../game/record.ts";
import { explain } from "./reasons.ts";
import { hasGoodSignature, jsonDigest, type Signed, type Signer } from "./signature.ts";
import { type Finding, findingOf, WHOLE_GAME } from "./verify.ts";

const DIGEST_DIGITS = 8;
const NAMED_CHANGES = 10;
const PART = /^(?:hands\/([1-9]\d?)\/)?([A-Za-z]{1,20})$/;

/** A digest of each part proves nothing more than the signature does, but says where a broken one was broken. */
export type SignedRecord = Signed<GameRecord & { readonly digests: Readonly<Record<string, string>> }>;

export function signRecord(game: GameRecord, signer: Signer): SignedRecord {
  // A promise under a key that the operator has since replaced binds nobody.
  const hands = game.hands.map(({ promise, ...hand }) =>
    promise?.key === signer.publicKey ? { ...hand, promise } : hand,
  );
  const record = { ...game, hands };
  return signer.sign("record", { ...record, digests: digestsOf(record) });
}

function digestsOf(record: object): Record<string, string> {
  const { signature: _signature, digests: _digests, hands, ...header } = Object(record);
  const parts = [
    ...Object.entries(header),
    ...(Array.isArray(hands) ? hands : []).flatMap((hand, index) =>
      Object.entries(Object(hand)).map(([field, value]) => [`hands/${index + 1}/${field}`, value] as const),
    ),
  ];
  return Object.fromEntries(parts.map(([part, value]) => [part, shortDigest(value)]));
}

function shortDigest(value: unknown): string {
  try {
    return jsonDigest(value).slice(0, DIGEST_DIGITS);
  } catch {
    // It has no canonical form, so it differs from whatever was signed.
    return "";
  }
}

/** Takes the JSON as it was read: a schema would drop a field that was added, and fill in one that was removed. */
export function verifySignature(json: object): Finding[] {
  if (hasGoodSignature("record", json)) return [];
  const changes = changedParts(json).slice(0, NAMED_CHANGES);
  return changes.length > 0 ? changes : [findingOf(WHOLE_GAME, "signature", explain("signature-broken"))];
}

function changedParts(json: object): Finding[] {
  const [signed, found] = [new Map(Object.entries(Object(Object(json).digests))), digestsOf(json)];
  if (signed.size === 0) return [];
  const findings = new Map<string, Finding>();
  for (const part of new Set([...signed.keys(), ...Object.keys(found)])) {
    const [, number, field] = PART.exec(part) ?? [];
    if (!field || signed.get(part) === found[part]) continue;
    const handPart = `hands/${number}/number`;
    const wholeHand = number !== undefined && signed.has(handPart) !== handPart in found;
    const why = wholeHand
      ? explain(signed.has(handPart) ? "signed-hand-removed" : "unsigned-hand-added")
      : explain("signed-part-changed", { field });
    findings.set(wholeHand ? handPart : part, findingOf(Number(number ?? WHOLE_GAME), "signature", why));
  }
  return [...findings.values()];
}
