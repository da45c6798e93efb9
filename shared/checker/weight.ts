// What a referee may conclude from two files, beyond the findings themselves.
import { at } from "../base/lists.ts";
import { playerAt } from "../game/match.ts";
import { type Finding, isFailure } from "../proof/verify.ts";
import type { CheckedRecord } from "./check-record.ts";
import type { Receipt } from "./receipt.ts";

export type Weight = "changed-file" | "bad-receipt" | "other-keys" | "holders-word";

export function weightOf(findings: readonly Finding[], receipt?: Receipt): Weight | undefined {
  const failures = findings.filter(isFailure);
  if (failures.some(({ check }) => check === "signature")) return "changed-file";
  if (failures.length > 0 && failures.every(({ check }) => check === "receipt")) return "bad-receipt";
  if (failures.some(({ reason }) => reason === "receipt-under-other-key")) return "other-keys";
  return receipt?.hands.length ? "holders-word" : undefined;
}

/** The names that the record gives to the seats that a receipt speaks for. Unsigned, they could be anyone's. */
export function holderNames({ game, signedBy }: CheckedRecord, receipt?: Receipt): string[] {
  if (!game || !signedBy) return [];
  const names = (receipt?.hands ?? []).flatMap(({ terms, seat }) => {
    const hand = game.hands.find(({ number }) => number === terms.hand);
    return hand ? at(hand.players, playerAt(seat, hand.number)).name : [];
  });
  return [...new Set(names)];
}
