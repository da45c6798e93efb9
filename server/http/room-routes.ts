import { matchMaker } from "@colyseus/core";
import { json, Router } from "express";
import { parseWith } from "../../shared/base/parse.ts";
import { type CreatedRoom, createRoomSchema, type RoomListing } from "../../shared/protocol/api.ts";
import type { NewTable } from "../rooms/table.ts";
import { TABLE_ROOM } from "../rooms/table-room.ts";
import { digest, type Entropy, unguessable } from "../secrets.ts";

export function roomRoutes(entropy: Entropy): Router {
  const routes = Router();

  routes.get("/rooms", async (_request, response) => {
    const rooms = await matchMaker.query({ name: TABLE_ROOM, private: false });
    const listings: RoomListing[] = rooms.map((room) => room.metadata);
    response.json({ rooms: listings.filter(({ phase }) => phase !== "finished") });
  });

  routes.post("/rooms", json({ limit: "4kb" }), async (request, response) => {
    const token = unguessable(entropy);
    const table: NewTable = { ...parseWith(createRoomSchema, request.body), tokenHash: digest(token) };
    const { roomId } = await matchMaker.createRoom(TABLE_ROOM, table);
    response.status(201).json({ roomId, token } satisfies CreatedRoom);
  });

  return routes;
}
