// What stands under a verdict: whose signature it rests on, the public log, and the receipt.
import type { JSX } from "preact";
import type { Receipt } from "../../../shared/checker/receipt.ts";
import { keyFingerprint } from "../../../shared/proof/fingerprint.ts";
import { checks } from "../../i18n/checks.ts";
import type { GameProof } from "../../net/game-checker.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useKnownServer } from "../../ui/use-known-server.ts";

const { proof: words } = checks;

export function SignedBy({ proof: { signedBy } }: { proof: GameProof }): JSX.Element | null {
  const { key } = useKnownServer();
  if (!signedBy) return null;
  const fingerprint = keyFingerprint(signedBy);
  if (signedBy === key) return <p class="hint">{words.signedHere(fingerprint)}</p>;
  return <p class="findings warned">{words.signedElsewhere(fingerprint)}</p>;
}

export function InTheLog({ proof: { hands, logged, findings } }: { proof: GameProof }): JSX.Element | null {
  if (!logged || hands.length === 0 || findings.some(({ check }) => check.startsWith("log"))) return null;
  if (hands.some(({ hand, grades }) => !logged.includes(hand) && grades[0] === "failed")) return null;
  const waiting = hands.map(({ hand }) => hand).filter((hand) => !logged.includes(hand));
  return <p class="hint">{waiting.length > 0 ? words.notLoggedYet(waiting) : words.logged(hands.length)}</p>;
}

export function SaveReceipt({ receipt }: { receipt: () => Receipt | undefined }): JSX.Element | null {
  const saveIt = (): void => {
    const made = receipt();
    const file = new Blob([JSON.stringify(made)], { type: "application/json" });
    download(`xipai-receipt-${made?.game}.json`, file);
  };
  if (!receipt()?.hands.length) return null;
  return (
    <div class="receipt">
      <button type="button" class="small" onClick={saveIt}>
        <Icon name="download" />
        {words.saveReceipt}
      </button>
      <p class="hint">{words.receiptHint}</p>
    </div>
  );
}
