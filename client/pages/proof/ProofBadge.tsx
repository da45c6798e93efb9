import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { countWhere } from "../../../shared/base/lists.ts";
import { lowestGrade } from "../../../shared/checker/grade.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import type { GameProof } from "../../net/game-checker.ts";
import type { KnownServer } from "../../storage/known-server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { ServerChanges } from "../../ui/ServerKey.tsx";
import { useKnownServer } from "../../ui/use-known-server.ts";
import { TONES, type Tone } from "./Verdict.tsx";

const { badges } = checks.proof;

function badgeOf(
  { hands, findings, signedBy }: GameProof,
  known: KnownServer,
  inPlay?: boolean,
): [Tone, string] {
  const grade = lowestGrade(hands, findings);
  const proved = countWhere(hands, ({ grades }) => grades[0] === "proved");
  if (grade === "failed") return ["failed", badges.failed];
  if (known.keyChange) return ["failed", badges.keyChanged];
  if (known.logChange) return ["failed", badges.logChanged];
  if (signedBy && signedBy !== known.key) return ["warned", badges.otherKey];
  if (findings.some(({ check }) => check === "overdue")) return ["warned", badges.overdue];
  if (!grade) return ["plain", badges.promised];
  if (TONES[grade] === "warned")
    return ["warned", proved > 0 ? badges.someProved(proved, hands.length) : badges[grade]];
  if (findings.some(({ check }) => check === "log-late")) return ["warned", badges.late];
  if (proved === 0) return ["plain", badges[grade]];
  if (proved < hands.length) return ["passed", `✓ ${badges.someProved(proved, hands.length)}`];
  return ["passed", `✓ ${inPlay ? badges.provedSoFar(proved) : badges.proved}`];
}

/** Stays for the whole game, with the least that can be said of it, so that a failed check cannot be missed. */
export function ProofBadge({
  proof,
  inPlay,
  children,
}: {
  proof: GameProof;
  /** The hand on the table is not among those that were checked. */
  inPlay?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const [tone, text] = badgeOf(proof, useKnownServer(), inPlay);
  return (
    <>
      <button type="button" class={`chip proof ${tone}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text}
      </button>
      {open && (
        <Dialog wide title={t.proof.title} onClose={() => setOpen(false)}>
          {/* It takes the first focus, so that the dialog opens at its verdict. */}
          <div class="stack proof-details" tabIndex={-1}>
            <ServerChanges />
            {children}
          </div>
          <div class="row end footer">
            <a class="button" href="/proof" target="_blank" rel="noreferrer">
              {t.proof.howItWorks}
            </a>
            <button type="button" class="primary" onClick={() => setOpen(false)}>
              {t.close}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
