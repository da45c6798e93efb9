import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { describePerson } from "../people/register.ts";
import { findPerson } from "./find-person.ts";
import { openStoredData } from "./open-data.ts";
import { dataOption } from "./options.ts";

export function addEraseCommand(program: Command): void {
  program
    .command("erase")
    .description("remove a person's name, keys and chat for good, whether or not the server is running")
    .argument("<person>", "their id, or its first six digits, or the address of their profile")
    .addOption(dataOption())
    .addHelpText(
      "after",
      "\nAt a terminal it asks first. Their games stay, and still verify. Earlier backups keep the name.",
    )
    .action(erase);
}

async function confirms(question: string): Promise<boolean> {
  const terminal = createInterface(process.stdin, process.stdout);
  return /^y/i.test(await terminal.question(question).finally(() => terminal.close()));
}

async function erase(person: string, { data }: { data: string }): Promise<void> {
  const { eraseStoredNames } = await import("../people/erasure.ts");
  const { COMMAND, perform } = await import("../operator/acts.ts");
  const acts = await import("../operator/people-acts.ts");
  const db = await openStoredData(data);
  try {
    const found = await findPerson(db, person);
    const { id } = found;
    console.log(await describePerson(db, found));
    if (process.stdin.isTTY && !(await confirms("Erase this person for good? [y/N] ")))
      return console.log("Nobody was erased.");
    await perform(db, COMMAND, acts.erase(id, { evenOperator: true }));
    await eraseStoredNames(db, id);
    console.log(`Erased ${id}. Any open room forgets them within seconds, or when the server next starts.`);
  } catch (error) {
    if (error instanceof XipaiError) throw error;
    throw new XipaiError("bad-input", `The erasure stopped: ${Object(error).message}. Run it again.`);
  } finally {
    await db.destroy();
  }
}
