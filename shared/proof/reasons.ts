// What a check of a record can find.
import type { Explanation } from "../base/errors.ts";
import { type NameTiles, reasonsOf } from "../base/wording.ts";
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

export const PROOF_REASONS = {
  "hand-out-of-place": ({ due }: { due: number }) => `it stands where hand ${due} should`,
  "hand-count": ({ status, count, due }: { status: GameRecord["status"]; count: number; due: number }) =>
    `the game is ${status} with ${count} of ${due} hands`,
  "seed-not-committed": () => "the seed and settings are not those committed to",
  "value-left-out": ({ seat }: { seat: Wind }) =>
    `${WIND_NAMES[seat]} committed to a value that the wall does not use`,
  "value-not-committed": ({ seat }: { seat: Wind }) =>
    `${WIND_NAMES[seat]}'s value is not the one committed to`,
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
  "board-of-other-event": () =>
    "the wall is not of the same event, and from the same values, as the game's first",
  "board-number": ({ board, hand }: { board: number; hand: number }) =>
    `board ${board} cannot be hand ${hand} of its round`,

  "in-action": ({ action, cause }: { action: number; cause: Explanation }) =>
    `action ${action}: ${cause.message}`,
  "actions-stop-early": () => "they stop before the hand is over",
  "actor-count": ({ actions, actors }: { actions: number; actors: number }) =>
    `there are ${actions}, but it says who made ${actors}`,
  "other-result": (
    { recorded, derived }: { recorded: ResultRecord; derived: ResultRecord },
    name = formatTiles,
  ) => `recorded as ${describeResult(recorded, name)}, but the actions give ${describeResult(derived, name)}`,

  // These compare the record with what one client saw.
  "hand-not-recorded": () => "the record does not have this hand",
  "two-promises": () => "the server showed two different sets of commitments for this hand",
  "seed-not-promised": () => "the seed and settings do not match the commitment shown before the deal",
  "commitment-changed": ({ seat }: { seat: Wind }) =>
    `${WIND_NAMES[seat]}'s commitment is not the one shown before the deal`,
  "board-not-joined": () => "the wall is a board of an event that this browser did not join",
  "board-not-promised": () => "the wall is not one that the event showed you before you joined",
  "entry-value-unused": () => "the wall does not use the value that you joined with",
  "not-asked": () => "it was not asked for a value, or was not connected",
  "own-value-replaced": () => "the wall used a value that is not yours",
  "own-commitment-unlisted": () => "your commitment was not listed, so the wall does not use your value",
  "other-tiles-held": (
    { left, held, recorded }: { left: number; held: HeldTiles; recorded?: HeldTiles },
    name = formatTiles,
  ) =>
    `with ${left} tiles left you held ${formatHeld(held, name)}, but the record gives ${recorded ? formatHeld(recorded, name) : "no such moment"}`,
  "other-result-shown": ({ shown }: { shown: ResultRecord | string }, name = formatTiles) =>
    `the table showed ${typeof shown === "string" ? shown : describeResult(shown, name)}`,
  "game-dropped": () => "this room began a new game before the last had ended",
};

export const { explain } = reasonsOf(PROOF_REASONS);
