import { expect, test } from "vitest";
import { ENTRY, xipai } from "../support/cli.ts";
import { runCommand } from "../support/command.ts";
import commands from "./frozen/commands.json" with { type: "json" };

/** As commands.json writes them: `--port <>` takes a value, and `--json` does not. */
const flagsIn = (help) =>
  [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, value]) => [
    short,
    value ? `${long} <>` : long,
  ]);

test.each(Object.entries(commands))(
  "%s keeps its flags, choices and variables",
  async (command, { flags, words }) => {
    const [, name] = command.split(" ");
    // The general help loads every command, so it shows that the program starts as it is shipped.
    const { status, stdout } = name ? await runCommand([name, "--help"]) : xipai(["--help"], "", {}, ENTRY);
    expect(status).toBe(0);
    // A command that has gone gets the general help, and no error.
    if (name) expect(/^Usage: xipai (\S+)/.exec(stdout)[1].split("|")).toContain(name);
    expect(flagsIn(stdout)).toEqual(expect.arrayContaining(flags));
    expect(stdout.match(/[\w-]+/g)).toEqual(expect.arrayContaining(words));
  },
);
