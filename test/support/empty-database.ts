import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase, sqlitePath } from "../../server/store/database.ts";

/** Spares a server the migrations, which are half of its start. A folder that is in use, or still to be made, is left alone. */
export async function putEmptyDatabase(dataFolder) {
  if (!existsSync(dataFolder) || readdirSync(dataFolder).length > 0) return;
  // Each test file has its own copy of this module.
  globalThis.emptyDatabase ??= migrated();
  writeFileSync(sqlitePath(dataFolder), await globalThis.emptyDatabase);
}

async function migrated() {
  const dataFolder = mkdtempSync(join(tmpdir(), "xipai-test-"));
  await (await openDatabase({ dataFolder })).destroy();
  const bytes = readFileSync(sqlitePath(dataFolder));
  rmSync(dataFolder, { recursive: true });
  return bytes;
}
