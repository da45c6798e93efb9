import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isFailure } from "../../../shared/proof/verify.ts";
import { t } from "../../i18n/index.ts";
import type { Checks } from "../../net/wall-checker.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Findings } from "../../ui/Findings.tsx";

/** Stays on the table for the whole game, so that a failed check cannot be missed by moving on. */
export function ProofChip({ checks = {} }: { checks?: Checks }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const hands = Object.keys(checks).filter((hand) => hand !== "0");
  const findings = Object.values(checks).flatMap((found) => found ?? []);
  const pending = Object.values(checks).includes(undefined);
  if (hands.length + findings.length === 0) return null;
  const trouble = findings.some(isFailure) ? "failed" : findings.length > 0 && "warned";
  return (
    <>
      <button
        type="button"
        class={`chip proof ${trouble || ""}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {(trouble && t.proof[trouble]) ||
          (pending ? t.proof.unchecked : `✓ ${t.proof.checked(hands.length)}`)}
      </button>
      {open && (
        <Dialog title={t.proof.title} onClose={() => setOpen(false)}>
          <p>{t.proof.explanation}</p>
          <Findings findings={pending && !trouble ? undefined : findings} witnessed />
          <button type="button" onClick={() => setOpen(false)}>
            {t.close}
          </button>
        </Dialog>
      )}
    </>
  );
}
