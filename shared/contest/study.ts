// Does the shuffle change the game? Four copies of a bot play standard hands on each shuffle's walls.
import { at, countWhere, range, sum } from "../base/lists.ts";
import { seated, type Thinker } from "../bots/policy.ts";
import { asTheyLay, lastState } from "../game/as-they-lay.ts";
import { firstState, type Hand, seededDeal } from "../game/hand.ts";
import { playHandAsync } from "../game/play.ts";
import type { HandState } from "../game/state.ts";
import { ownView } from "../game/view.ts";
import { FAN, FAN_IDS, type FanId } from "../scoring/fan.ts";
import { pointsWithoutFlowers } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { countTiles, WINDS, type Wind } from "../tiles/tile.ts";
import { type Shuffle, shuffleKey, startsFromLastHand } from "../wall/shuffles.ts";
import { buildWall } from "../wall/wall.ts";
import { countInHands, countInWall, setsOnTable } from "./old-sets.ts";
import { type Estimate, estimate } from "./statistics.ts";
import { keyFor } from "./tournament.ts";

export const HANDS_IN_A_GAME = 16;
export const BIG_HAND_POINTS = 24;

export interface StudyGame {
  readonly shuffle: Shuffle;
  readonly seed: string;
  /** The number of its first hand, among all of this shuffle. */
  readonly first: number;
  readonly hands: number;
}

export interface Sample {
  /** The mean of the four seats' first thirteen tiles. */
  readonly shanten: number;
  /** The last hand's sets that lie side by side in this wall, and those that a seat was dealt whole. */
  readonly oldSetsInWall: number;
  readonly oldSetsDealt: number;
  /** `turns` are the winner's own, the winning one included. `points` leave flowers out. */
  readonly win?: {
    readonly seat: Wind;
    readonly turns: number;
    readonly points: number;
    readonly fan: readonly FanId[];
  };
}

export interface ShuffleFindings {
  readonly shuffle: Shuffle;
  readonly shanten: Estimate;
  readonly turnsToWin: Estimate;
  readonly drawRate: Estimate;
  readonly points: Estimate;
  readonly oldSetsInWall: Estimate;
  readonly oldSetsDealt: Estimate;
  /** As a share of the wins. */
  readonly bigHands: Estimate;
  /** As shares of all hands. */
  readonly winsBySeat: readonly Estimate[];
  /** Of the fan that a hand can be built on, as shares of the wins. */
  readonly commonestFan: readonly (Estimate & { readonly id: FanId })[];
}

export interface Study {
  readonly bot: string;
  readonly seed: string;
  /** For each shuffle. */
  readonly hands: number;
  readonly shuffles: readonly ShuffleFindings[];
}

const MAIN_FAN = FAN_IDS.filter((id) => FAN[id].points >= 6);
const LISTED_FAN = 3;

/** Plays some hands in a row at one table. One more comes first and is not counted, so that each has a last hand. */
export async function sampleGame(
  { shuffle, seed, first, hands }: StudyGame,
  think: Thinker,
): Promise<Sample[]> {
  const play = (name: number | string, number: number, last?: HandState): Promise<Hand> => {
    const start = last && startsFromLastHand(shuffle) ? asTheyLay(last) : undefined;
    const wall = buildWall(keyFor("study", seed, shuffleKey(shuffle), name), shuffle, true, start);
    return playHandAsync(seededDeal(wall, at(WINDS, number % 4)), seated(think));
  };
  const samples: Sample[] = [];
  let last = lastState(await play(`before ${first}`, 0));
  for (const number of range(hands, first)) {
    const hand = await play(number, number, last);
    samples.push(sampleOf(hand, last));
    last = lastState(hand);
  }
  return samples;
}

function sampleOf(hand: Hand, last: HandState): Sample {
  const { actions, result, wall } = hand;
  const { win } = result;
  const first = firstState(hand);
  const dealt = WINDS.map((seat) => ownView(first, seat).concealed);
  const oldSets = setsOnTable(last);
  return {
    shanten: sum(dealt.map((tiles) => shanten(countTiles(tiles)))) / 4,
    oldSetsInWall: countInWall(oldSets, wall.tiles),
    oldSetsDealt: countInHands(oldSets, dealt),
    win: win && {
      seat: win.seat,
      turns: countWhere(actions, ({ seat, move }) => seat === win.seat && move.type === "discard") + 1,
      points: pointsWithoutFlowers(win),
      fan: win.fan.map(({ id }) => id),
    },
  };
}

export function summarise(shuffle: Shuffle, samples: readonly Sample[]): ShuffleFindings {
  const wins = samples.flatMap(({ win }) => win ?? []);
  const share = <T>(items: readonly T[], test: (item: T) => boolean): Estimate =>
    estimate(items.map((item) => Number(test(item))));
  return {
    shuffle,
    shanten: estimate(samples.map((sample) => sample.shanten)),
    turnsToWin: estimate(wins.map(({ turns }) => turns)),
    drawRate: share(samples, ({ win }) => !win),
    points: estimate(wins.map(({ points }) => points)),
    oldSetsInWall: estimate(samples.map((sample) => sample.oldSetsInWall)),
    oldSetsDealt: estimate(samples.map((sample) => sample.oldSetsDealt)),
    bigHands: share(wins, ({ points }) => points >= BIG_HAND_POINTS),
    winsBySeat: range(4).map((seat) => share(samples, ({ win }) => win?.seat === seat)),
    commonestFan: MAIN_FAN.map((id) => ({ id, ...share(wins, ({ fan }) => fan.includes(id)) }))
      .filter(({ mean }) => mean > 0)
      .sort((a, b) => b.mean - a.mean)
      .slice(0, LISTED_FAN),
  };
}
