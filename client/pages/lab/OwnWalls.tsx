import type { JSX } from "preact";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { DropBox } from "../../ui/DropBox.tsx";
import { FileList } from "../../ui/FileList.tsx";
import { Card } from "../../ui/Page.tsx";
import { AuditReport } from "./AuditReport.tsx";
import { JobStatus, useJob } from "./job.tsx";

export function OwnWalls(): JSX.Element {
  const job = useJob("audit");
  const report = job.result;
  return (
    <Card title={t.lab.files}>
      <p class="hint">{t.lab.formats}</p>
      <DropBox label={checks.files.drop} onFiles={(files) => job.run(files)} />
      <JobStatus job={job} />
      {report && <FileList summaries={report.summaries} />}
      {report && <AuditReport report={report} />}
    </Card>
  );
}
