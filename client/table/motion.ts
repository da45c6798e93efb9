import type { Placed } from "./layout.ts";

const COMES_FROM: Record<Placed["role"], Placed["role"] | undefined> = {
  hand: "wall",
  flower: "wall",
  discard: "hand",
  meld: "hand",
  wall: undefined,
};

/** For each tile that is new in `after`, the vanished tile of `before` that it should appear to move from. */
export function origins(before: readonly Placed[], after: readonly Placed[]): Map<string, Placed> {
  const [had, has] = [new Set(before.map(({ key }) => key)), new Set(after.map(({ key }) => key))];
  const gone = before.filter(({ key }) => !has.has(key));
  const found = new Map<string, Placed>();
  const claim = (tile: Placed, matches: (old: Placed) => boolean): void => {
    const index = had.has(tile.key) || found.has(tile.key) ? -1 : gone.findLastIndex(matches);
    for (const old of index < 0 ? [] : gone.splice(index, 1)) found.set(tile.key, old);
  };
  for (const tile of after) claim(tile, (old) => tile.tile !== undefined && old.tile === tile.tile);
  for (const tile of after) {
    claim(
      tile,
      (old) => old.role === COMES_FROM[tile.role] && (old.role === "wall" || old.seat === tile.seat),
    );
  }
  return found;
}
