// A bot's side of the protocol: the table as one seat can piece it together from its requests.

import { XipaiError } from "../base/errors.ts";
import { ascending, at, range } from "../base/lists.ts";
import type { Thinker } from "../bots/policy.ts";
import { addToHand } from "../game/draw.ts";
import { DEALT_TILES } from "../game/duplicate.ts";
import { claimsOn } from "../game/engine.ts";
import { claimMoves, legalMoves } from "../game/legal.ts";
import { advance, shareWall, UNKNOWN } from "../game/live-wall.ts";
import { type Move, PASS } from "../game/move.ts";
import { claimedMeld, placeClaim, placeConcealedKong, placeOffer } from "../game/placing.ts";
import { type Claims, change, changeSeat, type HandState, turnOf } from "../game/state.ts";
import { viewOf } from "../game/view.ts";
import { meldTiles } from "../tiles/meld.ts";
import { COPIES, copiesIn, startsChow, type Tile, WINDS, type Wind, without } from "../tiles/tile.ts";
import { PILE_SIZE } from "../wall/piles.ts";
import { codeOf, tileFor } from "./codes.ts";

const VERBS = {
  discard: "PLAY",
  "concealed-kong": "GANG",
  "added-kong": "BUGANG",
  win: "HU",
  kong: "GANG",
  pass: "PASS",
  pung: "PENG",
  chow: "CHI",
};

const refusal = (reason: string): XipaiError => new XipaiError("bad-input", reason);

/** Other seats' concealed tiles are all UNKNOWN, until the moment that they are shown. */
export class BotzoneSeat {
  #seat: Wind = 0;
  #prevalent: Wind = 0;
  #state: HandState | undefined;
  /** Whether the last request can be answered with anything but a pass. */
  #asked = false;
  #konged = false;
  #lastAnswer = "";

  hear(request: string): void {
    try {
      this.#asked = false;
      this.#apply(request.trim().split(/\s+/));
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      throw refusal(`The request ${JSON.stringify(request.slice(0, 60))} ${error.message}.`);
    }
  }

  /** Nobody is told which tile a concealed kong is of, its owner included. */
  recall(answer: string): void {
    this.#lastAnswer = answer.trim();
  }

  async answer(think: Thinker): Promise<string> {
    const state = this.#state;
    const choose = async (from: HandState): Promise<Move> => {
      const options = legalMoves(from, this.#seat);
      return options.length > 1 ? think(viewOf(from, this.#seat), options) : (options[0] ?? PASS);
    };
    const move = state && this.#asked ? await choose(state) : PASS;
    const tiles = move.tile === undefined ? [] : [move.type === "chow" ? move.tile + 1 : move.tile];
    if (state?.phase.kind === "claims" && (move.type === "chow" || move.type === "pung")) {
      const melded = change(placeClaim(state, state.phase, this.#seat, move), { phase: turnOf(this.#seat) });
      tiles.push((await choose(melded)).tile as Tile);
    }
    this.#lastAnswer = [VERBS[move.type], ...tiles.map(codeOf)].join(" ");
    return this.#lastAnswer;
  }

  #apply([kind, ...words]: string[]): void {
    if (kind === "0") {
      [this.#seat, this.#prevalent, this.#state] = [windIn(words[0]), windIn(words[1]), undefined];
    } else if (kind === "1") {
      if (words.slice(0, 4).join("") !== "0000")
        throw refusal("has flowers, and these bots play duplicate rules");
      if (words.length !== 4 + DEALT_TILES) throw refusal(`does not deal ${DEALT_TILES} tiles`);
      this.#state = this.#dealt(words.slice(4).map(tileIn));
    } else if (kind !== "2" && kind !== "3") throw refusal("is of no known kind");
    else if (!this.#state) throw refusal("comes before the deal");
    else if (kind === "2") this.#state = this.#drawn(this.#state, this.#seat, tileIn(words[0]));
    else this.#state = this.#acted(this.#state, windIn(words[0]), words.slice(1));
  }

  #dealt(tiles: readonly Tile[]): HandState {
    const seats = WINDS.map((seat) => ({
      concealed: seat === this.#seat ? tiles.toSorted(ascending) : range(DEALT_TILES).fill(UNKNOWN),
      melds: [],
      discards: [],
      flowers: [],
    }));
    const progress = shareWall(WINDS.map(() => PILE_SIZE - DEALT_TILES));
    return {
      wall: { tiles: [], dice: [] },
      prevalent: this.#prevalent,
      scoring: "competition",
      progress,
      seats,
      phase: turnOf(0),
    };
  }

  #drawn(state: HandState, seat: Wind, tile: Tile): HandState {
    const { concealed } = at(state.seats, seat);
    if (concealed.length % 3 !== 1) throw refusal("is a draw by a player who has still to discard");
    if (tile !== UNKNOWN && copiesIn(concealed, tile) === COPIES) throw refusal("draws a fifth copy");
    const phase = turnOf(seat, tile, this.#konged);
    [this.#asked, this.#konged] = [seat === this.#seat, false];
    return change(addToHand(state, seat, tile), { progress: advance(state.progress, seat, "front"), phase });
  }

  #acted(state: HandState, seat: Wind, [verb, first, second]: string[]): HandState {
    if (verb === "DRAW") return this.#drawn(state, seat, UNKNOWN);
    this.#konged = verb === "GANG" || verb === "BUGANG";
    if (verb === "PLAY" || verb === "BUGANG")
      return this.#offered(state, seat, tileIn(first), verb === "BUGANG");
    if (verb === "GANG" && state.phase.kind === "turn") {
      const tile = seat === this.#seat ? tileIn(this.#lastAnswer.split(" ")[1]) : UNKNOWN;
      return placeConcealedKong(state, seat, tile);
    }
    if (verb !== "GANG" && verb !== "PENG" && verb !== "CHI") throw refusal("is of no known kind");
    if (state.phase.kind !== "claims") throw refusal("claims a tile that is not on offer");
    if (verb === "GANG") return this.#claimed(state, state.phase, seat, { type: "kong" });
    const move: Move = verb === "PENG" ? { type: "pung" } : { type: "chow", tile: tileIn(first) - 1 };
    if (move.tile !== undefined && (move.tile < 0 || !startsChow(move.tile))) throw refusal("names no chow");
    return this.#offered(
      this.#claimed(state, state.phase, seat, move),
      seat,
      tileIn(verb === "PENG" ? first : second),
      false,
    );
  }

  #claimed(state: HandState, offer: Claims, seat: Wind, move: Move): HandState {
    const shown = without(meldTiles(claimedMeld(move, offer.tile)), [offer.tile]);
    return change(placeClaim(this.#showing(state, seat, shown), offer, seat, move), { phase: turnOf(seat) });
  }

  #offered(state: HandState, seat: Wind, tile: Tile, fromKong: boolean): HandState {
    const offer = { seat, tile, fromKong };
    const placed = placeOffer(this.#showing(state, seat, [tile]), offer);
    this.#asked = true;
    const options = WINDS.map((other) => (other === this.#seat ? claimMoves(placed, other, offer) : []));
    return change(placed, { phase: claimsOn(offer, options) });
  }

  #showing(state: HandState, seat: Wind, tiles: readonly Tile[]): HandState {
    if (seat !== this.#seat)
      return changeSeat(state, seat, ({ concealed }) => ({
        concealed: [...concealed.slice(tiles.length), ...tiles],
      }));
    const { concealed } = at(state.seats, seat);
    if (without(concealed, tiles).length + tiles.length > concealed.length)
      throw refusal("uses tiles that this seat does not hold");
    return state;
  }
}

function tileIn(code: string | undefined): Tile {
  const tile = tileFor(code);
  if (tile === undefined) throw refusal("lacks a tile, or names one that duplicate play does not have");
  return tile;
}

function windIn(digit: string | undefined): Wind {
  const wind = WINDS.find((other) => String(other) === digit);
  if (wind === undefined) throw refusal("lacks a seat or a wind from 0 to 3");
  return wind;
}
