import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { openStoredData } from "./open-data.ts";
import { dataOption } from "./options.ts";
import { Progress } from "./progress.ts";

export function addRebuildCommand(program: Command): void {
  program
    .command("rebuild")
    .description(
      "derive the audit's totals, games' verdicts, standings, profiles and ratings again, from the hand log",
    )
    .addOption(dataOption())
    .addHelpText(
      "after",
      "\nA running server shows partial totals meanwhile. The public log of walls only gains any that it lacks.\nAn older database is upgraded first.",
    )
    .action(rebuild);
}

async function rebuild({ data }: { data: string }): Promise<void> {
  const [
    { FollowerRunner },
    { auditFollower },
    { standingsFollower },
    { wallLogFollower },
    { profilesFollower },
  ] = await Promise.all([
    import("../store/follower.ts"),
    import("../audit/follower.ts"),
    import("../events/standings.ts"),
    import("../wall-log/follower.ts"),
    import("../people/follower.ts"),
  ]);
  const db = await openStoredData(data, true);
  try {
    const services = { db, reader: db, logger: console };
    const runners = [standingsFollower, auditFollower, wallLogFollower, profilesFollower].map(
      (follower) => new FollowerRunner(follower, services),
    );
    for (const runner of runners) await runner.rewind();
    console.log("If this is stopped, the totals stay partial until a server has finished the work.");
    for (const [index, runner] of runners.entries()) {
      const { follower } = runner;
      const step = `step ${index + 1} of ${runners.length} (${follower.name})`;
      const progress = new Progress(() => step);
      let hands = 0;
      await runner.followToEnd((seq) => {
        hands = seq;
        progress.report(() => `${step}: ${seq} of ${seq + runner.behind} hands`);
      });
      progress.end();
      console.log(`Rebuilt the ${follower.name} from ${hands} hands.`);
    }
  } catch (error) {
    throw new XipaiError("bad-input", `The rebuild stopped: ${Object(error).message}.`);
  } finally {
    await db.destroy();
  }
}
