import type { Translation } from "../../../../shared/base/wording.ts";
import type { Move } from "../../../../shared/game/move.ts";
import type { PLAY_REASONS } from "../../../../shared/game/reasons.ts";
import type { Tile, Wind } from "../../../../shared/tiles/tile.ts";
import type { SHUFFLE_REASONS } from "../../../../shared/wall/reasons.ts";
import { play } from "../play.ts";

export const tileNames = (tiles: readonly Tile[]): string => tiles.map(play.tile).join("、");
export const seatName = (seat: Wind): string => `${play.winds[seat]}家`;

const MOVES: Record<Move["type"], string> = {
  discard: "打出",
  chow: "吃",
  pung: "碰",
  kong: "杠",
  "concealed-kong": "暗杠",
  "added-kong": "加杠",
  win: "和牌",
  pass: "过",
};

export const PLAY: Translation<typeof PLAY_REASONS> = {
  "hand-over": () => "这一盘已经结束。",
  "illegal-move": ({ seat, move: { type, tile } }) => {
    const named = tile === undefined ? "" : play.tile(tile);
    return `${seatName(seat)}此时不能${MOVES[type]}${type === "chow" ? `成以${named}开头的顺子` : named}。`;
  },
  "not-an-action": ({ text }) => `“${text}”不是有效的行牌记录。`,
  "draw-not-logged": ({ seat }) => `轮到 ${seat} 号玩家摸牌，但牌谱里没有这次摸牌。`,
  "newer-rules": ({ version }) => `第 ${version} 版规则需要更新版本的 Xipai。`,
};

export const SHUFFLES: Translation<typeof SHUFFLE_REASONS> = {
  "duplicate-from-last-hand": () =>
    "这种洗牌从上一盘打完的牌洗起，而复式规则下牌墙不能取决于某一桌的打法。请改用真随机洗牌。",
  "duplicate-unmoved-tiles": ({ tiles, leastCut }) =>
    `这样切牌，${tileNames(tiles)}始终不动，复式规则下每一家都会拿到这些已知的牌。请每次切 ${leastCut} 张以上，或改用真随机洗牌。`,
};
