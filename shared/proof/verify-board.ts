// A board ignores the seats' values, so each freedom in naming one would be a choice of walls for the server.
import type { Explanation } from "../base/errors.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import { whyNotForDuplicate } from "../wall/shuffles.ts";
import { entryValues, revealedValues } from "./promise.ts";
import { explain } from "./reasons.ts";
import { canonical } from "./signature.ts";

export function whyNotThisOrigin(
  { rules, hands }: GameRecord,
  { number, wall }: HandRecord,
): Explanation | undefined {
  const { board, contributions } = wall;
  const first = hands[0]?.wall.board;
  if (!board) return first && explain("board-missing");
  if (!rules.duplicate) return explain("board-not-duplicate");
  if (rules.flowers || whyNotForDuplicate(wall.shuffle)) return explain("board-settings");
  if (contributions.some(({ commitment, value }) => commitment ?? value))
    return explain("board-with-seat-values");
  if (board.values.join() !== board.values.toSorted().join()) return explain("board-values-unsorted");
  if (entryValues(board).length + revealedValues(board.entrants ?? []).length !== board.values.length)
    return explain("board-lacks-revealed-value");
  if (!first || canonical({ ...board, number: 0 }) !== canonical({ ...first, number: 0 }))
    return explain("board-of-other-event");
  if (board.number !== first.number + number - 1 || (first.number - 1) % rules.hands !== 0)
    return explain("board-number", { board: board.number, hand: number });
  return undefined;
}
