// Hands that were saved one to a file come in any order, and may not name their game.
import type { InGame } from "./log-match.ts";

/** After a longer pause, only a game's name shows that it goes on. */
const LONGEST_GAP_MS = 6 * 3_600_000;

interface Placed {
  readonly inGame?: InGame;
  readonly identity?: string;
}

/** As `inGameOrder`, with a hand that was given twice kept once. */
export function joinGames<Item extends Placed>(items: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return inGameOrder(
    items.filter(({ identity }) => !identity || (!seen.has(identity) && seen.add(identity))),
  );
}

/**
 * Each game's hands together and in order, where the first of them was, and under one `inGame.game` of its own.
 * Hands of no game keep their places.
 */
export function inGameOrder<Item extends Placed>(items: readonly Item[]): Item[] {
  const tables = new Map<unknown, Item[]>();
  for (const [index, item] of items.entries()) {
    const key = item.inGame?.sitting?.table ?? item.inGame?.game ?? index;
    if (!tables.has(key)) tables.set(key, []);
    tables.get(key)?.push(item);
  }
  const names = new Set<string>();
  return [...tables.values()].flatMap(gamesAt).flatMap((hands) => {
    const given = hands.map(({ inGame }) => nameOf(inGame)).find(Boolean) ?? hands[0]?.inGame?.game;
    if (given === undefined) return hands;
    const game = names.has(given) ? `${given}-${names.size}` : given;
    names.add(game);
    return hands.map((item) => ({ ...item, inGame: { ...item.inGame, game } }));
  });
}

const startOf = (inGame?: InGame): number => inGame?.sitting?.startedAt ?? 0;
const numberOf = (inGame?: InGame): number => inGame?.number ?? 0;
/** Undefined where the table stands in for it. */
const nameOf = (inGame?: InGame): string | undefined =>
  inGame?.game === inGame?.sitting?.table ? undefined : inGame?.game;

/** The same four may have played several games. */
function gamesAt<Item extends Placed>(items: readonly Item[]): Item[][] {
  const games: Item[][] = [];
  const inOrder = items.toSorted(
    ({ inGame: a }, { inGame: b }) => startOf(a) - startOf(b) || numberOf(a) - numberOf(b),
  );
  for (const item of inOrder) {
    const { inGame } = item;
    const name = nameOf(inGame);
    const hands = games.findLast(
      (game) => !name || game.every((hand) => (nameOf(hand.inGame) ?? name) === name),
    );
    const last = hands?.at(-1)?.inGame;
    const [gap, step] = [startOf(inGame) - startOf(last), numberOf(inGame) - numberOf(last)];
    const isNamedAlike = name !== undefined && hands?.some((hand) => nameOf(hand.inGame) === name);
    if (hands && step > 0 && (isNamedAlike || gap <= LONGEST_GAP_MS)) hands.push(item);
    else games.push([item]);
  }
  return games;
}
