import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { keyFingerprint } from "../../../shared/proof/fingerprint.ts";
import { hasGoodSignature } from "../../../shared/proof/signature.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import type { GameProof } from "../../net/game-checker.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { useKnownServer } from "../../ui/use-known-server.ts";
import { ProofBadge } from "../proof/ProofBadge.tsx";
import { SaveReceipt } from "../proof/parts.tsx";
import { Verdict } from "../proof/Verdict.tsx";
import type { RoomContext } from "./room-context.ts";

const { steps: words } = checks.proof;
const NOTHING_YET: GameProof = { hands: [], findings: [] };

export function TableProof({ room, game }: { room: RoomContext; game: GameView }): JSX.Element {
  const { proof = NOTHING_YET, me, connection } = room;
  const inPlay = proof.hands.length < game.handNumber;
  const { key } = useKnownServer();
  return (
    <ProofBadge proof={proof} inPlay={inPlay}>
      <Verdict proof={proof} inPlay={inPlay} holder={me === undefined ? undefined : "you"} />
      <h3>{t.proof.inHand(game.handNumber)}</h3>
      <Steps room={room} game={game} proof={proof} />
      {key && (
        <p class="hint">
          {t.proof.serverKey} <code>{keyFingerprint(key)}</code>
        </p>
      )}
      <SaveReceipt receipt={() => connection.receipt()} />
    </ProofBadge>
  );
}

/** How far the hand on the table has come. A step is ticked only once this browser has seen it done. */
function Steps({ room, game, proof }: { room: RoomContext; game: GameView; proof: GameProof }): JSX.Element {
  const { handNumber, commitment } = game;
  const witness = room.connection.receipt()?.hands.find(({ terms }) => terms.hand === handNumber);
  const { promise, value, revealed, round } = witness ?? {};
  const signed = useMemo(() => promise && hasGoodSignature("promise", promise), [promise]);
  const gave = Boolean(revealed || (round && promise));
  const graded = proof.hands.find(({ hand }) => hand === handNumber);
  const failed = graded?.grades[0] === "failed";
  const logged = proof.logged?.includes(handNumber);
  const sealed = room.table.event && room.table.settings.duplicate;
  const unused = Boolean(value ?? round) && (graded && !failed ? !graded.ownValue : game.hand && !gave);
  const toGive = game.hand || room.me === undefined ? words.noValue : words.giving;
  const signedText = gave ? words.signedFirst : words.signed;
  return (
    <ol class="proof-steps">
      <Step done={signed} text={signed ? signedText : words.committed}>
        <CopyField label={t.proof.commitment} value={commitment} wraps />
      </Step>
      {unused ? <Step warned text={words.unused} /> : <Step done={gave} text={gave ? words.gave : toGive} />}
      {graded ? (
        <Step done={!failed} text={failed ? words.failed : words.rebuilt} />
      ) : (
        <Step text={sealed ? words.rebuildsSealed : words.rebuilds} />
      )}
      <Step done={logged} text={logged ? words.logged : words.looksInLog} />
    </ol>
  );
}

function Step({
  done,
  warned,
  text,
  children,
}: {
  done?: boolean;
  warned?: boolean;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <li class={done ? "done" : warned ? "warned" : ""}>
      <p>{text}</p>
      {children}
    </li>
  );
}
