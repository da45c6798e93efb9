// How tiles move between hands, rivers and melds. The engine checks that a move is legal before it comes here.
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { type Tile, type Wind, without } from "../tiles/tile.ts";
import { addToHand } from "./draw.ts";
import type { Move } from "./move.ts";
import { changeSeat, type HandState, type Offer } from "./state.ts";

export function placeConcealedKong(state: HandState, seat: Wind, tile: Tile): HandState {
  const meld: Meld = { kind: "concealed-kong", tile };
  return changeSeat(state, seat, ({ concealed, melds }) => ({
    concealed: without(concealed, meldTiles(meld)),
    melds: [...melds, meld],
  }));
}

/** Puts a tile in the seat's river, or on its pung. */
export function placeOffer(state: HandState, offer: Offer): HandState {
  const { seat, tile, fromKong, wasDrawn } = offer;
  const given = changeSeat(state, seat, ({ concealed, discards, drawnDiscards }) => ({
    concealed: without(concealed, [tile]),
    discards: fromKong ? discards : discards.concat(tile),
    drawnDiscards: wasDrawn && (drawnDiscards ?? []).concat(discards.length),
  }));
  return fromKong ? setAddedKong(given, offer, true) : given;
}

/** Moves the tile on offer into the claimer's hand and, unless it wins, into a meld. */
export function placeClaim(state: HandState, offer: Offer, seat: Wind, move: Move): HandState {
  const { tile } = offer;
  const withdrawn = offer.fromKong
    ? setAddedKong(state, offer, false)
    : changeSeat(state, offer.seat, ({ discards, drawnDiscards }) => ({
        discards: discards.slice(0, -1),
        drawnDiscards: offer.wasDrawn && drawnDiscards?.slice(0, -1),
      }));
  const taken = addToHand(withdrawn, seat, tile);
  if (move.type === "win") return taken;
  const meld = claimedMeld(move, tile);
  return changeSeat(taken, seat, ({ concealed, melds }) => ({
    concealed: without(concealed, meldTiles(meld)),
    melds: [...melds, { kind: meld.kind, tile: meld.tile, from: offer.seat, claimed: tile }],
  }));
}

export function claimedMeld(move: Move, claimed: Tile): Meld {
  if (move.type === "chow") return { kind: "chow", tile: move.tile };
  return { kind: move.type === "kong" ? "kong" : "pung", tile: claimed };
}

/** Turns a pung into a kong, or back again when it is robbed. */
function setAddedKong(state: HandState, { seat, tile }: Offer, added: boolean): HandState {
  return changeSeat(state, seat, ({ melds }) => ({
    melds: melds.map((meld) =>
      meld.kind !== "chow" && meld.tile === tile ? { ...meld, kind: added ? "kong" : "pung", added } : meld,
    ),
  }));
}
