// The audit of whatever a file holds, as it is read.

import { judgeSeries, type SeriesVerdict } from "../audit/series-verdict.ts";
import { hasSortedDeal } from "../audit/sorted-deal.ts";
import { type AuditedWall, Series } from "../audit/totals.ts";
import type { WallVerdict } from "../audit/wall-verdict.ts";
import { XipaiError } from "../base/errors.ts";
import { isWhole } from "../game/duplicate.ts";
import type { Hand } from "../game/hand.ts";
import { momentsOf } from "../game/moments.ts";
import type { GameRecord } from "../game/record.ts";
import { auditedWall, readHand } from "../review/game-audit.ts";
import { Luck, type LuckVerdict } from "../review/luck.ts";
import { formatWall } from "../tiles/notation.ts";
import type { Tile } from "../tiles/tile.ts";
import { type Found, locating } from "./wall-file.ts";
import { parseWall } from "./wall-text.ts";

export interface ListedWall {
  readonly where: string;
  readonly tiles: readonly Tile[];
  readonly judged: WallVerdict;
  readonly repeated: boolean;
}

/**
 * `skipped`: no wall, such as a title. `sorted-deal`: a wall whose dealt hands were sorted. `partial`: a log's wall that
 * is not known whole, whose play still counts. `unplayable`: a record's hand whose wall counts, and whose moves cannot.
 */
export const OMISSIONS = ["skipped", "sorted-deal", "partial", "unplayable"] as const;
export type Omission = (typeof OMISSIONS)[number];

export interface LeftOut {
  readonly why: Omission;
  readonly count: number;
  /** The first few. Only a skipped line has a `text`. */
  readonly first: readonly { readonly where: string; readonly text?: string }[];
}

export interface FileVerdict {
  /** Absent if no wall is known whole. */
  readonly series?: SeriesVerdict;
  /** Absent if the file holds no play. */
  readonly luck?: LuckVerdict;
  /** Absent if nothing was. */
  readonly leftOut?: readonly LeftOut[];
}

const NAMED_OMISSIONS = 20;

export class FileAudit {
  readonly #series = new Series();
  readonly #luck = new Luck();
  readonly #leftOut = new Map<Omission, LeftOut>();
  #games = 0;

  /** Gives the walls that this adds to the series. */
  add(found: Found): ListedWall[] {
    switch (found.kind) {
      case "skipped":
        return this.#leaveOut("skipped", found.where, found.text);
      case "wall":
        return hasSortedDeal(found.tiles)
          ? this.#leaveOut("sorted-deal", found.where)
          : this.#addWall(found.where, found);
      case "match":
        return this.#addMatch(found.where, found.hand);
      case "game":
        return this.#addGame(found.where, found.record);
    }
  }

  /** Throws if there is nothing to judge. */
  verdict(): FileVerdict {
    const { totals } = this.#series;
    const luck = this.#luck.verdict();
    if (totals.walls === 0 && !luck) throw new XipaiError("bad-input", this.#whyNothing());
    const leftOut = OMISSIONS.flatMap((why) => this.#leftOut.get(why) ?? []);
    return {
      series: totals.walls > 0 ? judgeSeries(totals) : undefined,
      luck,
      leftOut: leftOut.length > 0 ? leftOut : undefined,
    };
  }

  #whyNothing(): string {
    const sorted = this.#leftOut.get("sorted-deal")?.first[0];
    if (sorted)
      return `${sorted.where}: the first 53 tiles look like four sorted hands, as some sites show a deal. That hides the order in which they were shuffled, so there is no verdict on them. Give the wall as it was built.`;
    return this.#games > 0
      ? "No hand of this game has ended, so its record has no wall."
      : "No hand of this log was dealt.";
  }

  #addMatch(where: string, hand: Hand): ListedWall[] {
    const moments = momentsOf(hand);
    this.#luck.add(hand, moments);
    if (!isWhole(hand.wall.tiles)) return this.#leaveOut("partial", where);
    // Duplicate play uses a wall many times, and it counts once.
    if (this.#series.has(hand.wall.tiles)) return [];
    return this.#addWall(where, auditedWall(hand, hand.result.foul ? undefined : moments.at(-1)?.state));
  }

  #addGame(line: string, game: GameRecord): ListedWall[] {
    const within = this.#games++ > 0 ? `${line}, ` : "";
    return game.hands.flatMap((hand) => {
      const where = `${within}hand ${hand.number}`;
      const tiles = locating(where, () => parseWall(hand.wall.tiles));
      const wall = readHand(game, { ...hand, wall: { ...hand.wall, tiles: formatWall(tiles) } }, this.#luck);
      if (!wall.lay) this.#leaveOut("unplayable", where);
      return hand.wall.board && this.#series.has(tiles) ? [] : this.#addWall(where, wall);
    });
  }

  #addWall(where: string, wall: AuditedWall): ListedWall[] {
    const { repeatedWalls } = this.#series.totals;
    const judged = this.#series.add(wall);
    return [
      { where, tiles: wall.tiles, judged, repeated: this.#series.totals.repeatedWalls > repeatedWalls },
    ];
  }

  #leaveOut(why: Omission, where: string, text?: string): [] {
    const { count = 0, first = [] } = this.#leftOut.get(why) ?? {};
    this.#leftOut.set(why, {
      why,
      count: count + 1,
      first: count < NAMED_OMISSIONS ? [...first, { where, text }] : first,
    });
    return [];
  }
}
