import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { at, range } from "../../shared/base/lists.ts";
import { ALL_SEATINGS, tournamentStandings } from "../../shared/contest/tournament.ts";
import { admit, ENTRANT_HELP, type Entry } from "../arena/entrants.ts";
import { storeTroubleIn } from "../store/failures.ts";
import { linesOf } from "./input.ts";
import { databaseFault, openData } from "./open-data.ts";
import { dataOption, jobsOption, seedOption, timeLimitOption, wholeNumber } from "./options.ts";
import { formatTable, percent, signed } from "./output.ts";
import { Progress } from "./progress.ts";
import { withPool } from "./with-pool.ts";

const MAX_ENTRANTS = 256;

interface TournamentOptions {
  readonly entrants?: string;
  readonly rounds: number;
  readonly walls: number;
  readonly seed: string;
  readonly title: string;
  readonly timeLimit: number;
  readonly jobs?: number;
  readonly data: string;
  readonly json?: boolean;
}

export function addTournamentCommand(program: Command): void {
  program
    .command("tournament")
    .description("run a Swiss tournament between bots, in the competition's format")
    .argument("[entrant...]", "greedy bots fill the field up to a multiple of four")
    .option("--entrants <file>", "more entrants, one on each line; their commands run in the file's folder")
    .option("--rounds <count>", "Swiss rounds", wholeNumber(1000), 4)
    .option(
      "--walls <count>",
      "walls for each table in each round, each played in all 24 seatings",
      wholeNumber(64),
      4,
    )
    .addOption(seedOption())
    .option("--title <text>", "for its page", "Tournament")
    .addOption(timeLimitOption())
    .addOption(jobsOption())
    .addOption(dataOption())
    .option("--json", 'print {"id","hands","standings":[{"name","place","points","score",…}]}')
    .addHelpText(
      "after",
      `${ENTRANT_HELP}\n\nResults are stored as they come. The same command takes an interrupted tournament up again, and with\nmore rounds extends a finished one. After changing a program, choose another seed or name.`,
    )
    .action(tournament);
}

async function entriesOf(texts: readonly string[], file: string | undefined): Promise<Entry[]> {
  const entries: Entry[] = texts.map((text) => ({ text }));
  for await (const { text } of file === undefined ? [] : linesOf(file)) {
    if (!text.startsWith("#")) entries.push({ text, folder: dirname(resolve(file ?? "")) });
    if (entries.length > MAX_ENTRANTS) break;
  }
  if (entries.length === 0 || entries.length > MAX_ENTRANTS)
    throw new XipaiError("bad-input", `A tournament takes from 1 to ${MAX_ENTRANTS} entrants.`);
  return [...entries, ...range((4 - (entries.length % 4)) % 4).map(() => ({ text: "padding=greedy" }))];
}

async function tournament(texts: string[], options: TournamentOptions): Promise<void> {
  const { rounds, walls, data } = options;
  // Loaded here, so that the other commands start quickly.
  const { runTournament, tournamentId } = await import("../arena/tournament.ts");
  const progress = new Progress(() => "trying the entrants");
  const entrants = await admit(await entriesOf(texts, options.entrants), options.timeLimit);
  const plan = { ...options, entrants };
  const db = await openData(data, "store the results");
  const hands = (rounds * walls * entrants.length * ALL_SEATINGS.length) / 4;
  let earlierBoards: number | undefined;
  const boards = await withPool(options.jobs, (pool) =>
    runTournament(db, pool, plan, (round, done) => {
      earlierBoards ??= done / ALL_SEATINGS.length;
      progress.report(() => `round ${round} of ${rounds}: ${done} of ${hands} hands`);
    }),
  )
    .catch((error: unknown) => {
      if (!storeTroubleIn(error)) throw error;
      throw new XipaiError(
        "bad-input",
        `Cannot store the results: ${databaseFault(error)}. The same command goes on from where this stopped.`,
      );
    })
    .finally(() => db.destroy());
  progress.end();
  if (earlierBoards)
    console.error(
      `xipai: ${earlierBoards} of the ${boards.length} boards come from an earlier run. After changing a program, choose another seed or name.`,
    );

  const id = tournamentId(plan);
  const standings = tournamentStandings(range(entrants.length), boards).map(
    ({ entrant, place, points, score, hands, wins, dealIns, draws, fouls }) => ({
      name: at(entrants, entrant).name,
      place,
      points,
      score,
      hands,
      winRate: wins / hands,
      dealInRate: dealIns / hands,
      drawRate: draws / hands,
      fouls,
    }),
  );
  if (options.json) return console.log(JSON.stringify({ id, hands, standings }));
  const rows = standings.map(({ place, name, points, score, winRate, dealInRate, drawRate, fouls }) => [
    String(place),
    name,
    points.toFixed(1),
    signed(score),
    ...[winRate, dealInRate, drawRate].map(percent),
    String(fouls),
  ]);
  console.log(
    formatTable([["", "", "ranking points", "score", "wins", "deal-ins", "draws", "fouls"], ...rows], [1]),
  );
  console.log(`\n${hands} hands. A server on the same data shows them, with replays, at /tournament/${id}`);
}
