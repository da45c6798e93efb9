import type { Command } from "commander";
import { describePerson, listPeople, wasCalled } from "../people/register.ts";
import { openStoredData } from "./open-data.ts";
import { dataOption } from "./options.ts";

export function addPeopleCommand(program: Command): void {
  program
    .command("people")
    .description("list the server's people, hidden ones too, with the ids that `erase` takes")
    .argument("[name]", "only those whose name, or a former one, holds this")
    .addOption(dataOption())
    .action(list);
}

async function list(wanted: string | undefined, { data }: { data: string }): Promise<void> {
  const db = await openStoredData(data);
  try {
    const found = (await listPeople(db)).filter((person) => wasCalled(person, wanted ?? ""));
    for (const person of found) console.log(await describePerson(db, person));
    if (found.length === 0) console.error("Nobody was found.");
  } finally {
    await db.destroy();
  }
}
