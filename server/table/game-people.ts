import { at, range } from "../../shared/base/lists.ts";
import type { Hand, Participant } from "../../shared/game/hand.ts";
import { PLAYERS, type Player, seatOf } from "../../shared/game/match.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import { mostlyBy } from "../../shared/review/hand-facts.ts";
import type { Chairs } from "./chairs.ts";
import type { HandPerson } from "./journal-entry.ts";
import { isRenamed, type Renaming } from "./renaming.ts";

/** The hands of a game that one seat's holder has sat down to. */
export interface HeldHands {
  readonly gameId: string;
  readonly player: Player;
  readonly numbers: readonly number[];
}

/** Which people sat down to the hand that a game shows. Its record is published, and so has only their names. */
export class PeopleAtHand {
  readonly #chairs: Chairs;
  #people: (string | null)[];

  constructor(chairs: Chairs, saved?: readonly (string | null)[]) {
    this.#chairs = chairs;
    this.#people = PLAYERS.map((player) => saved?.[player] ?? null);
  }

  save(): readonly (string | null)[] {
    return [...this.#people];
  }

  sitDown(number: number): HandPerson[] {
    this.#people = PLAYERS.map((player) => this.#chairs.occupant(player)?.person ?? null);
    return this.#at(number);
  }

  /** With `countsAbsence`, also whoever is away, if a stand-in made most of their moves. */
  absentees(hand: Hand, number: number, countsAbsence: boolean): HandPerson[] {
    const chairs = this.#chairs;
    const isAway = (player: Player): boolean =>
      countsAbsence && !chairs.isConnected(player) && mostlyBy(hand, seatOf(player, number), ["stand-in"]);
    return this.#at(number)
      .filter(({ player }) => !chairs.isHeld(player) || chairs.occupant(player)?.awaited || isAway(player))
      .map((person) => this.#absent(person));
  }

  /** For someone who is about to be erased, and so will not be known at the hand's end. */
  leaving(number: number, person: string): HandPerson[] {
    return this.#at(number).flatMap((seated) => (seated.person === person ? this.#absent(seated) : []));
  }

  /** For a guest's seat that a person has claimed: the latest hands, up to `shown`, that have its holder's name. */
  claim(game: GameRecord, shown: number, player: Player): HeldHands {
    const { name, person = null } = this.#chairs.occupant(player) ?? {};
    const isOther = (number: number): boolean => {
      const sat = at((game.hands[number - 1] ?? game).players, player);
      return sat.name !== name || sat.bot !== undefined;
    };
    const numbers = range(shown, 1).slice(range(shown, 1).findLast(isOther) ?? 0);
    if (numbers.length > 0) this.#people[player] ??= person;
    return { gameId: game.id, player, numbers };
  }

  /** The same record if the person is not in the hand that is shown. */
  erase(game: GameRecord, person: string): GameRecord {
    const erased = this.rename(game, { person, to: ERASED_NAME });
    this.#people = this.#people.map((other) => (other === person ? null : other));
    return erased;
  }

  /** The same record if it has nobody to rename. A person is known only while they are in the hand that is shown. */
  rename(game: GameRecord, renaming: Renaming): GameRecord {
    const isMeant = (who: Participant, player: number): boolean => {
      const person = who.name === at(game.players, player).name ? this.#people[player] : undefined;
      return isRenamed(renaming, { ...who, person });
    };
    if (![game, ...game.hands].some(({ players }) => players.some(isMeant))) return game;
    const renamed = <Named extends { players: Participant[] }>(named: Named): Named => ({
      ...named,
      players: named.players.map((who, player) => (isMeant(who, player) ? { name: renaming.to } : who)),
    });
    return { ...renamed(game), hands: game.hands.map(renamed) };
  }

  #absent(person: HandPerson): HandPerson {
    return { ...person, absence: this.#chairs.occupant(person.player)?.awaited ? "never-came" : "left" };
  }

  #at(number: number): HandPerson[] {
    return PLAYERS.flatMap((player) => {
      const person = this.#people[player];
      return person ? [{ number, player, person }] : [];
    });
  }
}
