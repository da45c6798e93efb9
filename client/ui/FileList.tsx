import type { ComponentChildren, JSX } from "preact";
import type { FileSummary } from "../../shared/formats/file-set.ts";
import { checks } from "../i18n/checks.ts";
import { Problem } from "./Page.tsx";

const LISTED_PROBLEMS = 5;
const LISTED_FILES = 5;

interface FileListProps<Summary> {
  readonly summaries: readonly Summary[];
  /** More about one file. Such a file is never folded away. */
  readonly more?: (summary: Summary) => ComponentChildren;
}

/** What each file held, and what in it could not be used. Files with a problem come first, and many without are folded. */
export function FileList<Summary extends FileSummary>({
  summaries,
  more,
}: FileListProps<Summary>): JSX.Element {
  const rows = summaries.map((summary, key) => ({ summary, key, extra: more?.(summary) }));
  const notable = rows.filter(({ summary, extra }) => summary.problemCount > 0 || extra);
  const plain = rows.filter((row) => !notable.includes(row));
  const isFolded = plain.length > LISTED_FILES;
  const list = (shown: typeof rows): JSX.Element => (
    <ul class="files">
      {shown.map(({ summary, key, extra }) => (
        <FileRow key={key} summary={summary}>
          {extra}
        </FileRow>
      ))}
    </ul>
  );
  return (
    <>
      {list(isFolded ? notable : [...notable, ...plain])}
      {isFolded && (
        <details class="more-files">
          <summary>{checks.files.folded(plain.map(({ summary }) => summary))}</summary>
          {list(plain)}
        </details>
      )}
    </>
  );
}

function FileRow({ summary, children }: { summary: FileSummary; children: ComponentChildren }): JSX.Element {
  const { name, holdings, problems, problemCount } = summary;
  return (
    <li>
      <p>
        <b>{name}</b> <span class="hint">{checks.files.holdings(holdings)}</span>
      </p>
      {problems.slice(0, LISTED_PROBLEMS).map((problem, index) =>
        problem.isWarning ? (
          <p key={index} class="caution">
            {checks.describe(problem)}
          </p>
        ) : (
          <Problem key={index} text={checks.describe(problem)} />
        ),
      )}
      {problemCount > LISTED_PROBLEMS && (
        <p class="hint">{checks.files.more(problemCount - LISTED_PROBLEMS)}</p>
      )}
      {children}
    </li>
  );
}
