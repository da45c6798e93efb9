// The whole check of a record: its signature, itself, and a receipt. The command line and the pages both run this.
import { XipaiError } from "../base/errors.ts";
import { refusal } from "../formats/reasons.ts";
import { parseRecord, recordJson } from "../formats/record-file.ts";
import { type GameRecord, type HandRecord, RECORD_FORMAT, signatureSchema } from "../game/record.ts";
import { checkWitness, usesOwnValue } from "../proof/check-witness.ts";
import { accountOf, compareCopies } from "../proof/earlier-copy.ts";
import { keyFingerprint } from "../proof/fingerprint.ts";
import { explain } from "../proof/reasons.ts";
import { type SignedRecord, verifySignature } from "../proof/signed-record.ts";
import {
  type Finding,
  findingOf,
  verifyGame,
  verifyHand,
  verifyInOrder,
  WHOLE_GAME,
} from "../proof/verify.ts";
import type { Witness } from "../proof/witness.ts";
import { type Evidence, evidenceIn } from "./evidence.ts";
import { type GradedHand, gradeHand } from "./grade.ts";
import type { Receipt } from "./receipt.ts";

export interface Expectations {
  /** Of the key that must have signed it, as `keyFingerprint` writes it. */
  readonly fingerprint?: string;
  readonly receipt?: Receipt;
  /** For a caller that checks one game again and again as it grows: what was found in each hand so far. */
  readonly memo?: Map<string, Finding[]>;
}

export interface CheckedRecord {
  /** Absent if a signed record was changed into something that is none. */
  readonly game?: GameRecord;
  /** The public key, if the signature is good. Anyone can sign with a key of their own. */
  readonly signedBy?: string;
  readonly findings: readonly Finding[];
  readonly hands: readonly GradedHand[];
  /** Hands of the receipt that had not been revealed when this copy was served. */
  readonly awaited: readonly number[];
}

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const NO_EVIDENCE: Evidence = { seen: [], findings: [] };

/** As `checkRecord`. JSON's readers disagree on a field that is given twice, and only the text shows one. */
export function checkRecordText(text: string, expected: Expectations = {}): CheckedRecord {
  const json = recordJson(text);
  const checked = checkRecord(json, expected);
  if (
    !checked.signedBy ||
    text.match(JSON_STRING)?.length === JSON.stringify(json).match(JSON_STRING)?.length
  )
    return checked;
  return changedAfterSigning(json, [findingOf(WHOLE_GAME, "signature", explain("field-given-twice"))]);
}

/** Takes a record's JSON as it was read. Throws a XipaiError if it is no record, or the receipt is another game's. */
export function checkRecord(json: unknown, { fingerprint, receipt, memo }: Expectations = {}): CheckedRecord {
  const { format, digests, signature }: Partial<SignedRecord> = Object(json);
  const signed = signature !== undefined && (format === RECORD_FORMAT || digests !== undefined);
  const changes = signed ? verifySignature(Object(json)) : [];
  if (changes.length > 0) return changedAfterSigning(json, changes, receipt);

  const game = parseRecord(json);
  if (receipt && receipt.game !== game.id)
    throw refusal("bad-input", "receipt-of-other-game", { receipt: receipt.game, record: game.id });
  const { seen, copy, findings: doubts } = receipt ? evidenceIn(receipt, signature?.key) : NO_EVIDENCE;
  const witnessOf = ({ number }: HandRecord): Witness | undefined =>
    seen.find(({ terms }) => terms.hand === number);
  const lacking = seen.filter(({ terms }) => terms.hand > game.hands.length);
  const playing = game.status === "playing";
  const findings = [
    ...checkKey(game, signature?.key, fingerprint),
    ...doubts,
    ...verifyInOrder(game, (hand) => [
      ...checkHand(game, hand, witnessOf(hand), memo),
      ...(signed ? checkAccount(game, hand, witnessOf(hand)) : []),
    ]),
    ...(playing ? [] : lacking.flatMap((witness) => checkWitness(game, witness))),
    ...(copy ? compareCopies(copy, game) : []),
  ];
  const hands = game.hands.map((hand) => {
    const witness = witnessOf(hand);
    const own = findings.filter((finding) => [WHOLE_GAME, hand.number].includes(finding.hand));
    return gradeHand(hand, own, { signed, ownValue: witness !== undefined && usesOwnValue(hand, witness) });
  });
  const awaited = playing ? lacking.map(({ terms }) => terms.hand) : [];
  return { game, signedBy: signature?.key, findings, hands, awaited };
}

/** What else is wrong with it, or a receipt's copy, may show the change itself. */
function changedAfterSigning(json: unknown, changes: readonly Finding[], receipt?: Receipt): CheckedRecord {
  try {
    const game = parseRecord(json);
    const { copy } = receipt?.game === game.id ? evidenceIn(receipt, claimedKey(json)) : NO_EVIDENCE;
    // Whoever held the file could have changed it, so nothing in it is held against the server.
    const findings = [...changes, ...verifyGame(game), ...(copy ? compareCopies(copy, game) : [])].map(
      (finding): Finding =>
        finding.check === "account" || finding.check === "promise"
          ? { ...finding, check: "signature" }
          : finding,
    );
    const hands = game.hands.map((hand) => gradeHand(hand, changes, { signed: false, ownValue: false }));
    return { game, findings, hands, awaited: [] };
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    return { findings: changes, hands: [], awaited: [] };
  }
}

const claimedKey = (json: unknown): string | undefined =>
  signatureSchema.safeParse(Object(json).signature).data?.key;

function checkHand(
  game: GameRecord,
  hand: HandRecord,
  witness?: Witness,
  memo?: Expectations["memo"],
): Finding[] {
  // A browser adds these to a witness after its hand is checked.
  const seen = { ...witness, account: null, unloggedSince: null, loggedAfter: null };
  const inputs = JSON.stringify([game.id, game.rules, game.rulesVersion, hand, seen]);
  const findings = memo?.get(inputs) ?? (witness ? checkWitness(game, witness) : verifyHand(game, hand));
  memo?.set(inputs, findings);
  return findings;
}

function checkAccount(game: GameRecord, hand: HandRecord, witness?: Witness): Finding[] {
  if (!witness?.account || witness.account === accountOf(game, hand)) return [];
  return [findingOf(hand.number, "account", explain("other-than-first-served"))];
}

/** One key must have signed the record and its promises. A record whose signature is taken off is merely unsigned. */
function checkKey({ hands }: GameRecord, key?: string, asked?: string): Finding[] {
  const found = key && keyFingerprint(key);
  const promised = key ? hands.flatMap(({ promise }) => (promise ? keyFingerprint(promise.key) : [])) : [];
  const expected = [asked ?? found, ...promised].find((other) => other !== found);
  if (!expected) return [];
  const why = found ? explain("other-key", { expected, found }) : explain("not-signed", { expected });
  return [findingOf(WHOLE_GAME, "key", why)];
}
