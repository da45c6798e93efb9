import type { Player } from "../../shared/game/match.ts";
import type { BoardRecord, Signature } from "../../shared/game/record.ts";
import { originOf } from "../../shared/game/recording.ts";
import { commitmentsOf, tablePromise } from "../../shared/proof/promise.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { playerCommitment, serverCommitment, type WallTerms } from "../../shared/wall/commitment.ts";
import {
  type Contribution,
  deriveWall,
  type PromisedOrigin,
  type WallFrom,
} from "../../shared/wall/origin.ts";
import type { HandSnapshot } from "./journal-entry.ts";
import type { Prompter } from "./prompter.ts";

type SavedCeremony = Pick<HandSnapshot, "shuffle" | "seed" | "contributions" | "promise" | "stage">;

export interface CeremonyContext {
  readonly prompter: Prompter;
  readonly signer: Signer;
  /** Milliseconds for each of the two rounds. */
  readonly limit: number;
  /** For a wall that is settled already, to which nobody here can add. */
  readonly board?: BoardRecord;
  readonly playerAt: (seat: Wind) => Player;
  readonly changed: () => void;
  readonly ended: () => void;
}

/** Before a deal: the server commits, the players commit, the server signs and shows the list, the players reveal. */
export class WallCeremony {
  readonly terms: WallTerms;
  readonly commitment: string;
  readonly #seed: string;
  readonly #context: CeremonyContext;
  readonly #contributions: Contribution[];
  #stage: HandSnapshot["stage"];
  #promise: Signature | undefined;

  constructor(
    terms: WallTerms,
    { seed, contributions, promise, stage }: SavedCeremony,
    context: CeremonyContext,
  ) {
    this.terms = terms;
    this.commitment = serverCommitment(
      originOf(terms, { seed, contributions: [], board: context.board }).terms,
      seed,
    );
    this.#seed = seed;
    this.#contributions = [...contributions];
    this.#stage = stage;
    this.#promise = promise;
    this.#context = context;
  }

  save(): SavedCeremony {
    return {
      shuffle: this.terms.shuffle,
      seed: this.#seed,
      contributions: [...this.#contributions],
      promise: this.#promise,
      stage: this.#stage,
    };
  }

  /** By seat, with "" for none. Empty until no more can be added. */
  get list(): string[] {
    return this.#stage === "commit" ? [] : commitmentsOf(this.#contributions);
  }

  get promise(): Signature | undefined {
    return this.#promise;
  }

  /** Takes no more commitments, and signs the promise. A board's was signed as its round began. */
  closeList(): void {
    if (this.#stage !== "commit") return;
    this.#stage = "reveal";
    const { board, signer } = this.#context;
    if (!board)
      this.#promise = signer.sign("promise", tablePromise(this.terms, this.commitment, this.list)).signature;
  }

  wall(): WallFrom<PromisedOrigin> {
    const { board } = this.#context;
    return deriveWall(originOf(this.terms, { seed: this.#seed, contributions: this.#contributions, board }));
  }

  /** Asks these players for whatever they have not yet given. */
  start(players: readonly Player[]): void {
    const { board, playerAt, ended } = this.#context;
    const given = (seat: Wind): Contribution => this.#contributions[seat] ?? {};
    const toCommit = WINDS.filter((seat) => players.includes(playerAt(seat)) && !given(seat).commitment);
    this.#round("commit", this.#stage === "commit" && !board ? toCommit : [], () => {
      this.closeList();
      const toReveal = WINDS.filter((seat) => given(seat).commitment && !given(seat).value);
      this.#round("reveal", toReveal, () => {
        this.#stage = "dealt";
        ended();
      });
    });
  }

  #round(type: "commit" | "reveal", seats: readonly Wind[], done: () => void): void {
    const { prompter, limit, playerAt, changed } = this.#context;
    let open = seats.length;
    for (const seat of seats) {
      prompter.ask(playerAt(seat), {
        ask: { type },
        allowance: limit,
        usesReserve: false,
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
      throw refusal("illegal-action", "other-value");
    }
  }
}
