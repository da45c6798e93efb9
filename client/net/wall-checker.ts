import { bytesToHex } from "@noble/hashes/utils.js";
import { XipaiError } from "../../shared/base/errors.ts";
import { parseRecord } from "../../shared/formats/record-file.ts";
import { type Player, seatOf } from "../../shared/game/match.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import { explain } from "../../shared/proof/reasons.ts";
import { type Finding, findingOf, isFailure } from "../../shared/proof/verify.ts";
import { checkWitness, mayReveal, observe, ownCommitment, type Witness } from "../../shared/proof/witness.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { SEED_BYTES } from "../../shared/wall/random.ts";
import { save, savedEvent, savedSeat, savedWitnesses, saveSeatGame } from "../storage/saved.ts";
import { request } from "./api.ts";
import { untilVisible } from "./visibility.ts";

/** By hand number, and undefined while a check is running. Under 0 is what concerns the game as a whole. */
export type Checks = Readonly<Record<number, readonly Finding[] | undefined>>;

const RETRY_MS = 1500;
const SEALED_RETRY_MS = 5000;

/** This client's part in every wall: it contributes, keeps what it saw, and checks each hand unasked. */
export class WallChecker {
  readonly #roomId: string;
  readonly #report: (checks: Checks) => void;
  #game = "";
  #hand = 0;
  /** Whether a hand's record is held back until other tables have played it too. */
  #sealed = false;
  #witnesses: Record<number, Witness> = {};
  #checks: Checks = {};

  constructor(roomId: string, report: (checks: Checks) => void) {
    this.#roomId = roomId;
    this.#report = report;
  }

  see({ game, settings, players, event }: TableView, me: Player): void {
    if (!game) return;
    if (game.id !== this.#game) this.#open(game.id);
    const { handNumber: hand, shuffle, commitment, commitments } = game;
    const own = players[me]?.own;
    this.#sealed = Boolean(event && settings.duplicate);
    // Another tab may have had the seat in the meantime.
    if (hand !== this.#hand || !this.#witnesses[hand])
      this.#witnesses = { ...this.#witnesses, ...savedWitnesses(game.id) };
    this.#hand = hand;
    // A latecomer took no part, from this seat, in the hand whose result is showing.
    if (game.hand?.result && this.#witnesses[hand]?.seat !== seatOf(me, hand)) return;
    this.#keep(
      observe(this.#witnesses[hand], {
        terms: { game: game.id, hand, shuffle, flowers: settings.flowers },
        seat: seatOf(me, hand),
        commitment,
        entry: event && savedEvent(event.id)?.entry,
        list: commitments.length > 0 ? commitments : undefined,
        view: game.hand && own && { ...game.hand, own },
      }),
    );
    for (const witness of Object.values(this.#witnesses)) {
      const number = witness.terms.hand;
      if ((number === hand && !witness.result) || number in this.#checks) continue;
      void this.#check(number, game.id, (record) => checkWitness(record, witness));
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
    const earlier = savedSeat(this.#roomId)?.game ?? this.#game;
    saveSeatGame(this.#roomId, game);
    this.#game = game;
    this.#witnesses = {};
    // A failure is not wiped out by the next game.
    const failures = Object.values(this.#checks).flatMap((findings) => findings?.filter(isFailure) ?? []);
    this.#checks = failures.length > 0 ? { 0: failures } : {};
    this.#report(this.#checks);
    if (!earlier || earlier === game) return;
    // Starting games afresh would let a server try first walls until it liked one.
    const dropped = findingOf(1, "promise", explain("game-dropped"));
    void this.#check(0, earlier, ({ status }) => (status === "finished" ? failures : [...failures, dropped]));
  }

  #keep(witness: Witness): void {
    if (witness === this.#witnesses[this.#hand]) return;
    this.#witnesses[this.#hand] = witness;
    save(`seen.${this.#game}`, this.#witnesses);
  }

  async #check(key: number, game: string, check: (record: GameRecord) => Finding[]): Promise<void> {
    const current = this.#game;
    const report = (findings?: Finding[]): void => {
      if (current !== this.#game) return;
      this.#checks = { ...this.#checks, [key]: findings };
      this.#report(this.#checks);
    };
    report();
    while (current === this.#game) {
      try {
        // Parsed, since a record that is merely assumed to have the right shape could hide a fifth contribution.
        const record = parseRecord(await request(`/games/${game}`));
        if (!this.#sealed || record.status !== "playing" || record.hands.length >= key)
          return report(check(record));
      } catch (error) {
        if (error instanceof XipaiError && (error.code === "bad-record" || error.code === "not-found")) {
          return report([findingOf(Math.max(1, key), "sequence", error)]);
        }
      }
      await new Promise((resolve) => setTimeout(resolve, this.#sealed ? SEALED_RETRY_MS : RETRY_MS));
      await untilVisible();
    }
  }
}
