// The audit of one event: the walls of all its tables as one series, and each entrant's luck.
import { judgeSeries, type SeriesVerdict } from "../audit/series-verdict.ts";
import { type AuditedWall, addWall, emptyTotals, fingerprintOf } from "../audit/totals.ts";
import { playerAt } from "../game/match.ts";
import type { Moment } from "../game/moments.ts";
import type { HandRecord } from "../game/record.ts";
import { WINDS } from "../tiles/tile.ts";
import { type GameTerms, readHand } from "./game-audit.ts";
import { chancesOf } from "./hand-luck.ts";
import {
  addChance,
  dealsKey,
  judgeTogether,
  type LuckSums,
  type LuckVerdict,
  noLuck,
  type PlayerLuck,
  seatAccount,
} from "./luck.ts";

export interface EventHand {
  readonly game: GameTerms;
  readonly record: HandRecord;
  /** The same at every table that played one board. */
  readonly wallId: string;
  /** By player: the number of the entrant who held that seat in this hand, or null for a bot. */
  readonly holders: readonly (number | null)[];
}

export interface EntrantLuck extends PlayerLuck {
  readonly number: number;
}

/** Both are absent until a wall has been revealed. */
export interface EventVerdicts {
  readonly series?: SeriesVerdict;
  readonly luck?: Omit<LuckVerdict, "players"> & { readonly players: readonly EntrantLuck[] };
}

/** Takes hands one at a time, each table's in their order. It holds no name. */
export class EventTotals {
  readonly #totals = emptyTotals();
  readonly #wallIds = new Set<string>();
  readonly #fingerprints = new Set<string>();
  /** By game: its last two walls, the latest first. */
  readonly #earlier = new Map<string, AuditedWall[]>();
  readonly #entrants = new Map<number, { readonly sums: LuckSums; readonly deals: Set<string> }>();
  readonly #seats = WINDS.map(seatAccount);
  readonly #deals = new Set<string>();

  add(hand: EventHand): void {
    const { game, record, wallId } = hand;
    const wall = readHand(game, record, { add: (_, moments) => this.#addLuck(hand, moments) });
    const earlier = this.#earlier.get(game.id) ?? [];
    this.#earlier.set(game.id, [wall, ...earlier.slice(0, 1)]);
    if (isNew(this.#wallIds, wallId))
      addWall(this.#totals, wall, !isNew(this.#fingerprints, fingerprintOf(wall.tiles)), earlier);
  }

  series(): EventVerdicts["series"] {
    return this.#totals.walls > 0 ? judgeSeries(this.#totals) : undefined;
  }

  /** By number, and with empty names. */
  luck(): EventVerdicts["luck"] {
    const entrants = [...this.#entrants].sort(([a], [b]) => a - b);
    const accounts = entrants.map(([, { sums }]) => ({ name: "", ...sums }));
    const luck = judgeTogether(accounts, this.#seats, this.#deals.size);
    return (
      luck && {
        ...luck,
        players: luck.players.map((player, index) => ({ ...player, number: entrants[index]?.[0] ?? index })),
      }
    );
  }

  /** A board is luck for everyone who played it, but is one throw of chance for each of them, and for each seat. */
  #addLuck({ record, holders }: EventHand, moments: readonly Moment[]): void {
    const [first] = moments;
    if (!first) return;
    const deals = dealsKey(first);
    const seats = isNew(this.#deals, deals) ? this.#seats : [];
    const entrants = WINDS.map((seat) => {
      const number = holders[playerAt(seat, record.number)] ?? undefined;
      if (number === undefined) return undefined;
      const entrant = this.#entrants.get(number) ?? { sums: noLuck(), deals: new Set<string>() };
      this.#entrants.set(number, entrant);
      return isNew(entrant.deals, deals) ? entrant.sums : undefined;
    });
    for (const chance of chancesOf(moments, false))
      for (const sums of [entrants[chance.seat], seats[chance.seat]]) if (sums) addChance(sums, chance);
  }
}

/** It is added. */
const isNew = (seen: Set<string>, key: string): boolean => seen.size < seen.add(key).size;
