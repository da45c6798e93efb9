// Does the shuffle change the game? Four copies of a bot play standard hands on each shuffle's walls.
import { at, countWhere, range, sum } from "../base/lists.ts";
import { seated, type Thinker } from "../bots/policy.ts";
import { type Deal, firstState, UNNAMED_SEATS } from "../game/hand.ts";
import { playHandAsync } from "../game/play.ts";
import { RULES_VERSION } from "../game/rules.ts";
import { ownView } from "../game/view.ts";
import { FAN, FAN_IDS, type FanId } from "../scoring/fan.ts";
import { pointsWithoutFlowers } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { countTiles, WINDS, type Wind } from "../tiles/tile.ts";
import { type Shuffle, shuffleKey } from "../wall/shuffles.ts";
import { buildWall } from "../wall/wall.ts";
import { type Estimate, estimate } from "./statistics.ts";
import { keyFor } from "./tournament.ts";

export interface Sample {
  /** The mean of the four seats' first thirteen tiles. */
  readonly shanten: number;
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

export async function sampleHand(
  shuffle: Shuffle,
  seed: string,
  number: number,
  think: Thinker,
): Promise<Sample> {
  const wall = buildWall(keyFor("study", seed, shuffleKey(shuffle), number), shuffle, true);
  const deal: Deal = {
    rules: { version: RULES_VERSION, prevalent: at(WINDS, number % 4), scoring: "standard" },
    seats: UNNAMED_SEATS,
    wall: { ...wall, origin: { kind: "seeded" } },
  };
  const { actions, result } = await playHandAsync(deal, seated(think));
  const [{ win }, dealt] = [result, firstState(deal)];
  return {
    shanten: sum(WINDS.map((seat) => shanten(countTiles(ownView(dealt, seat).concealed)))) / 4,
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
    winsBySeat: range(4).map((seat) => share(samples, ({ win }) => win?.seat === seat)),
    commonestFan: MAIN_FAN.map((id) => ({ id, ...share(wins, ({ fan }) => fan.includes(id)) }))
      .filter(({ mean }) => mean > 0)
      .sort((a, b) => b.mean - a.mean)
      .slice(0, LISTED_FAN),
  };
}
