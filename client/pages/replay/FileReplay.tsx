import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { XipaiError } from "../../../shared/base/errors.ts";
import { type CheckedRecord, checkRecordText } from "../../../shared/checker/check-record.ts";
import type { Receipt } from "../../../shared/checker/receipt.ts";
import { holderNames, weightOf } from "../../../shared/checker/weight.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { DropBox } from "../../ui/DropBox.tsx";
import { dateTime } from "../../ui/format.ts";
import { describeError } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { ProofBadge } from "../proof/ProofBadge.tsx";
import { SignedBy } from "../proof/parts.tsx";
import { Verdict } from "../proof/Verdict.tsx";
import { type OpenedFile, openFile } from "./open-file.ts";
import { Replay } from "./Replay.tsx";
import { gameItems, type ReplayItem } from "./sources.tsx";

const LISTED_PROBLEMS = 10;
const { files: words } = checks.proof;

interface Contents {
  readonly hands: readonly ReplayItem[];
  readonly problems: readonly string[];
  readonly checked?: CheckedRecord;
}

function contentsOf({ record, receipt, hands = [], problems = [] }: OpenedFile): Contents {
  if (record === undefined) return { hands, problems };
  try {
    const checked = checkRecordText(record, { receipt });
    const { game, findings } = checked;
    if (!game || findings.some(isFailure)) return { hands: [], problems, checked };
    const empty = game.hands.length === 0 ? [t.game.noHands] : [];
    return { hands: gameItems(game, false), problems: [...problems, ...empty], checked };
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    return { hands: [], problems: [checks.describe(error)] };
  }
}

/** A receipt and a record are kept for each other, in whichever order they come. */
function merged(before: OpenedFile, file: OpenedFile): OpenedFile {
  if (file.hands) return file;
  if (file.problems) return { receipt: before.receipt, problems: file.problems };
  return { record: file.record ?? before.record, receipt: file.receipt ?? before.receipt };
}

export function FileReplay(): JSX.Element {
  const [opened, setOpened] = useState<OpenedFile>({});
  const [confirmed, setConfirmed] = useState<OpenedFile>();
  const { hands, problems, checked } = useMemo(() => contentsOf(opened), [opened]);
  const { receipt } = opened;
  const take = (file: Promise<OpenedFile>): void =>
    void file
      .catch((error: unknown) => ({ problems: [describeError(error)] }))
      .then((file) => setOpened((before) => merged(before, file)));
  const open = (file: File): void => take(openFile(file));

  if (hands.length > 0 && (confirmed === opened || (problems.length === 0 && !receipt))) {
    const badge = checked && (
      <ProofBadge proof={checked}>
        <FileVerdict checked={checked} receipt={receipt} />
        <DropBox label={words.dropReceipt} onFile={open} />
      </ProofBadge>
    );
    return <Replay hands={hands} firstHand={1} badge={badge} />;
  }
  const askServer = ({ game }: Receipt): void =>
    take(request(`/games/${game}`).then((json) => ({ record: JSON.stringify(json) })));
  return (
    <Page title={t.replay.open}>
      <p class="hint">
        {t.tournament.formats} {words.hint}
      </p>
      <DropBox label={t.lab.drop} onFile={open} />
      {problems.slice(0, LISTED_PROBLEMS).map((problem) => (
        <Problem key={problem} text={problem} />
      ))}
      {receipt && (
        <div class="banner spread">
          <span>{checked ? words.withReceipt(receipt.hands.length) : words.nowTheRecord}</span>
          <span class="row">
            {!checked && (
              <button type="button" onClick={() => askServer(receipt)}>
                {words.useServers}
              </button>
            )}
            <button type="button" onClick={() => setOpened({ record: opened.record })}>
              {words.putAway}
            </button>
          </span>
        </div>
      )}
      {checked && (
        <Card title={t.proof.title}>
          <FileVerdict checked={checked} receipt={receipt} />
        </Card>
      )}
      {hands.length > 0 && (
        <p>
          <button type="button" class="primary" onClick={() => setConfirmed(opened)}>
            {t.tournament.playable(hands.length)}
          </button>
        </p>
      )}
    </Page>
  );
}

function FileVerdict({ checked, receipt }: { checked: CheckedRecord; receipt?: Receipt }): JSX.Element {
  const { game, findings } = checked;
  const holders = holderNames(checked, receipt);
  const weight = weightOf(findings, receipt);
  return (
    <>
      {game && <p>{[...game.players.map(({ name }) => name), dateTime(game.startedAt)].join(" · ")}</p>}
      {holders.length > 0 && <p>{words.holder(holders)}</p>}
      <Verdict proof={checked} holder={receipt?.hands.length ? "receipt" : undefined} />
      {weight && <p>{words.weights[weight]}</p>}
      <SignedBy proof={checked} />
      {checked.awaited.length > 0 && <p class="hint">{words.awaited(checked.awaited)}</p>}
    </>
  );
}
