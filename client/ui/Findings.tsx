import type { JSX } from "preact";
import { type Finding, isFailure } from "../../shared/proof/verify.ts";
import { checks } from "../i18n/checks.ts";
import { t } from "../i18n/index.ts";

/** A tick, or exactly what failed. With no findings yet, the check is still running. */
export function Findings({
  findings,
  witnessed,
}: {
  findings?: readonly Finding[];
  witnessed?: boolean;
}): JSX.Element {
  const failed = findings?.some(isFailure);
  const tone = findings ? (failed && "failed") || (findings.length > 0 ? "warned" : "passed") : "pending";
  // A warning may be that the wall does not use this browser's value.
  const contributed = witnessed && tone === "passed";
  return (
    <div class={`findings ${tone}`} role="status">
      {!findings && <p>{t.proof.checking}</p>}
      {findings && !failed && <p>✓ {contributed ? t.proof.witnessed : t.proof.verified}</p>}
      {findings?.map(({ hand, check, detail, reason, values }) => (
        <p key={`${hand} ${check} ${detail}`}>
          <strong>{`${t.proof.inHand(hand)} · ${t.proof.checks[check]}`}</strong>
          <span>{checks.detail({ message: detail, reason, values })}</span>
        </p>
      ))}
    </div>
  );
}
