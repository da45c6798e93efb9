// The hands of opened files, as the replay viewer takes them.
import type { CheckedRecord } from "../../../shared/checker/check-record.ts";
import type { LogMatch } from "../../../shared/formats/log-match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { WallAudit } from "../game/WallPiles.tsx";
import type { Opened } from "./open-file.ts";
import { gameItems, type ReplayItem, singleItem } from "./sources.tsx";

/** A record that fails its check is not shown as if it had been played. */
export const soundGame = (checked?: CheckedRecord): GameRecord | undefined =>
  checked?.findings.some(isFailure) ? undefined : checked?.game;

export function fileItems({ summaries, matches }: Opened): ReplayItem[] {
  // Of two copies of one game, the later has more hands.
  const records = summaries
    .flatMap(({ checked }) => soundGame(checked) ?? [])
    .sort((a, b) => a.hands.length - b.hands.length);
  const games = [...new Map(records.map((game) => [game.id, game])).values()];
  const items = [
    ...games.sort((a, b) => a.startedAt.localeCompare(b.startedAt)).flatMap((game) => gameItems(game, false)),
    ...matches.filter(({ inGame }) => !games.some(({ id }) => id === inGame?.game)).map(matchItem),
  ];
  const names = [...new Set(items.flatMap(({ game }) => game ?? []))];
  if (names.length < 2) return items;
  return items.map((item) =>
    item.game ? { ...item, title: checks.files.inGame(names.indexOf(item.game) + 1, item.title) } : item,
  );
}

function matchItem({ format, hand, inGame, trueWall }: LogMatch, index: number): ReplayItem {
  if (!inGame) return singleItem(hand, t.proof.inHand(index + 1));
  const { game, number, scores } = inGame;
  return {
    hand,
    title: format === "xipai" ? checks.files.notCheckedHand(t.round(number)) : t.round(number),
    game,
    handNumber: number,
    scores,
    audit: () => <WallAudit tiles={(trueWall ?? hand.wall).tiles} />,
  };
}
