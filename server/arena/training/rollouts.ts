import { at, range } from "../../../shared/base/lists.ts";
import { type Agent, type HandEpisodes, playRecorded } from "../../../shared/bots/learned/episodes.ts";
import { FOUR_HANDS_SHAPE } from "../../../shared/bots/learned/four-hands.ts";
import { sampleChoice } from "../../../shared/bots/learned/learned.ts";
import type { Extras } from "../../../shared/bots/learned/rows.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import type { BotName } from "../../../shared/bots/names.ts";
import { seated } from "../../../shared/bots/policy.ts";
import { keyFor, PAIR_SEATINGS, totalsOf } from "../../../shared/contest/tournament.ts";
import type { Deal } from "../../../shared/game/hand.ts";
import { playHand } from "../../../shared/game/play.ts";
import { RandomStream } from "../../../shared/wall/random.ts";
import { loadBot } from "../../bots/built-in.ts";
import type { LoadedNetwork } from "../../bots/network.ts";
import { batchOf, type RowBatch } from "./row-batch.ts";

export interface RolloutJob {
  readonly board: Deal;
  readonly model: string;
  /** The file is read again when this changes. */
  readonly edition: number;
  readonly opponent: BotName | "self";
  readonly temperature: number;
  readonly forCritic?: boolean;
  /** For the learner's choices. */
  readonly seed: string;
}

export const CRITIC_FIELDS = {
  four_hands: { type: "float32", shape: FOUR_HANDS_SHAPE },
  /** The duplicate format's baseline: what this seat scored on this wall when `lookahead` played all four. */
  teacher_score: { type: "float32", shape: [] },
} as const;

let latest: { readonly edition: number; readonly network: LoadedNetwork } | undefined;

async function networkFor(model: string, edition: number): Promise<LoadedNetwork> {
  if (latest?.edition !== edition) {
    const network = await (await import("../../bots/network.ts")).loadNetwork(model);
    await latest?.network.release();
    latest = { edition, network };
  }
  return latest.network;
}

/** Against itself the learner plays a board once, in all four seats. Against a bot it plays all six seatings. */
export async function rollout({
  board,
  model,
  edition,
  opponent,
  temperature,
  forCritic,
  seed,
}: RolloutJob): Promise<RowBatch & { score: number }> {
  const [network, random] = [await networkFor(model, edition), new RandomStream(keyFor("rollout", seed))];
  const learner: Agent = {
    async choose(_view, _options, features) {
      const judgement = await network.judge(features);
      return { ...sampleChoice(features, judgement, temperature, random), value: judgement.value };
    },
  };
  const [seatings, agents] =
    opponent === "self"
      ? [[range(4).fill(0)], [learner]]
      : [PAIR_SEATINGS, [learner, { move: await loadBot(opponent) }]];
  const recorded: HandEpisodes[] = [];
  for (const seating of seatings)
    recorded.push(
      await playRecorded(
        board,
        seating.map((side) => at(agents, side)),
      ),
    );
  const { score, hands } = at(
    totalsOf(
      seatings,
      recorded.map(({ hand }) => hand.result),
    ),
    0,
  );
  return { ...batchOf(recorded, forCritic ? criticExtras(board) : undefined), score: score / hands };
}

function criticExtras(board: Deal): Extras<keyof typeof CRITIC_FIELDS> {
  const { payments } = playHand(board, seated(lookahead)).result;
  return {
    fields: CRITIC_FIELDS,
    of: ({ fourHands }, seat) => ({ four_hands: fourHands, teacher_score: at(payments, seat) }),
  };
}
