// What a chat program shows for the link of a shared hand. It runs no script, so the sharer's language is in the link.
import { at } from "../../shared/base/lists.ts";
import type { Hand } from "../../shared/game/hand.ts";
import { FAN } from "../../shared/scoring/fan.ts";
import { WIND_NAMES, type Wind } from "../../shared/tiles/tile.ts";

export interface Preview {
  readonly title: string;
  readonly description: string;
}

const WORDS = {
  en: {
    seat: (seat: Wind): string => WIND_NAMES[seat],
    fan: "name",
    won: (winner: string, total: number): string => `${winner} wins with ${total} points`,
    how: (fan: string[], giver?: string): string =>
      `${giver ? `On a tile from ${giver}` : "From the wall"}: ${fan.join(", ")}. `,
    drawn: "A drawn hand of mahjong",
    replay: "Replay the hand on Xipai.",
  },
  zh: {
    seat: (seat: Wind): string => `${at("东南西北", seat)}家`,
    fan: "chinese",
    won: (winner: string, total: number): string => `${winner} 和牌 ${total} 番`,
    how: (fan: string[], giver?: string): string =>
      `${giver ? `${giver} 点炮` : "自摸和牌"}：${fan.join("、")}。`,
    drawn: "一盘荒庄的麻将",
    replay: "在 Xipai 回放这一盘。",
  },
} as const;

export function previewOf({ seats, result: { win } }: Hand, language: unknown): Preview {
  const words = language === "zh" ? WORDS.zh : WORDS.en;
  if (!win) return { title: words.drawn, description: words.replay };
  const nameOf = (seat: Wind): string => at(seats, seat).name || words.seat(seat);
  const fan = win.fan.map(({ id }) => FAN[id][words.fan]);
  return {
    title: words.won(nameOf(win.seat), win.total),
    description: words.how(fan, win.from === undefined ? undefined : nameOf(win.from)) + words.replay,
  };
}
