// Tenhou's walls, made again from the game's seed and held against all that each hand took from them.
import { at } from "../../base/lists.ts";
import { COPIES, WINDS } from "../../tiles/tile.ts";
import { identityOf } from "../identity.ts";
import type { Line } from "../lines.ts";
import type { BrokenMatch } from "../log-match.ts";
import type { Place } from "../place.ts";
import { refusal } from "../reasons.ts";
import { brokenAt } from "../refusals.ts";
import { checkDeal, type RiichiWall } from "../riichi.ts";
import { type Shuffled, shufflerOf } from "./shuffle.ts";
import { readXmlLogs, type Tag, type XmlLog } from "./xml.ts";

const format = "tenhou";
const THREE_PLAYERS = 0x10;
const DEALT = 52;
/** Places in the wall as Tenhou keeps it. */
const DORA = 5;
const KONG_REPLACEMENTS = [1, 0, 3, 2];
/** Bits of a call's `m`. A call with none of them is a kong too. */
const [CHOW, PUNG, ADDED_KONG] = [4, 8, 16];

export async function* readTenhou(lines: AsyncIterable<Line>): AsyncGenerator<RiichiWall | BrokenMatch> {
  let logs = 0;
  for await (const log of readXmlLogs(lines)) yield* wallsIn(log, ++logs > 1 ? { match: logs } : {});
}

function* wallsIn({ tags, error, isClosed }: XmlLog, within: Place): Generator<RiichiWall | BrokenMatch> {
  const starts = tags.flatMap(({ name }, index) => (name === "INIT" ? [index] : []));
  const hands = starts.map((start, index) => tags.slice(start, starts[index + 1]));
  const attribute = (tag: string, key: string): string | undefined =>
    tags.find(({ name }) => name === tag)?.attributes[key];
  let shuffle: () => Shuffled;
  try {
    if (Number(attribute("GO", "type")) & THREE_PLAYERS || attribute("INIT", "hai3") === "")
      throw refusal("bad-record", "three-players");
    if (error && hands.length === 0) throw error;
    shuffle = shufflerOf(attribute("SHUFFLE", "seed"));
    if (hands.length === 0) throw refusal("bad-record", "no-hand-dealt");
  } catch (error) {
    return yield { ...brokenAt(format, within, error), hands: hands.length };
  }
  for (const [index, hand] of hands.entries()) {
    const where = { ...within, hand: index + 1 };
    try {
      if (error && !isClosed && index === hands.length - 1) throw error;
      yield wallOf(hand, shuffle(), where);
    } catch (error) {
      yield brokenAt(format, where, error);
    }
  }
  if (error && isClosed) yield { ...brokenAt(format, within, error), hands: 0 };
}

function numbersIn({ name, attributes }: Tag, key: string): number[] {
  const text = attributes[key] ?? "";
  if (!/^\d{1,5}(,\d{1,5}){0,13}$/.test(text))
    throw refusal("bad-record", "bad-field", { text: `${name} ${key}` });
  return text.split(",").map(Number);
}

function wallOf(tags: readonly Tag[], { ids, dice }: Shuffled, where: Place): RiichiWall {
  const init = at(tags, 0);
  const inOrder = ids.toReversed();
  const dealer = WINDS[at(numbersIn(init, "oya"), 0)];
  if (dealer === undefined) throw refusal("bad-record", "bad-field", { text: "INIT oya" });
  checkDeal(
    inOrder.slice(0, DEALT),
    dealer,
    WINDS.map((seat) => numbersIn(init, `hai${seat}`)),
  );
  if (numbersIn(init, "seed").slice(3).join() !== [...dice, ids[DORA]].join())
    throw refusal("bad-record", "dice-not-from-seed");

  const [front, back] = [inOrder.slice(DEALT), KONG_REPLACEMENTS.map((place) => at(ids, place))];
  let [draws, afterKong] = [0, false];
  for (const tag of tags) {
    if (tag.name === "N") afterKong = isKong(at(numbersIn(tag, "m"), 0));
    if (!/^[TUVW]\d+$/.test(tag.name)) continue;
    draws++;
    if (Number(tag.name.slice(1)) !== (afterKong ? back : front).shift())
      throw refusal("bad-record", "draw-not-from-wall", { draw: draws });
    afterKong = false;
  }
  return {
    format,
    where,
    tiles: inOrder.map((id) => Math.floor(id / COPIES)),
    identity: identityOf([ids, tags.map(({ name }) => name)]),
  };
}

const isKong = (call: number): boolean => !(call & CHOW) && (Boolean(call & ADDED_KONG) || !(call & PUNG));
