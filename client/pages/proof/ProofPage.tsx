import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { XipaiError } from "../../../shared/base/errors.ts";
import { keyFingerprint } from "../../../shared/proof/fingerprint.ts";
import type { LogHead } from "../../../shared/proof/wall-log.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { checkLogHead } from "../../net/check-log.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { useKnownServer } from "../../ui/use-known-server.ts";

const { page: words } = checks.proof;

export function ProofPage(): JSX.Element {
  return (
    <Page title={t.proof.howItWorks} lead={words.lead}>
      <div class="columns">
        <Card title={words.everyHand}>
          <ol class="proof-steps">
            {words.steps.map(([title, text]) => (
              <li key={title}>
                <strong>{title}</strong>
                <p>{text}</p>
              </li>
            ))}
          </ol>
        </Card>
        <div class="stack">
          <ThisServer />
          <Card title={words.unproven}>
            <ul class="plain-list">
              {words.limits.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          </Card>
        </div>
      </div>
      <Card title={words.dispute}>
        <p>{words.showAReferee}</p>
        <p>
          <a class="button" href="/replay">
            {words.openFiles}
          </a>
        </p>
        <p>{words.byCommand}</p>
        <pre class="commands">{`xipai verify record.json --receipt receipt.json\nxipai audit ${location.origin}`}</pre>
      </Card>
    </Page>
  );
}

function ThisServer(): JSX.Element {
  const { key } = useKnownServer();
  const [{ head, problem }, setLog] = useState<{ head?: LogHead; problem?: string }>({});
  useEffect(() => {
    checkLogHead().then(
      (head) => setLog({ head }),
      (error) => setLog({ problem: error instanceof XipaiError ? checks.describe(error) : t.errors.network }),
    );
  }, []);
  return (
    <Card title={words.thisServer}>
      {key && <CopyField label={words.fingerprint} value={keyFingerprint(key)} wraps />}
      <p class="hint">{words.keyHint}</p>
      <Problem text={problem} />
      {head && (
        <p role="status">
          {words.logSize(head.checkpoint.size)} {head.catchingUp && words.catchingUp}{" "}
          {checks.proof.leftOutRate(head.checkpoint)}
        </p>
      )}
    </Card>
  );
}
