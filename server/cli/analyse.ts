import type { Command } from "commander";
import { fanDistances } from "../../shared/analysis/fan-distance.ts";
import { positionFrom } from "../../shared/analysis/position.ts";
import { nearestWins, type Target } from "../../shared/analysis/scored-targets.ts";
import { ascending, sum } from "../../shared/base/lists.ts";
import { type Holding, stillToBeHad } from "../../shared/game/waits.ts";
import { FAN, type FanId } from "../../shared/scoring/fan.ts";
import { type HandInPlay, parseCircumstances, readHandInPlay } from "../../shared/scoring/hand-input.ts";
import { MINIMUM_POINTS } from "../../shared/scoring/score.ts";
import { isForeignReading } from "../../shared/scoring/typed-hand.ts";
import { shanten, usefulTiles } from "../../shared/shape/shanten.ts";
import { formatMeld, formatTiles } from "../../shared/tiles/notation.ts";
import { copiesOf, countTiles, type Tile, without } from "../../shared/tiles/tile.ts";
import { answerHands, jsonWithNotes, textWithNotes, typedLine } from "./answer-lines.ts";
import { windOption } from "./options.ts";
import { formatTable } from "./output.ts";

const HELP = `
A hand has 13 tiles, or 14 before a discard, written as for "xipai score".

  xipai analyse "[234m] 345p 46s 99s 157z" --seen 5s55z

Shanten is the exchanges needed before the hand is waiting, and -1 if it is complete. A distance is the tiles
still to be drawn or claimed, from those that have not been seen.`;

const LISTED_WINS = 5;
/** Without --all, a fan is listed if it is worth this much, and no more than this far beyond the nearest that is. */
const [LISTED_POINTS, LISTED_BEYOND] = [4, 2];

interface AnalyseOptions {
  readonly seen?: string;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

export function addAnalyseCommand(program: Command): void {
  program
    .command("analyse")
    .alias("analyze")
    .description("find a hand's shanten, its distance to each fan, and the nearest hands worth 8 points")
    .argument("[hand...]", "the hand, or - to read one from each line of standard input")
    .option("--seen <tiles>", "discards, and other players' melds")
    .addOption(windOption("--seat <wind>", "the player's wind"))
    .addOption(windOption("--prevalent <wind>", "the round's wind"))
    .option("--scoring <name>", "standard, or green-book for the WMO's readings")
    .option("--all", "list every fan, and every nearest hand")
    .option("--json", 'print {"shanten","useful","discards","wins","fan"}')
    .option(
      "--jsonl",
      'read {"concealed"} or {"hand"} from each line of standard input, and print {"shanten","useful"} for each',
    )
    .addHelpText("after", HELP)
    .action(analyse);
}

function analyse(words: string[], options: AnalyseOptions): Promise<void> {
  // A bad flag is refused once, and not on each line.
  parseCircumstances(options);
  return answerHands(words, options, {
    example: 'xipai analyse "[234m] 345p 46s 99s 157z"',
    fromText(concealed) {
      const { hand, notes } = readHandInPlay({ ...options, concealed });
      const report = reportOn(hand, options);
      return options.json ? jsonWithNotes(report, notes) : textWithNotes(describe(report, options), notes);
    },
    fromJson(json) {
      const typed = typedLine(json);
      const { hand, notes } = readHandInPlay(
        typed ? { ...typed.fields, concealed: typed.text } : json,
        options.seen,
      );
      // Whoever writes our own `concealed` needs no word on reading it our way.
      return jsonWithNotes(shapeOf(hand), typed || notes.some(isForeignReading) ? notes : []);
    },
  });
}

const mustDiscard = (concealed: readonly Tile[]): boolean => concealed.length % 3 === 2;

/** Before a discard, the useful tiles are those after any of the best discards. */
function shapeOf(hand: Holding): { shanten: number; useful: string } {
  const away = shanten(countTiles(hand.concealed));
  const useful = mustDiscard(hand.concealed)
    ? bestDiscards(hand).flatMap(({ useful }) => (away < 0 ? [] : useful))
    : usefulTo(hand);
  return { shanten: away, useful: formatTiles([...new Set(useful)].sort(ascending)) };
}

const usefulTo = (hand: Holding): Tile[] => stillToBeHad(usefulTiles(countTiles(hand.concealed)), hand);

function bestDiscards({ concealed, melds }: Holding): { tile: Tile; useful: Tile[] }[] {
  const least = Math.max(0, shanten(countTiles(concealed)));
  return [...new Set(concealed.toSorted(ascending))].flatMap((tile) => {
    const rest = without(concealed, [tile]);
    return shanten(countTiles(rest)) === least
      ? [{ tile, useful: usefulTo({ concealed: rest, melds }) }]
      : [];
  });
}

interface Printed {
  readonly distance: number;
  readonly pattern: string;
  readonly missing: string;
}

interface Report extends ReturnType<typeof shapeOf> {
  readonly discards: readonly { discard: string; useful: string; unseen: number }[];
  /** Absent for a hand whose melds were left out. */
  readonly wins?: readonly (Printed & {
    byDiscard: number;
    bySelfDraw: number;
    fan: Record<string, number>;
  })[];
  readonly fan?: readonly (Printed & { id: FanId })[];
}

function reportOn(hand: HandInPlay, { all }: AnalyseOptions): Report {
  const { concealed, melds } = hand;
  const position = positionFrom(hand);
  const discards = (mustDiscard(concealed) ? bestDiscards(hand) : [])
    .map(({ tile, useful }) => ({
      discard: formatTiles([tile]),
      useful: formatTiles(useful),
      unseen: sum(useful.map((kind) => copiesOf(position.unseen, kind))),
    }))
    .sort((a, b) => b.unseen - a.unseen);
  if (concealed.length + 3 * melds.length < 13) return { ...shapeOf(hand), discards };
  const printed = ({ melds, groups, missing }: Target): Printed => ({
    distance: missing.length,
    pattern: [...melds.map(formatMeld), ...groups.map(formatTiles)].join(" "),
    missing: formatTiles(missing),
  });
  const wins = nearestWins(position);
  const some = (sure: boolean): typeof wins =>
    wins.filter(({ byDiscard }) => byDiscard >= MINIMUM_POINTS === sure).slice(0, LISTED_WINS);
  const listed = new Set(all ? wins : [...some(true), ...some(false)]);
  return {
    ...shapeOf(hand),
    discards,
    wins: wins
      .filter((win) => listed.has(win))
      .map((win) => ({
        ...printed(win),
        byDiscard: win.byDiscard,
        bySelfDraw: win.bySelfDraw,
        fan: Object.fromEntries(win.fan.map(({ id, count }) => [id, count])),
      })),
    fan: fanDistances(position)
      .map(({ id, pattern }) => ({ id, ...printed(pattern) }))
      .sort((a, b) => a.distance - b.distance),
  };
}

function describe({ shanten, useful, discards, wins, fan }: Report, { all }: AnalyseOptions): string {
  const state = ["The hand is complete.", "The hand is waiting."][shanten + 1] ?? `Shanten ${shanten}.`;
  const parts = [useful && discards.length === 0 ? `${state} Useful tiles: ${useful}` : state];
  if (discards.length > 0)
    parts.push(
      formatTable(
        [
          ["discard", "unseen", "useful tiles"],
          ...discards.map((row) => [row.discard, String(row.unseen), row.useful]),
        ],
        [0, 2],
      ),
    );
  if (!wins || !fan)
    return [...parts, "Give its melds too, in brackets, for the distance to each fan."].join("\n\n");
  const names = (scored: Record<string, number>): string =>
    Object.entries(scored)
      .map(([id, count]) => FAN[id as FanId].name + (count > 1 ? ` ×${count}` : ""))
      .join(", ");
  const winRows = wins.map((win) => [
    String(win.distance),
    win.pattern,
    win.missing,
    String(win.byDiscard),
    String(win.bySelfDraw),
    names(win.fan),
  ]);
  parts.push(
    wins.length > 0
      ? `Nearest hands worth 8 points:\n${formatTable([["distance", "hand", "missing", "on a discard", "self-drawn", "fan"], ...winRows], [1, 2, 5])}`
      : "No hand worth 8 points is within reach.",
  );
  const large = fan.filter(({ id }) => FAN[id].points >= LISTED_POINTS);
  const listed = all
    ? fan
    : large.filter(({ distance }) => distance <= (large[0]?.distance ?? 0) + LISTED_BEYOND);
  const fanRows = listed.map(({ id, distance, pattern, missing }) => [
    String(distance),
    FAN[id].name,
    String(FAN[id].points),
    pattern,
    missing,
  ]);
  parts.push(
    `Distance to each fan:\n${formatTable([["distance", "fan", "points", "nearest hand", "missing"], ...fanRows], [1, 3, 4])}`,
  );
  if (listed.length < fan.length)
    parts.push(`…and ${fan.length - listed.length} smaller or further, which --all lists.`);
  return parts.join("\n\n");
}
