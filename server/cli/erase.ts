import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { openStoredData } from "./open-data.ts";
import { dataOption } from "./options.ts";

export function addEraseCommand(program: Command): void {
  program
    .command("erase")
    .description("remove a person's name, keys and chat for good, whether or not the server is running")
    .argument("<person>", "their id, from `xipai people`, or the address of their profile")
    .addOption(dataOption())
    .addHelpText("after", "\nTheir games stay, and still verify. Earlier backups keep the name.")
    .action(erase);
}

async function erase(person: string, { data }: { data: string }): Promise<void> {
  const { beginErasure, eraseStoredNames } = await import("../people/erasure.ts");
  const [id = ""] = /\b[0-9a-f]{32}\b/.exec(person.toLowerCase()) ?? [];
  const db = await openStoredData(data);
  try {
    if (!(await beginErasure(db, id)))
      throw new XipaiError("bad-input", 'Nobody has that id. "xipai people NAME" finds it.');
    await eraseStoredNames(db, id);
    console.log(`Erased ${id}. Any open room forgets them within seconds, or when the server next starts.`);
  } catch (error) {
    if (error instanceof XipaiError) throw error;
    throw new XipaiError("bad-input", `The erasure stopped: ${Object(error).message}. Run it again.`);
  } finally {
    await db.destroy();
  }
}
