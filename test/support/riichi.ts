// Prints seeded walls as Tenhou and Mahjong Soul would. In each hand every tile drawn is discarded, but for one kong.
import { range } from "../../shared/base/lists.ts";
import { SEED_SCHEME, shufflerOf } from "../../shared/formats/tenhou/shuffle.ts";
import { formatTile } from "../../shared/tiles/notation.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { DEAL_ORDER } from "../../shared/wall/deal.ts";
import { randomOf } from "./seeded.ts";

const DRAWS = 12;
const KONG_AT = 5;

const handsOf = (dealt, dealer) =>
  WINDS.map((seat) => dealt.filter((_, place) => (DEAL_ORDER[place] + dealer) % 4 === seat));

/** With `walls`, in the order dealt. */
export function tenhouLog(label, hands = 3) {
  const random = randomOf(label);
  const seed = `${SEED_SCHEME},${Buffer.from(range(2496).map(() => random.below(256))).toString("base64")}`;
  const shuffle = shufflerOf(seed);
  const shuffled = range(hands).map(shuffle);
  const tags = shuffled.flatMap(({ ids, dice }, hand) => {
    const [dealer, rest] = [hand % 4, ids.toReversed()];
    const hai = handsOf(rest.splice(0, 52), dealer).map((held, seat) => `hai${seat}="${held}"`);
    const turns = range(DRAWS).map((turn) => {
      const [seat, id] = [(dealer + turn) % 4, rest.shift()];
      const kong = turn === KONG_AT ? `<N who="${seat}" m="12288" /><${"TUVW"[seat]}${ids[1]}/>` : "";
      return `<${"TUVW"[seat]}${id}/>${kong}<${"DEFG"[seat]}${id}/>`;
    });
    return [
      `<INIT seed="${hand},0,0,${dice},${ids[5]}" oya="${dealer}" ${hai.join(" ")}/>`,
      ...turns,
      "<RYUUKYOKU/>",
    ];
  });
  return {
    text: `<mjloggm ver="2.3"><SHUFFLE seed="${seed}" ref=""/><GO type="169"/><UN n0="%41" n1="B" n2="C" n3="D"/>${tags.join("")}</mjloggm>`,
    walls: shuffled.map(({ ids }) => ids.toReversed().map((id) => id >> 2)),
  };
}

/** `isOld`: the shape of before mid-2021. `from`: how many tiles of each wall it leaves out. */
export function mahjongSoulRecord(walls, { isOld = false, from = 0 } = {}) {
  const entries = walls.flatMap((wall, hand) => {
    const names = wall.map((tile, place) => (place === wall.indexOf(4) ? "0m" : formatTile(tile)));
    const hands = handsOf(names.slice(0, 53), hand % 4).map((held, seat) => [`tiles${seat}`, held.sort()]);
    const drew = (tile) => ({ name: ".lq.RecordDealTile", data: { seat: 1, tile } });
    return [
      {
        name: ".lq.RecordNewRound",
        data: { chang: 0, ju: hand % 4, ...Object.fromEntries(hands), paishan: names.slice(from).join("") },
      },
      ...names.slice(53, 53 + KONG_AT).map(drew),
      { name: ".lq.RecordAnGangAddGang", data: { seat: 1, type: 3 } },
      drew(names[135]),
      ...names.slice(53 + KONG_AT, 53 + DRAWS).map(drew),
    ];
  });
  const actions = entries.flatMap((result) => [
    { type: 2, user_input: {} },
    { type: 1, result },
  ]);
  return {
    head: {},
    data: { name: ".lq.GameDetailRecords", data: isOld ? { records: entries } : { actions } },
  };
}
