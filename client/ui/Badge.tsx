import type { JSX } from "preact";
import type { Verdict } from "../../shared/audit/wall-verdict.ts";
import { t } from "../i18n/index.ts";

export function VerdictBadge({ verdict }: { verdict: Verdict }): JSX.Element {
  return <span class={`badge ${verdict}`}>{t.mixing.verdicts[verdict]}</span>;
}
