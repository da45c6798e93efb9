import type { ListedWall } from "./file-audit.ts";

const needsALook = ({ judged, repeated }: ListedWall): boolean => repeated || judged.verdict === "suspect";

/** Keeps the few walls worth listing: suspect and repeated ones first, and then the first of the rest. */
export class Shortlist {
  readonly #size: number;
  readonly #odd: ListedWall[] = [];
  readonly #ordinary: ListedWall[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  add(wall: ListedWall): void {
    const list = needsALook(wall) ? this.#odd : this.#ordinary;
    list.push(wall);
    // A long fair file has suspect walls by chance, which must not crowd out a late one that is far worse.
    if (list === this.#odd) list.sort((a, b) => chanceOf(a) - chanceOf(b));
    list.length = Math.min(list.length, this.#size);
  }

  get walls(): ListedWall[] {
    return [...this.#odd, ...this.#ordinary].slice(0, this.#size);
  }
}

const chanceOf = ({ judged, repeated }: ListedWall): number =>
  repeated ? 0 : Math.min(judged.energyProbability, judged.agreementProbability);
