import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import { joinGames } from "../../shared/formats/join-games.ts";
import { isBroken, type LogMatch } from "../../shared/formats/log-match.ts";
import type { HandReview } from "../../shared/review/moves/hand-review.ts";
import { type ListedPlayer, playersIn } from "../../shared/review/players.ts";
import { WIND_NAMES } from "../../shared/tiles/tile.ts";
import { InputFiles } from "./input-files.ts";
import { jobsOption, wholeNumber } from "./options.ts";
import { printable, write } from "./output.ts";
import { Progress } from "./progress.ts";
import { type PlayerReport, type ReportOptions, reportOn } from "./review-report.ts";
import { describeReview } from "./review-text.ts";
import { withPool } from "./with-pool.ts";

const MOST_HANDS = 1000;

const HELP = `
It takes the files that "xipai replay" does, and the first ${MOST_HANDS} hands of them. A move's cost is the points that its
seat could expect from the hand after the best move, less those after the move made, from that seat's view alone.

Exit code: 0, or 2 if a file or a hand cannot be used. The rest are still reviewed.`;

interface ReviewOptions extends ReportOptions {
  readonly player?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("price each decision of a game, and show the moves that cost most")
    .argument("<file...>", "records or logs, or - for standard input")
    .option("--player <name>", "only this player, or this seat where a log names nobody")
    .option("--mistakes <count>", "to explain for each player", wholeNumber(100), 3)
    .option("--moves", "also list every decision, with the expected points of each option")
    .addOption(jobsOption())
    .option("--json", 'print {"players":[{"name","decisions","lossPerHand",…}]}')
    .addHelpText("after", HELP)
    .action(review);
}

async function review(paths: string[], options: ReviewOptions): Promise<void> {
  const matches = await handsIn(new InputFiles(paths, { forProgram: options.json }));
  // Each refusal has been named, and has set the exit code.
  if (matches.length === 0) return;
  const players = chosen(playersOf(matches), options.player);
  const seatings = players.flatMap((player) => player.seatings);
  const reviews: HandReview[] = [];
  const progress = new Progress(() => `${Math.floor((100 * reviews.length) / seatings.length)}% reviewed`);
  await withPool(options.jobs, async (pool) => {
    const tasks = seatings.map(({ hand, seat }) => ({ hand: at(matches, hand - 1).hand, seat }));
    for await (const reviewed of pool.map("reviewHand", tasks)) {
      reviews.push(reviewed);
      progress.report();
    }
  });
  progress.end();
  const reports = players.map((player): PlayerReport => {
    const hands = player.seatings.map(({ hand }) => ({ number: hand, match: at(matches, hand - 1) }));
    return reportOn(nameOf(player), hands, reviews.splice(0, hands.length), options);
  });
  await write(`${options.json ? JSON.stringify({ players: reports }, rounded) : describeReview(reports)}\n`);
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(3)) : value;

async function handsIn(files: InputFiles): Promise<LogMatch[]> {
  const matches: LogMatch[] = [];
  for await (const found of files.play()) {
    if (isBroken(found)) continue;
    if (matches.length === MOST_HANDS) {
      console.error(`xipai: Only the first ${MOST_HANDS} hands are reviewed.`);
      break;
    }
    matches.push({ ...found, where: { file: files.name, ...found.where } });
  }
  return joinGames(matches);
}

/** A record's own players come first, in its order, and then any whose places they took. */
function playersOf(matches: readonly LogMatch[]): ListedPlayer[] {
  const players = playersIn(
    matches.map(({ hand, inGame }) => ({ hand, game: inGame?.game, handNumber: inGame?.number ?? 1 })),
  );
  const named = (at(matches, 0).players ?? []).map(
    ({ name, bot }, place): ListedPlayer =>
      players.find(
        (player) => player.name === name && player.bot === bot && (player.place ?? place) === place,
      ) ?? {
        name,
        seatings: [],
      },
  );
  return [...new Set([...named, ...players])];
}

const nameOf = ({ name, place = 0 }: ListedPlayer): string => name || at(WIND_NAMES, place);

function chosen(players: readonly ListedPlayer[], wanted: string | undefined): readonly ListedPlayer[] {
  if (wanted === undefined) return players;
  const plain = (name: string): string => name.normalize("NFKC").trim().toLowerCase();
  const found = players.filter((player) => plain(nameOf(player)) === plain(wanted));
  if (found.length > 0) return found;
  const names = [...new Set(players.map(nameOf))];
  const listed = `${names.slice(0, 8).join(", ")}${names.length > 8 ? ", …" : ""}`;
  throw new XipaiError(
    "bad-input",
    printable(`Nobody here is called "${wanted}". The players are: ${listed}`),
  );
}
