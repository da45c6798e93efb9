import type { Command } from "commander";
import { countWhere } from "../../shared/base/lists.ts";
import { readRecord } from "../../shared/formats/record-file.ts";
import { isFailure, verifyGame } from "../../shared/proof/verify.ts";
import { EXIT } from "./exit.ts";
import { linesOf } from "./input.ts";

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("check a game record: commitments, walls, energies, every action and every score")
    .argument("<record>", "a downloaded record, or - for standard input")
    .option("--json", 'print {"ok","hands","findings"}')
    .action(verify);
}

async function verify(path: string, { json }: { json?: boolean }): Promise<void> {
  const game = await readRecord(linesOf(path));
  const findings = verifyGame(game);
  const ok = !findings.some(isFailure);
  if (!ok) process.exitCode = EXIT.checkFailed;
  if (json) {
    const listed = findings.map(({ hand, check, detail }) => ({ hand, check, detail }));
    return console.log(JSON.stringify({ ok, hands: game.hands.length, findings: listed }));
  }

  for (const { number, wall } of game.hands) {
    if (findings.some((finding) => finding.hand === number && isFailure(finding))) continue;
    const seats = countWhere(wall.contributions, ({ value }) => value !== undefined);
    const source = wall.board
      ? `as board ${wall.board.number} of an event, with values from ${wall.board.values.length} of its entrants`
      : `with values from ${seats} of 4 seats`;
    console.log(`hand ${number}: ok, ${source}`);
  }
  for (const finding of findings) {
    console.log(
      `hand ${finding.hand}: ${isFailure(finding) ? "FAILED" : "warning"} ${finding.check}: ${finding.detail}`,
    );
  }
  if (game.hands.length === 0 && ok)
    console.log("No hand of this game has ended, so there is nothing to check.");
  else
    console.log(
      ok ? "Every hand was dealt as promised and scored by the rules." : "This record does not verify.",
    );
  if (ok && game.hands.some(({ wall }) => wall.board))
    console.log(
      "Its walls are boards of an event, so nothing here shows that the server did not choose them.",
    );
}
