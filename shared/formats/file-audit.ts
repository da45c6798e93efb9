// The audit of whatever a file holds, as it is read.

import { judgeSeries, type SeriesVerdict } from "../audit/series-verdict.ts";
import { hasSortedDeal } from "../audit/sorted-deal.ts";
import { type AuditedWall, Series } from "../audit/totals.ts";
import type { WallVerdict } from "../audit/wall-verdict.ts";
import type { XipaiError } from "../base/errors.ts";
import { isWhole } from "../game/duplicate.ts";
import { PLAYERS, seatOf } from "../game/match.ts";
import { momentsOf } from "../game/moments.ts";
import type { GameRecord } from "../game/record.ts";
import { auditedWall, readHand } from "../review/game-audit.ts";
import { Luck, type LuckVerdict } from "../review/luck.ts";
import { formatWall } from "../tiles/notation.ts";
import type { Tile } from "../tiles/tile.ts";
import type { BrokenMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";
import { identityOfRecorded } from "./record-play.ts";
import { refusalAt } from "./refusals.ts";
import type { Found } from "./wall-file.ts";
import { parseWall } from "./wall-text.ts";

export interface ListedWall {
  readonly where: Place;
  readonly tiles: readonly Tile[];
  readonly judged: WallVerdict;
  readonly repeated: boolean;
}

const OMISSIONS = [
  // A line with no wall, such as a title.
  "skipped",
  // A wall whose dealt hands were sorted.
  "sorted-deal",
  // A log's wall that is not known whole. Its play still counts.
  "partial",
  // A log's wall that is known only because nobody won before its end. It is judged alone, and not in the series.
  "drawn-out",
  // A record's hand whose moves break the rules. Its wall still counts.
  "unplayable",
  // A hand that its platform allows and our engine cannot play. Its wall still counts.
  "other-rules",
  // A hand that was met before, in this file or another. It counts once.
  "given-twice",
  // Dice that are not four numbers from 1 to 6. Their wall still counts.
  "dice",
] as const;
export type Omission = (typeof OMISSIONS)[number];

export interface LeftOut {
  readonly why: Omission;
  readonly count: number;
  /** The first few. Only a skipped line has a `text`. */
  readonly first: readonly { readonly where: Place; readonly text?: string }[];
}

export interface FileVerdict {
  /** Absent if no wall is left for it: see OMISSIONS. */
  readonly series?: SeriesVerdict;
  /** Absent if the file holds no play. */
  readonly luck?: LuckVerdict;
  /** Absent if nothing was. */
  readonly leftOut?: readonly LeftOut[];
}

const NAMED_OMISSIONS = 20;

export class FileAudit {
  readonly #series = new Series();
  /** The walls that a log shows only by their draws. They are a fair sample only if it shows all so. */
  readonly #drawnOut = new Series();
  readonly #luck = new Luck();
  readonly #leftOut = new Map<Omission, LeftOut>();
  /** The identities of the hands that were met. */
  readonly #met = new Set<string>();
  #games = 0;

  /** Gives the walls that this adds to the series. */
  add(found: Found): ListedWall[] {
    switch (found.kind) {
      case "skipped":
        return this.#leaveOut("skipped", found.where, found.text);
      case "wall":
        return this.#isAgain(found) ? [] : this.#addBareWall(found);
      case "match":
        return this.#isAgain(found) ? [] : this.#addMatch(found);
      case "game":
        return this.#addGame(found.where, found.record);
      case "broken":
        return this.#addBroken(found);
    }
  }

  /** Whether a verdict can be given. */
  get hasSubject(): boolean {
    return this.#series.totals.walls > 0 || this.#luck.verdict() !== undefined;
  }

  /** Throws if there is nothing to judge. */
  verdict(): FileVerdict {
    const allDrawnOut = this.#series.totals.walls === 0 && !this.#leftOut.has("partial");
    const { totals } = allDrawnOut ? this.#drawnOut : this.#series;
    if (allDrawnOut) this.#leftOut.delete("drawn-out");
    const luck = this.#luck.verdict();
    if (totals.walls === 0 && !luck) throw this.#whyNothing();
    const leftOut = OMISSIONS.flatMap((why) => this.#leftOut.get(why) ?? []);
    return {
      series: totals.walls > 0 ? judgeSeries(totals) : undefined,
      luck,
      leftOut: leftOut.length > 0 ? leftOut : undefined,
    };
  }

  #whyNothing(): XipaiError {
    const sorted = this.#leftOut.get("sorted-deal")?.first[0];
    if (sorted) return refusalAt("bad-input", sorted.where, explain("sorted-deal"));
    return refusal("bad-input", this.#games > 0 ? "no-hand-ended" : "no-hand-dealt");
  }

  #addBareWall(found: Extract<Found, { kind: "wall" }>): ListedWall[] {
    if (found.badDice) this.#leaveOut("dice", found.where);
    if (!hasSortedDeal(found.tiles)) return this.#addWall(found.where, found);
    this.#series.skip();
    return this.#leaveOut("sorted-deal", found.where);
  }

  #isAgain({ where, identity }: { where: Place; identity?: string }): boolean {
    if (identity === undefined) return false;
    if (this.#met.has(identity)) this.#leaveOut("given-twice", where);
    return this.#met.size === this.#met.add(identity).size;
  }

  #addMatch({ where, hand, wallGiven, trueWall, inGame }: Extract<Found, { kind: "match" }>): ListedWall[] {
    const moments = momentsOf(hand);
    this.#luck.add(hand, moments, inGame && PLAYERS.map((player) => seatOf(player, inGame.number)));
    if (!wallGiven) this.#series.skip();
    if (!isWhole(hand.wall.tiles)) return this.#leaveOut("partial", where);
    // Duplicate play uses a wall many times, and it counts once.
    const series = wallGiven ? this.#series : this.#drawnOut;
    if (hand.rules.duplicate && series.has(hand.wall.tiles)) return [];
    if (!wallGiven) this.#leaveOut("drawn-out", where);
    const played = auditedWall(hand, hand.result.foul ? undefined : moments.at(-1)?.state);
    return this.#addWall(where, { ...played, ...trueWall }, series);
  }

  #addBroken({ sound }: BrokenMatch): ListedWall[] {
    if (!sound) this.#series.skip();
    if (!sound || this.#isAgain(sound)) return [];
    this.#leaveOut("other-rules", sound.where);
    return this.#addWall(sound.where, sound.wall);
  }

  #addGame(within: Place, game: GameRecord): ListedWall[] {
    this.#games++;
    return game.hands.flatMap((hand) => {
      const where = { ...within, hand: hand.number };
      if (this.#isAgain({ where, identity: identityOfRecorded(game, hand) })) return [];
      const tiles = parseWall(hand.wall.tiles);
      const wall = readHand(game, { ...hand, wall: { ...hand.wall, tiles: formatWall(tiles) } }, this.#luck);
      if (!wall.lay) this.#leaveOut("unplayable", where);
      return hand.wall.board && this.#series.has(tiles) ? [] : this.#addWall(where, wall);
    });
  }

  #addWall(where: Place, wall: AuditedWall, series = this.#series): ListedWall[] {
    const { repeatedWalls } = series.totals;
    const judged = series.add(wall);
    return [{ where, tiles: wall.tiles, judged, repeated: series.totals.repeatedWalls > repeatedWalls }];
  }

  #leaveOut(why: Omission, where: Place, text?: string): [] {
    const { count = 0, first = [] } = this.#leftOut.get(why) ?? {};
    this.#leftOut.set(why, {
      why,
      count: count + 1,
      first: count < NAMED_OMISSIONS ? [...first, { where, text }] : first,
    });
    return [];
  }
}
