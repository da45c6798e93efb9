import { bytesToHex } from "@noble/hashes/utils.js";
import { type Player, seatOf } from "../../shared/game/match.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import type { Finding } from "../../shared/game/verify.ts";
import { checkWitness, mayReveal, observe, ownCommitment, type Witness } from "../../shared/game/witness.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { SEED_BYTES } from "../../shared/wall/random.ts";
import { request } from "./api.ts";
import { save, savedWitnesses } from "./saved.ts";

/** By hand number. */
export type Checks = Readonly<Record<number, readonly Finding[]>>;

const RETRY_MS = 1500;

/** This client's part in every wall: it contributes, keeps what it saw, and checks each hand unasked. */
export class Notary {
  readonly #report: (checks: Checks) => void;
  #game = "";
  #hand = 0;
  #witnesses: Record<number, Witness> = {};
  #checks: Checks = {};
  #checking = new Set<number>();

  constructor(report: (checks: Checks) => void) {
    this.#report = report;
  }

  see({ game, settings, players }: TableView, me: Player): void {
    if (!game) return;
    if (game.id !== this.#game) this.#open(game.id);
    const { handNumber: hand, shuffle, commitment, commitments } = game;
    const own = players[me]?.own;
    this.#hand = hand;
    this.#keep(
      observe(this.#witnesses[hand], {
        terms: { game: game.id, hand, shuffle, flowers: settings.flowers },
        seat: seatOf(me, hand),
        commitment,
        list: commitments.length > 0 ? commitments : undefined,
        view: game.hand && own && { ...game.hand, own },
      }),
    );
    for (const witness of Object.values(this.#witnesses)) {
      const number = witness.terms.hand;
      if ((number === hand && !witness.result) || this.#checking.has(number)) continue;
      this.#checking.add(number);
      void this.#check(witness);
    }
  }

  /** Never once the list is closed: a second round would let the server pick between two walls. */
  commit(): Reply | undefined {
    const seen = this.#witnesses[this.#hand];
    if (!seen || seen.list || seen.contradicted) return undefined;
    const witness = {
      ...seen,
      value: seen.value ?? bytesToHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES))),
    };
    this.#keep(witness);
    return { type: "commit", commitment: ownCommitment(witness) ?? "" };
  }

  reveal(): Reply | undefined {
    const witness = this.#witnesses[this.#hand];
    if (!witness?.value || !mayReveal(witness)) return undefined;
    this.#keep({ ...witness, revealed: true });
    return { type: "reveal", value: witness.value };
  }

  #open(game: string): void {
    this.#game = game;
    this.#witnesses = savedWitnesses(game);
    this.#checks = {};
    this.#checking = new Set();
    this.#report(this.#checks);
  }

  #keep(witness: Witness): void {
    if (witness === this.#witnesses[this.#hand]) return;
    this.#witnesses[this.#hand] = witness;
    save(`seen.${this.#game}`, this.#witnesses);
  }

  async #check(witness: Witness): Promise<void> {
    const { game, hand } = witness.terms;
    const record = await request<GameRecord>(`/games/${game}`).catch(() => undefined);
    if (game !== this.#game) return;
    if (!record) {
      setTimeout(() => void this.#check(witness), RETRY_MS);
      return;
    }
    this.#checks = { ...this.#checks, [hand]: checkWitness(record, witness) };
    this.#report(this.#checks);
  }
}
