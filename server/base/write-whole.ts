import { renameSync, rmSync, writeFileSync } from "node:fs";

/** If the disk is full, the file stays as it was. */
export function writeWhole(path: string, text: string): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, text);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
