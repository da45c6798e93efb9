// Every test that needs only walls, over the leaves of a public log.
import type { SampleBias } from "../audit/reach.ts";
import { judgeSeries, type SeriesVerdict } from "../audit/series-verdict.ts";
import { addWall, emptyTotals, fingerprintOf, type SeriesTotals } from "../audit/totals.ts";
import type { WallVerdict } from "../audit/wall-verdict.ts";
import { parseWall } from "../formats/wall-text.ts";
import type { Leaf } from "../proof/wall-log.ts";
import { parseShuffleKey, type Shuffle } from "../wall/shuffles.ts";

/** Each takes some 100 KB. The walls of any further ones count only among all walls. */
export const MAX_SETTINGS = 1000;

export interface ShuffleVerdict {
  readonly key: string;
  /** Absent for one that a later release added. */
  readonly shuffle?: Shuffle;
  readonly series: SeriesVerdict;
}

export interface LogVerdict {
  /** On all walls together, whatever their shuffles. Absent for an empty log. */
  readonly series?: SeriesVerdict;
  /** The commonest first. */
  readonly shuffles: readonly ShuffleVerdict[];
  readonly wallsOfFurtherSettings: number;
  /** Walls that hold no committed value, and so could have been chosen by the server. */
  readonly wallsWithoutValues: number;
}

/** No number of leaves could show these, since they need the wall before. */
const OF_MEMORY: readonly SampleBias[] = ["riffled", "lazy-wash"];

function judge(totals: SeriesTotals): SeriesVerdict {
  const series = judgeSeries(totals);
  return { ...series, reach: series.reach.filter(({ bias }) => !OF_MEMORY.includes(bias)) };
}

export class LogAudit {
  readonly #settings = new Map<string, SeriesTotals>();
  readonly #seen = new Set<string>();
  /** Begun only with a second setting, since until then it would be the first's over again. */
  #all: SeriesTotals | undefined;
  #wallsOfFurtherSettings = 0;
  #wallsWithoutValues = 0;

  /** Throws a XipaiError if its tiles are not those of a wall. */
  add({ shuffle, tiles, dice, used }: Leaf): WallVerdict {
    const wall = { tiles: parseWall(tiles), dice };
    const known = this.#seen.size;
    const repeated = this.#seen.add(fingerprintOf(wall.tiles)).size === known;
    if (used === 0) this.#wallsWithoutValues++;
    if (!this.#settings.has(shuffle)) this.#beginSetting(shuffle);
    const own = this.#settings.get(shuffle);
    if (!own) this.#wallsOfFurtherSettings++;
    // A leaf does not say which wall it followed at its table, so none is given as earlier.
    if (own && this.#all) addWall(this.#all, wall, repeated, []);
    return addWall(own ?? this.#all ?? emptyTotals(), wall, repeated, []);
  }

  verdict(): LogVerdict {
    const shuffles = [...this.#settings]
      .map(([key, totals]) => ({ key, shuffle: parseShuffleKey(key), series: judge(totals) }))
      .sort((a, b) => b.series.walls - a.series.walls);
    return {
      series: this.#all ? judge(this.#all) : shuffles[0]?.series,
      shuffles,
      wallsOfFurtherSettings: this.#wallsOfFurtherSettings,
      wallsWithoutValues: this.#wallsWithoutValues,
    };
  }

  #beginSetting(key: string): void {
    const [first] = this.#settings.values();
    if (first) this.#all ??= JSON.parse(JSON.stringify(first));
    if (this.#settings.size < MAX_SETTINGS) this.#settings.set(key, emptyTotals());
  }
}
