import type { JSX } from "preact";
import { checks } from "../../i18n/checks.ts";
import { InTheLog, SaveReceipt, SignedBy } from "./parts.tsx";
import type { StoredGame } from "./use-stored-game.ts";
import { Verdict } from "./Verdict.tsx";

/** All that the check of a game of this server has to say. */
export function StoredProof({ proof, holder, receipt }: StoredGame): JSX.Element {
  if (!proof) return <p class="findings plain">{checks.proof.checking}</p>;
  return (
    <>
      <Verdict proof={proof} holder={holder} />
      <SignedBy proof={proof} />
      <InTheLog proof={proof} />
      <SaveReceipt receipt={receipt} />
    </>
  );
}
