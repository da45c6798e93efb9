import type { Command } from "commander";
import { nameKey } from "../../shared/base/plain-text.ts";
import { openStoredData } from "./open-data.ts";
import { dataOption } from "./options.ts";

export function addPeopleCommand(program: Command): void {
  program
    .command("people")
    .description("list the server's people, hidden ones too, with the ids that `erase` takes")
    .argument("[name]", "only those whose name holds this")
    .addOption(dataOption())
    .action(list);
}

async function list(wanted: string | undefined, { data }: { data: string }): Promise<void> {
  const db = await openStoredData(data);
  try {
    const people = db.selectFrom("people").select(["id", "name", "created_at"]).where("erased", "=", 0);
    const found = (await people.orderBy("created_at").execute()).filter(({ name }) =>
      nameKey(name).includes(nameKey(wanted ?? "")),
    );
    for (const { id, name, created_at } of found)
      console.log(`${id}  since ${created_at.slice(0, 10)}  ${name}`);
    if (found.length === 0) console.error("Nobody was found.");
  } finally {
    await db.destroy();
  }
}
