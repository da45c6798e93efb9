// Mahjong Soul's records, as tools decode them to JSON. Only those since May 2023 hold whole walls.
import { countWhere } from "../base/lists.ts";
import { type Tile, WINDS } from "../tiles/tile.ts";
import { DEAL_ORDER } from "../wall/deal.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { identityOf } from "./identity.ts";
import type { BrokenMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { refusal } from "./reasons.ts";
import { brokenAt } from "./refusals.ts";
import { checkDeal, type RiichiWall } from "./riichi.ts";
import { parseAnyTiles, parseWall } from "./wall-text.ts";

const format = "mahjong-soul";
const UNDEALT = WALL_SIZE - DEAL_ORDER.length;
const KONG_REPLACEMENTS = 4;
/** The `type` of a call that makes a kong. */
const CLAIMED_KONG = 2;
const TILE = /^(\d[mps]|[1-7]z)$/;

type Fields = Readonly<Record<string, unknown>>;
interface Entry {
  readonly name: string;
  readonly data: Fields;
}
/** From the deal on. */
type Round = [Entry, ...Entry[]];

/** Records from before mid-2021 list what happened by itself, and later ones among other actions. */
function listIn(json: unknown): unknown[] | undefined {
  const inner: Fields = Object(Object(Object(json).data).data ?? Object(json).data ?? json);
  return [inner.actions, inner.records].find((list) => Array.isArray(list) && list.some(entryOf)) as
    | unknown[]
    | undefined;
}

function entryOf(item: unknown): Entry | undefined {
  const { name, data } = Object(Object(item).result ?? item);
  return typeof name === "string" && name.startsWith(".lq.Record")
    ? { name: name.slice(".lq.Record".length), data: Object(data) }
    : undefined;
}

export const isMahjongSoul = (json: unknown): boolean =>
  Object(Object(json).data).name === ".lq.GameDetailRecords" || listIn(json) !== undefined;

export function* readMahjongSoul(json: unknown, within: Place): Generator<RiichiWall | BrokenMatch> {
  const rounds: Round[] = [];
  for (const item of listIn(json) ?? []) {
    const entry = entryOf(item);
    if (entry?.name === "NewRound") rounds.push([entry]);
    // A hand whose deal is lost must still be named.
    else if (entry?.name === "DealTile" && rounds.length === 0) rounds.push([entry]);
    else if (entry) rounds.at(-1)?.push(entry);
  }
  const refuse = (error: Error, hands: number): BrokenMatch => ({
    ...brokenAt(format, within, error),
    hands,
  });
  if (rounds.length === 0) return yield refuse(refusal("bad-record", "no-hand-dealt"), 0);
  if (rounds.every(([{ data }]) => Object(data.tiles2).length > 0 && !Object(data.tiles3).length))
    return yield refuse(refusal("bad-record", "three-players"), rounds.length);

  for (const [index, round] of rounds.entries()) {
    const where = { ...within, hand: index + 1 };
    try {
      if (!lacksDeal(round)) yield wallOf(round, where);
    } catch (error) {
      yield brokenAt(format, where, error);
    }
  }
  const partial = countWhere(rounds, lacksDeal);
  if (partial > 0) yield refuse(refusal("bad-record", "walls-lack-deal", { hands: partial }), partial);
}

const lacksDeal = ([{ data }]: Round): boolean =>
  typeof data.paishan === "string" && data.paishan.length === 2 * UNDEALT;

function tilesIn(list: unknown, field: string): Tile[] {
  if (
    !Array.isArray(list) ||
    list.length > WALL_SIZE ||
    !list.every((tile) => typeof tile === "string" && TILE.test(tile))
  )
    throw refusal("bad-record", "bad-field", { text: field });
  return parseAnyTiles(list.join(""));
}

function wallOf([{ data }, ...entries]: Round, where: Place): RiichiWall {
  // A field that is zero may be left out.
  const { paishan, ju = 0 } = data;
  if (typeof paishan !== "string" || !/^(\d[mpsz]){1,144}$/.test(paishan))
    throw refusal("bad-record", "bad-field", { text: "paishan" });
  const dealer = WINDS.find((seat) => seat === ju);
  if (dealer === undefined) throw refusal("bad-record", "bad-field", { text: "ju" });
  const tiles = parseWall(paishan);
  checkDeal(
    tiles.slice(0, DEAL_ORDER.length),
    dealer,
    WINDS.map((seat) => tilesIn(data[`tiles${seat}`], `tiles${seat}`)),
  );

  const front = tiles.slice(DEAL_ORDER.length);
  const back = front.splice(-KONG_REPLACEMENTS);
  let [draws, afterKong] = [0, false];
  for (const { name, data } of entries) {
    afterKong ||= name === "AnGangAddGang" || (name === "ChiPengGang" && data.type === CLAIMED_KONG);
    if (name !== "DealTile") continue;
    draws++;
    const [tile] = tilesIn([data.tile], "tile");
    // The order in which kongs take the last four is not known.
    const isNext = afterKong ? back.some((other) => other === tile) : front.shift() === tile;
    if (!isNext) throw refusal("bad-record", "draw-not-from-wall", { draw: draws });
    afterKong = false;
  }
  const played = entries.map(({ name, data }) => [name, typeof data.tile === "string" && data.tile]);
  return { format, where, tiles, identity: identityOf([paishan, played]) };
}
