import { type Command, Option } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { addressesOf, isLocalUrl } from "../http/addresses.ts";
import { describePerson, listPeople } from "../people/register.ts";
import type { Database } from "../store/database.ts";
import { readAddress } from "../store/server-address.ts";
import { addAddressOptions, addressSchema, type ServerAddress } from "./address-options.ts";
import { findPerson } from "./find-person.ts";
import { openStoredData } from "./open-data.ts";
import { dataOption } from "./options.ts";

interface OperatorOptions {
  readonly data: string;
  readonly list?: true;
  readonly remove?: string;
}

export function addOperatorCommand(program: Command): void {
  const command = program
    .command("operator")
    .description(
      "print a one-time link that makes a person an operator, whether or not the server is running",
    )
    .addOption(new Option("--list", "list the operators instead").conflicts("remove"))
    .option("--remove <person>", "take the role away: their id, or its first six digits")
    .addOption(dataOption());
  addAddressOptions(command)
    .addHelpText(
      "after",
      "\nThe link has the address with which the server last started, unless you give another. Also read: DATABASE_URL.",
    )
    .action(run);
}

async function run({ data, list, remove, ...given }: OperatorOptions, command: Command): Promise<void> {
  const address = parseWith(addressSchema, given);
  const db = await openStoredData(data);
  try {
    if (list) await printOperators(db);
    else if (remove !== undefined) await takeRoleAway(db, remove);
    else await printLink(db, await linkAddress(db, address, command));
  } catch (error) {
    if (error instanceof XipaiError) throw error;
    const { code, message } = Object(error);
    const advice = /^SQLITE_BUSY/.test(code) ? " Run it again." : "";
    throw new XipaiError("bad-input", `Cannot use the database: ${message}.${advice}`);
  } finally {
    await db.destroy();
  }
}

/** The server's own, but for what a flag or a variable says. */
async function linkAddress(db: Database, given: ServerAddress, command: Command): Promise<ServerAddress> {
  const stored = (await readAddress(db)) ?? given;
  const { host } = command.getOptionValueSource("host") === "default" ? stored : given;
  const { port } = command.getOptionValueSource("port") === "default" ? stored : given;
  const isSameServer = host === stored.host && port === stored.port;
  return { host, port, publicUrl: given.publicUrl ?? (isSameServer ? stored.publicUrl : undefined) };
}

async function printLink(db: Database, { host, port, publicUrl }: ServerAddress): Promise<void> {
  const { LINK_MINUTES, newOperatorCode } = await import("../operator/roles.ts");
  console.log(`${publicUrl ?? addressesOf(host, port).url}/operator#${await newOperatorCode(db)}`);
  console.error(
    `Open this link within ${LINK_MINUTES} minutes. It works once, and makes that browser's person an operator.` +
      (publicUrl && !isLocalUrl(publicUrl)
        ? ""
        : "\nIf you reach the server at another address, put that before /operator."),
  );
}

async function printOperators(db: Database): Promise<void> {
  const ids = await (await import("../operator/roles.ts")).listOperators(db);
  const operators = (await listPeople(db)).filter(({ id }) => ids.includes(id));
  for (const person of operators) console.log(await describePerson(db, person));
  if (operators.length === 0) console.error('There is no operator yet. "xipai operator" prints a link.');
}

async function takeRoleAway(db: Database, given: string): Promise<void> {
  const { COMMAND, perform } = await import("../operator/acts.ts");
  const { removeOperator } = await import("../operator/roles.ts");
  const person = await findPerson(db, given);
  const wasOne = await perform(db, COMMAND, removeOperator(person.id));
  console.log(
    `${await describePerson(db, person)}\n${wasOne ? "No longer an operator." : "Was no operator."}`,
  );
}
