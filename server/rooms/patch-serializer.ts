import { type Client, ClientState, Protocol, SchemaSerializer } from "@colyseus/core";
import type { TableState } from "../../shared/protocol/state.ts";

/**
 * Sends the very patches that Colyseus would. Its own way clears a Map for each client, which leaves garbage that only
 * a full collection takes away, and is needed only in a patch that changes what someone may see.
 */
export class PatchSerializer extends SchemaSerializer<TableState> {
  override applyPatches(clients: Client[]): boolean {
    if (clients.some(({ view }) => view?.changes.size !== 0)) return super.applyPatches(clients);
    const { encoder } = this;
    if (!encoder.hasChanges) return false;
    this.needFullEncode = true;
    encoder.sharedBuffer[0] = Protocol.ROOM_STATE_PATCH;
    const forAll = encoder.encode({ offset: 1 }).length;
    for (const client of clients) {
      // A copy, since the next client's own part is written over this one's.
      if (client.state === ClientState.JOINED)
        client.raw(Buffer.from(encoder.encode({ offset: forAll }, client.view)));
    }
    encoder.discardChanges();
    return true;
  }
}
