// The state that each client's SDK holds: how it first gets there, and how it is kept up to date.
import { type Client, Protocol, type Serializer } from "@colyseus/core";
import { Encoder, Reflection } from "@colyseus/schema";
import type { Player } from "../../shared/game/match.ts";
import type { OwnView } from "../../shared/game/view.ts";
import { TableState } from "../../shared/protocol/state.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { ownPatch, tablePatch } from "./state-patch.ts";

const WHOLE = Buffer.of(Protocol.ROOM_STATE);
const PATCH = Buffer.of(Protocol.ROOM_STATE_PATCH);
const HANDSHAKE = Reflection.encode(new Encoder(new TableState()));

/** Which player's own tiles one client has, beside what everyone has. */
export class ClientCopy {
  #player: Player | undefined;
  #own: OwnView | undefined;

  /** The frame that brings it up to date, if it needs one. */
  update(forAll: Buffer, player?: Player, own?: OwnView): Buffer | undefined {
    const parts = [PATCH, forAll];
    if (player !== this.#player && this.#player !== undefined) parts.push(this.#setOwn(this.#player));
    this.#player = player;
    if (player !== undefined && own !== this.#own) parts.push(this.#setOwn(player, own));
    const frame = Buffer.concat(parts);
    return frame.length > PATCH.length ? frame : undefined;
  }

  /** The frame that shows it a stall, which changes nobody's tiles. */
  updateShared(forAll: Buffer): Buffer | undefined {
    return this.update(forAll, this.#player, this.#own);
  }

  whole(view?: TableView): Buffer {
    if (!view) return WHOLE;
    const own = this.#player === undefined ? [] : [ownPatch(this.#player, this.#own)];
    return Buffer.concat([WHOLE, tablePatch(view), ...own]);
  }

  #setOwn(player: Player, own?: OwnView): Buffer {
    const patch = ownPatch(player, own, this.#own);
    this.#own = own;
    return patch;
  }
}

/** What Colyseus asks for when a client has joined. The room sends the patches itself. */
export function joiningSerializer(wholeFor: (client: Client) => Buffer): Serializer<object> {
  return {
    id: "schema",
    handshake: () => HANDSHAKE,
    getFullState: wholeFor,
    reset: () => {},
    applyPatches: () => false,
  };
}
