import { type Explanation, XipaiError } from "../../../shared/base/errors.ts";
import { type Line, prepend, readLines } from "../../../shared/formats/lines.ts";
import { isBroken, readLogs } from "../../../shared/formats/log-file.ts";
import { explain, refusal } from "../../../shared/formats/reasons.ts";
import { readRecord } from "../../../shared/formats/record-file.ts";
import { refusalAt } from "../../../shared/formats/refusals.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { RECORD_FORMAT } from "../../../shared/game/record.ts";
import { type Finding, isFailure, verifyGame } from "../../../shared/proof/verify.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { gameItems, type ReplayItem, singleItem } from "./sources.tsx";

export interface OpenedFile {
  readonly hands: readonly ReplayItem[];
  readonly problems: readonly string[];
  readonly failures?: readonly Finding[];
}

const MOST_HANDS = 1000;
/** A record names its format this near its top, however it is laid out. */
const HEAD_LINES = 5;

/** A file can hold anything, so it is played through before it is shown. */
export function openFile(file: File): Promise<OpenedFile> {
  return readFile(file).catch((error: unknown) => {
    if (error instanceof XipaiError) return { hands: [], problems: [checks.describe(error)] };
    console.error(error);
    return { hands: [], problems: [checks.stopped] };
  });
}

async function readFile(file: File): Promise<OpenedFile> {
  const rest = readLines(bytesOf(file));
  const head: Line[] = [];
  for (let next = await rest.next(); !next.done; next = await rest.next())
    if (head.push(next.value) === HEAD_LINES) break;
  const lines = prepend(head, rest);
  if (!head.some(({ text }) => text.includes(RECORD_FORMAT))) return openLogs(lines);
  const game = await readRecord(lines);
  const failures = verifyGame(game).filter(isFailure);
  return {
    hands: failures.length > 0 ? [] : gameItems(game, false),
    problems: game.hands.length === 0 ? [t.game.noHands] : [],
    failures,
  };
}

async function openLogs(lines: AsyncGenerator<Line>): Promise<OpenedFile> {
  const [hands, problems]: [ReplayItem[], string[]] = [[], []];
  let read = 0;
  for await (const found of readLogs(lines)) {
    if (++read > MOST_HANDS) return { hands, problems: [t.tournament.firstOnly(MOST_HANDS), ...problems] };
    if (isBroken(found)) {
      problems.push(checks.describe(found.error));
      continue;
    }
    const warn = (why: Explanation): number =>
      problems.push(checks.describe(refusalAt("bad-record", found.where, why)));
    if (found.difference) warn(found.difference);
    const { foul } = found.hand.result;
    // A foul before the deal leaves nothing to look at.
    if (!foul || momentsOf(found.hand).length > 0) hands.push(singleItem(found.hand, t.proof.inHand(read)));
    else warn(explain("foul-before-deal", { seat: foul.seat, foul: foul.code }));
  }
  return { hands, problems };
}

async function* bytesOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw refusal("bad-input", "unreadable-file");
  }
}
