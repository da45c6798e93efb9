import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CheckedRecord } from "../../../shared/checker/check-record.ts";
import type { Receipt } from "../../../shared/checker/receipt.ts";
import { holderNames, weightOf } from "../../../shared/checker/weight.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { DropBox } from "../../ui/DropBox.tsx";
import { FileList } from "../../ui/FileList.tsx";
import { dateTime } from "../../ui/format.ts";
import { describeError } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { AuditReport } from "../lab/AuditReport.tsx";
import { JobStatus, useJob } from "../lab/job.tsx";
import { ProofBadge } from "../proof/ProofBadge.tsx";
import { SignedBy } from "../proof/parts.tsx";
import { Verdict } from "../proof/Verdict.tsx";
import { fileItems, soundGame } from "./file-items.tsx";
import type { Given, Opened } from "./open-file.ts";
import { Replay } from "./Replay.tsx";
import { useViewer } from "./use-viewer.ts";

const { files: words } = checks;
const { files: proofWords } = checks.proof;

/** One record of ours or one log of the competition, with nothing to be said of it, needs no second press. */
function opensAtOnce({ summaries: [first, second], receipt, isCut }: Opened): boolean {
  if (!first || second || receipt || isCut || first.problemCount > 0) return false;
  return first.checked
    ? soundGame(first.checked) !== undefined
    : first.holdings.every(({ format }) => format === "botzone" || format === "organisers");
}

const holdsAnything = ({ summaries }: Opened): boolean =>
  summaries.some(({ holdings }) => holdings.some(({ hands, walls }) => hands + walls > 0));

export function FileReplay(): JSX.Element {
  const [job, audit] = [useJob("open"), useJob("audit")];
  const { start, hadFiles, show, hide } = useViewer();
  const [error, setError] = useState<string>();
  const opened = job.result;
  const hands = useMemo(() => (opened ? fileItems(opened) : []), [opened]);
  const open = (files: readonly File[], before: Given | undefined = opened): void => {
    hide();
    audit.cancel();
    setError(undefined);
    job.run({ files, before: before && { files: before.files, receipt: before.receipt } }, (result) => {
      if (opensAtOnce(result)) show(location.search);
      else if (
        result.matches.length === 0 &&
        holdsAnything(result) &&
        !result.summaries.some(({ checked }) => checked)
      )
        audit.run(result.files);
    });
  };
  const { summaries = [], receipt } = opened ?? {};
  const only = summaries.length === 1 ? summaries[0]?.checked : undefined;

  if (start !== undefined && hands.length > 0) {
    const hasUnchecked = opened?.matches.some(({ format }) => format === "xipai");
    const badge = only ? (
      <ProofBadge proof={only}>
        <FileVerdict checked={only} receipt={receipt} />
        <DropBox label={proofWords.dropReceipt} onFiles={open} />
      </ProofBadge>
    ) : (
      <button type="button" class="chip" onClick={hide}>
        {words.back}
        {hasUnchecked && ` · ${words.notCheckedBadge}`}
      </button>
    );
    return <Replay hands={hands} firstHand={1} badge={badge} start={start} />;
  }
  const askServer = ({ game }: Receipt): Promise<void> =>
    request(`/games/${game}`).then(
      (json) => open([new File([JSON.stringify(json)], `xipai-${game}.json`)]),
      (error: unknown) => setError(describeError(error)),
    );
  const hasRecord = summaries.some(({ checked }) => checked);
  return (
    <Page title={words.title} lead={words.lead}>
      {hadFiles && !opened && job.progress === undefined && <p class="caution">{words.chooseAgain}</p>}
      <DropBox label={words.drop} onFiles={open} compact={summaries.length > 0} />
      {summaries.length === 0 && job.progress === undefined && (
        <p class="hint">
          {words.taken} {proofWords.hint}
        </p>
      )}
      <JobStatus job={job} />
      <Problem text={error} />
      {opened && receipt && (
        <div class="banner spread">
          <span>{hasRecord ? proofWords.withReceipt(receipt.hands.length) : proofWords.nowTheRecord}</span>
          <span class="row">
            {!hasRecord && (
              <button type="button" onClick={() => askServer(receipt)}>
                {proofWords.useServers}
              </button>
            )}
            <button type="button" onClick={() => open(opened.files, { files: [] })}>
              {proofWords.putAway}
            </button>
          </span>
        </div>
      )}
      {opened && summaries.length > 0 && (
        <Card title={words.found}>
          {holdsAnything(opened) && (
            <div class="row">
              {hands.length > 0 && (
                <>
                  <button type="button" class="primary" onClick={() => show("view=review")}>
                    {words.review}
                  </button>
                  <button type="button" onClick={() => show("")}>
                    {words.replay(hands.length)}
                  </button>
                </>
              )}
              {!audit.result && audit.progress === undefined && (
                <button type="button" onClick={() => audit.run(opened.files)}>
                  {words.audit}
                </button>
              )}
            </div>
          )}
          {opened.isCut && <p class="caution">{words.firstOnly(hands.length)}</p>}
          <FileList
            summaries={summaries}
            more={({ checked, holdings }) =>
              checked ? (
                <details open={checked === only || !soundGame(checked)}>
                  <summary>{t.proof.title}</summary>
                  <div class="stack">
                    <FileVerdict
                      checked={checked}
                      receipt={checked === only || checked.game?.id === receipt?.game ? receipt : undefined}
                    />
                  </div>
                </details>
              ) : (
                holdings.some(({ format, hands }) => format === "xipai" && hands > 0) && (
                  <p class="caution">{words.notChecked}</p>
                )
              )
            }
          />
        </Card>
      )}
      {(audit.result || audit.error || audit.progress !== undefined) && (
        <Card title={words.audited}>
          <JobStatus job={audit} />
          {audit.result && <AuditReport report={audit.result} />}
        </Card>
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
      {holders.length > 0 && <p>{proofWords.holder(holders)}</p>}
      <Verdict proof={checked} holder={receipt?.hands.length ? "receipt" : undefined} />
      {weight && <p>{proofWords.weights[weight]}</p>}
      <SignedBy proof={checked} />
      {checked.awaited.length > 0 && <p class="hint">{proofWords.awaited(checked.awaited)}</p>}
    </>
  );
}
