// What a check of a record can find.
import type { Explanation } from "../base/errors.ts";
import { count, type NameTiles, reasonsOf } from "../base/wording.ts";
import type { GameRecord, ResultRecord } from "../game/record.ts";
import { formatTiles } from "../tiles/notation.ts";
import { type Tile, WIND_NAMES, type Wind } from "../tiles/tile.ts";
import { describeResult } from "./result-text.ts";

export interface HeldTiles {
  readonly tiles: readonly Tile[];
  readonly drawn?: Tile;
}

export const formatHeld = ({ tiles, drawn }: HeldTiles, name: NameTiles = formatTiles): string =>
  `${name(tiles)}${drawn === undefined ? "" : `${name === formatTiles ? "+" : " + "}${name([drawn])}`}`;

type Numbers = { recorded: readonly number[]; derived: readonly number[] };
const otherNumbers = ({ recorded, derived }: Numbers): string =>
  `recorded as ${recorded.join(" ")}, but derived as ${derived.join(" ")}`;

/** An entrant's number counts from 0, as in the event's report. */
export type Contributor = { seat: Wind } | { entrant: number };
const nameOf = (who: Contributor): string =>
  "seat" in who ? WIND_NAMES[who.seat] : `entrant ${who.entrant + 1} (in order of joining)`;

type Keys = { expected: string; found: string };
type Sizes = { was: number; now: number };

export const PROOF_REASONS = {
  "signature-broken": () => "the record, or its signature, was changed after it was signed",
  "signed-part-changed": ({ field }: { field: string }) =>
    `"${field}" was changed after the record was signed`,
  "signed-hand-removed": () => "this hand was removed after the record was signed",
  "unsigned-hand-added": () => "this hand was added after the record was signed",
  "field-given-twice": () => "a field is given twice, so the file says more than was signed",
  "not-signed": ({ expected }: Pick<Keys, "expected">) =>
    `the record is not signed, and should be by the key ${expected}`,
  "other-key": ({ expected, found }: Keys) => `it is signed by the key ${found}, and not by ${expected}`,
  "receipt-under-other-key": ({ expected, found }: Keys) =>
    `the receipt holds signatures by the key ${expected}, and the server's are by ${found}. Either the server has changed its key, or the receipt did not come from it`,
  "promise-withheld": () => "the server signed a promise for this hand, and the record leaves it out",
  "record-overdue": () => "the server has not given the record of a hand that has ended",
  "earlier-record-overdue": () => "the server has not shown that this room's last game was played to its end",
  "promise-not-signed": () => "the promise that was signed is not the one that this wall keeps",

  "hand-out-of-place": ({ due }: { due: number }) => `it stands where hand ${due} should`,
  "hand-count": (game: { status: GameRecord["status"]; count: number; due: number }) =>
    `the game is ${game.status} with ${game.count} of ${game.due} hands`,
  "two-rules-versions": ({ rulesVersion, inRules }: { rulesVersion: number; inRules: number }) =>
    `the record says rules version ${rulesVersion}, but its rules are of version ${inRules}`,
  "seed-not-committed": () => "the seed and settings are not those committed to",
  "value-left-out": (who: Contributor) => `${nameOf(who)} committed to a value that the wall does not use`,
  "value-not-committed": (who: Contributor) => `the value of ${nameOf(who)} is not the one committed to`,
  "other-wall": ({ place }: { place: number }) =>
    `the seed and contributions give another wall, from tile ${place}`,
  "other-dice": otherNumbers,
  "other-energies": otherNumbers,

  "start-not-allowed": () => "this shuffle starts from sorted piles, and from no others",
  "start-under-duplicate": () => "duplicate rules have no shuffle that starts from the last hand",
  "start-hand-missing": () => "the shuffle starts from the hand before, which the record lacks",
  "start-hand-unplayable": () => "the shuffle starts from the hand before, which cannot be replayed",
  "other-start": ({ fromLastHand }: { fromLastHand: boolean }) =>
    `the shuffle did not start from ${fromLastHand ? "the tiles as the hand before left them" : "sorted piles"}`,

  "board-missing": () => "the game's first wall is a board of an event, and this one is not",
  "board-not-duplicate": () => "the wall is a board of an event, but the game is not under duplicate rules",
  "board-settings": () =>
    "the wall is a board of an event, but no event has flowers, or a shuffle that leaves tiles unmoved",
  "board-with-seat-values": () =>
    "the wall is a board of an event, but seats gave it values, which a board ignores",
  "board-values-unsorted": () => "the board's values are not in sorted order",
  "board-lacks-revealed-value": () => "a value that an entrant revealed is not among the board's values",
  "board-of-other-event": () =>
    "the wall is not of the same event, and from the same values, as the game's first",
  "board-number": ({ board, hand }: { board: number; hand: number }) =>
    `board ${board} cannot be hand ${hand} of its round`,

  "in-action": ({ action, cause }: { action: number; cause: Explanation }) =>
    `action ${action}: ${cause.message}`,
  "actions-stop-early": () => "they stop before the hand is over",
  "actor-count": ({ actions, actors }: { actions: number; actors: number }) =>
    `there are ${actions}, but it says who made ${actors}`,
  "other-payments": ({ recorded, derived }: Numbers) =>
    `the payments are recorded as ${recorded.join(" ")}, but the actions give ${derived.join(" ")}`,
  "other-result": (
    { recorded, derived }: { recorded: ResultRecord; derived: ResultRecord },
    name = formatTiles,
  ) => `recorded as ${describeResult(recorded, name)}, but the actions give ${describeResult(derived, name)}`,

  // These compare the record with what one client saw.
  "hand-not-recorded": () => "the record does not have this hand",
  "table-showed-nonsense": () => "the table showed a promise, tiles or a result that no hand can have",
  "two-promises": () => "the server showed two different sets of commitments for this hand",
  "table-went-back": () =>
    "some of this wall had been shown already. Restoring an older backup does that, and so would a server that wanted another outcome",
  "seed-not-promised": () => "the seed and settings do not match the commitment shown before the deal",
  "commitment-changed": ({ seat }: { seat: Wind }) =>
    `${WIND_NAMES[seat]}'s commitment is not the one shown before the deal`,
  "board-not-joined": () => "the wall is a board of an event that this browser did not join",
  "board-not-promised": () => "the wall is not one that the event showed before the player joined",
  "entry-value-unused": () => "the wall does not use the value that the player joined with",
  "other-promise-signed": ({ field, was, now }: { field: string; was: string; now: string }) =>
    `before the deal the server signed "${field}" as ${was}, but the record has ${now}`,
  "promise-of-other-hand": () => "the signed promise that was shown is for another hand",
  "shown-promise-not-signed": () => "the signature that was shown with the promise is not a good one",
  "promised-hand-dropped": () => "the server signed a promise for this hand, and the record does not have it",
  "copy-not-signed": () => "the earlier copy of the record was changed after it was signed",
  "other-than-copy": ({
    field,
    was = "nothing",
    now = "nothing",
  }: {
    field: string;
    was?: string;
    now?: string;
  }) => `${field} is ${was} in the other signed copy, and ${now} here`,
  "hand-only-in-copy": () => "the other signed copy has this hand, and this record does not",
  "hand-not-in-copy": () => "the other signed copy ends the game without this hand",
  "other-than-first-served": () =>
    "the wall, moves or result are not those that the server gave when the hand ended",
  "other-discard-shown": (
    { seat, place, tile }: { seat: Wind; place: number; tile: Tile },
    name = formatTiles,
  ) => `the table showed ${name([tile])} as ${WIND_NAMES[seat]}'s discard ${place}, and the record does not`,
  "own-value-replaced": () => "the wall used a value that is not the player's own",
  "own-commitment-unlisted": () =>
    "the player's commitment came too late, or was ignored. The server never listed it, so its own count leaves it out",
  "other-tiles-held": (
    { left, held, recorded }: { left: number; held: HeldTiles; recorded?: HeldTiles },
    name = formatTiles,
  ) =>
    `with ${left} tiles left the player held ${formatHeld(held, name)}, but the record gives ${recorded ? formatHeld(recorded, name) : "no such moment"}`,
  "other-result-shown": ({ shown }: { shown: ResultRecord | string }, name = formatTiles) =>
    `the table showed ${typeof shown === "string" ? shown : describeResult(shown, name)}`,
  "in-earlier-game": ({ hand, cause }: { hand: number; cause: Explanation }) =>
    `in hand ${hand} of an earlier game in this room: ${cause.message}`,
  "game-dropped": () => "this room began a new game before the last had ended",

  // These ask the public log of walls.
  "checkpoint-not-signed": () => "the log's checkpoint does not have a good signature",
  "log-shrank": ({ was, now }: Sizes) => `the log had ${count(was, "wall")}, and now has ${now}`,
  "log-rewritten": ({ was, now }: Sizes) =>
    `the log of ${count(now, "wall")} does not begin with the ${was} that it had`,
  "wall-not-logged": () => "the server says that its log is up to date, and this wall is not in it",
  "other-wall-logged": () => "the server's proof does not show this wall in its log",
  "wall-still-not-logged": ({ minutes }: { minutes: number }) =>
    `after ${minutes} minutes the server has still not shown it there`,
  "log-unreadable": () => "the server's answers about its log make no sense",
};

export const { explain, refusal } = reasonsOf(PROOF_REASONS);
