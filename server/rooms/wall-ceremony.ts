import { XipaiError } from "../../shared/base/errors.ts";
import type { Player } from "../../shared/game/match.ts";
import { type Contribution, makeWall, type WallRecord } from "../../shared/game/record.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { playerCommitment, serverCommitment, type WallTerms } from "../../shared/wall/commitment.ts";
import type { Clock } from "./clock.ts";
import type { Prompter } from "./prompter.ts";

export interface CeremonyContext {
  readonly clock: Clock;
  readonly prompter: Prompter;
  /** Milliseconds for both rounds together. */
  readonly limit: number;
  readonly playerAt: (seat: Wind) => Player;
  readonly isConnected: (player: Player) => boolean;
  readonly changed: () => void;
  readonly ended: (wall: WallRecord) => void;
}

/** Before a deal: the server commits, the players commit, all commitments are shown, the players reveal. */
export class WallCeremony {
  readonly terms: WallTerms;
  readonly commitment: string;
  readonly #seed: string;
  readonly #context: CeremonyContext;
  readonly #contributions: Contribution[] = WINDS.map(() => ({}));
  #listShown = false;

  constructor(terms: WallTerms, seed: string, context: CeremonyContext) {
    this.terms = terms;
    this.commitment = serverCommitment(terms, seed);
    this.#seed = seed;
    this.#context = context;
  }

  /** By seat, with "" for none. Empty until no more can be added. */
  get list(): string[] {
    return this.#listShown ? this.#contributions.map(({ commitment }) => commitment ?? "") : [];
  }

  start(): void {
    const { clock, limit, playerAt, isConnected, ended } = this.#context;
    const deadline = clock.now() + limit;
    const present = WINDS.filter((seat) => isConnected(playerAt(seat)));
    this.#round("commit", present, limit / 2, () => {
      this.#listShown = true;
      const committed = WINDS.filter((seat) => this.#contributions[seat]?.commitment);
      this.#round("reveal", committed, deadline - clock.now(), () =>
        ended(makeWall(this.terms, this.#seed, this.#contributions)),
      );
    });
  }

  #round(type: "commit" | "reveal", seats: readonly Wind[], allowance: number, done: () => void): void {
    const { prompter, playerAt, changed } = this.#context;
    let open = seats.length;
    for (const seat of seats) {
      prompter.ask(playerAt(seat), {
        ask: { type },
        allowance,
        usesReserve: false,
        automaticDelay: 0,
        check: (reply) => this.#check(seat, reply),
        answered: (reply) => {
          if (reply?.type === "commit") this.#contributions[seat] = { commitment: reply.commitment };
          if (reply?.type === "reveal")
            this.#contributions[seat] = { ...this.#contributions[seat], value: reply.value };
          if (--open === 0) done();
          else changed();
        },
      });
    }
    if (open === 0) done();
    else changed();
  }

  #check(seat: Wind, reply: Reply): void {
    if (
      reply.type === "reveal" &&
      playerCommitment(this.terms, seat, reply.value) !== this.#contributions[seat]?.commitment
    ) {
      throw new XipaiError("illegal-action", "That is not the value that you committed to.");
    }
  }
}
