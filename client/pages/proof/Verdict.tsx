import type { JSX } from "preact";
import { type Grade, handsByGrade, lowestGrade } from "../../../shared/checker/grade.ts";
import type { Holder } from "../../../shared/checker/sentences.ts";
import { type Finding, isFailure, WHOLE_GAME } from "../../../shared/proof/verify.ts";
import { checks } from "../../i18n/checks.ts";
import type { GameProof } from "../../net/game-checker.ts";
import { useKnownServer } from "../../ui/use-known-server.ts";

const { proof: words } = checks;

export type Tone = "passed" | "plain" | "warned" | "failed";

export const TONES: Record<Grade, Tone> = {
  failed: "failed",
  unsigned: "warned",
  "promise-unsigned": "plain",
  "server-alone": "warned",
  "left-out": "warned",
  "others-values": "plain",
  proved: "passed",
};

/** What concerns one hand, or the game as a whole. */
export function proofOfHand(proof: GameProof, number: number): GameProof {
  return {
    ...proof,
    hands: proof.hands.filter(({ hand }) => hand === number),
    findings: proof.findings.filter(({ hand }) => hand === number || hand === WHOLE_GAME),
  };
}

interface VerdictProps {
  readonly proof: GameProof;
  readonly holder?: Holder;
  /** Beside a hand that is not yet checked, a verdict always names its own. */
  readonly inPlay?: boolean;
}

/** What a check has shown, and no more: each thing once, with the hands of which it holds. */
export function Verdict({ proof, holder, inPlay }: VerdictProps): JSX.Element {
  const { checkpoint } = useKnownServer();
  const { hands, findings, signedBy } = proof;
  const named = (numbers: readonly number[]): string =>
    inPlay || numbers.length < hands.length ? `${words.hands(numbers)} · ` : "";
  const failed = lowestGrade(hands, findings) === "failed";
  const of = (wanted: (finding: Finding) => boolean): JSX.Element[] => findingLines(findings.filter(wanted));
  const late = of(({ check }) => check === "overdue" || check === "log-late");
  return (
    <div class="verdicts" role="status">
      {failed && <div class="findings failed">{of(isFailure)}</div>}
      {handsByGrade(hands).map(
        ([grade, numbers]) =>
          grade !== "failed" && (
            <div key={grade} class={`findings ${TONES[grade]}`}>
              <p>
                {grade === "proved" && "✓ "}
                <strong>{named(numbers)}</strong>
                {words.grades[grade](holder)}
              </p>
              {grade === "left-out" && of(({ check }) => check === "left-out")}
              {grade === "left-out" && checkpoint && checkpoint.signature.key === signedBy && (
                <p>{words.leftOutRate(checkpoint)}</p>
              )}
            </div>
          ),
      )}
      {late.length > 0 && <div class="findings warned">{late}</div>}
    </div>
  );
}

function findingLines(findings: readonly Finding[]): JSX.Element[] {
  const alike = new Map<string, { finding: Finding; hands: number[] }>();
  for (const finding of findings) {
    const key = `${finding.check} ${finding.detail} ${finding.hand === WHOLE_GAME}`;
    alike.set(key, { finding, hands: [...(alike.get(key)?.hands ?? []), finding.hand] });
  }
  return [...alike].map(([key, { finding, hands }]) => (
    <p key={key}>
      <strong>{`${finding.hand === WHOLE_GAME ? "" : `${words.hands(hands)} · `}${words.checks[finding.check]}`}</strong>
      <span>{checks.detail({ ...finding, message: finding.detail })}</span>
    </p>
  ));
}
