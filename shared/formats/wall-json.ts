// The walls in JSON that is neither a game record nor a match.

import { XipaiError } from "../base/errors.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { refusal } from "./reasons.ts";
import type { WallAndDice } from "./wall-rows.ts";
import { parseDice, parseWall, tryWall } from "./wall-text.ts";

const WALL_KEYS = ["walltiles", "wall", "tiles"];
const MAX_ITEMS = 1000;

const isTile = (item: unknown): boolean =>
  typeof item === "number" || (typeof item === "string" && item.length < WALL_SIZE / 2);

/** The items of a list of walls or matches, which may be an object's `walls`. */
export function itemsOf(json: unknown): unknown[] | undefined {
  const list: unknown = Array.isArray(json) ? json : Object(json).walls;
  return Array.isArray(list) && list.length > 0 && !isTile(list[0]) ? list : undefined;
}

/** Text, a list of tiles or ids, or an object with one of those. Undefined for an object with none. */
export function wallInJson(json: unknown): WallAndDice | undefined {
  if (typeof json !== "object" || json === null || Array.isArray(json))
    return { tiles: parseWall(textOf(json)) };
  const fields: Record<string, unknown> = Object(json);
  const named = WALL_KEYS.map((key) => fields[key]).find(
    (value) => value !== undefined && typeof value !== "number",
  );
  // Our own API gives a wall as an object, with its dice.
  const { tiles: inner = named, dice = fields.dice } = Object(named);
  const tiles = named === undefined ? onlyWallAmong(Object.values(fields)) : parseWall(textOf(inner));
  return tiles && { tiles, ...parseDice(dice) };
}

/** Whether it is a wall, or a list that starts with one. */
export function holdsWall(json: unknown): boolean {
  try {
    return wallInJson(itemsOf(json)?.[0] ?? json) !== undefined;
  } catch (error) {
    if (error instanceof XipaiError) return false;
    throw error;
  }
}

function onlyWallAmong(values: readonly unknown[]): WallAndDice["tiles"] | undefined {
  const walls = values
    .filter(
      (value) =>
        typeof value === "string" ||
        (Array.isArray(value) && value.length < MAX_ITEMS && value.every(isTile)),
    )
    .flatMap((value) => [tryWall(textOf(value))].filter((tiles) => tiles !== undefined));
  return walls.length === 1 ? walls[0] : undefined;
}

function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value) && value.length > MAX_ITEMS)
    throw refusal("bad-input", "wall-too-many-tiles", { limit: MAX_ITEMS });
  if (Array.isArray(value) && value.every((item) => typeof item === "string" || Number.isInteger(item)))
    // A minus sign would pass for a separator.
    return value.map((item) => (item < 0 ? "?" : item)).join(" ");
  throw refusal("bad-input", "json-wall-type");
}
