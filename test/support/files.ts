import { FileAudit } from "../../shared/formats/file-audit.ts";
import { FileSet } from "../../shared/formats/file-set.ts";
import { readLines } from "../../shared/formats/lines.ts";

const bytesOf = (content) =>
  Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));

/** Each content is bytes, text, or a value to write as JSON. The files are named 1, 2, 3… */
export const filesOf = (...contents) =>
  new FileSet(
    contents.map((content, index) => ({ name: `${index + 1}`, lines: () => readLines([bytesOf(content)]) })),
  );

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export const playOf = (...contents) => collect(filesOf(...contents).play());

/** The walls that the audit judged, its verdict if it has one, and what it said of the files. */
export async function auditOf(...contents) {
  const [files, audit] = [filesOf(...contents), new FileAudit()];
  const listed = (await collect(files.walls())).flatMap((found) => audit.add(found));
  return {
    listed,
    walls: listed.map(({ tiles }) => tiles),
    ...(audit.hasSubject && audit.verdict()),
    summaries: files.summaries,
    problems: files.summaries.flatMap(({ problems }) => problems),
  };
}
