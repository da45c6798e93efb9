import { json, type Request, Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { createRoomSchema, idListSchema, quickMatchSchema } from "../../shared/protocol/api.ts";
import { joinSchema } from "../../shared/protocol/messages.ts";
import type { Limits } from "../base/limits.ts";
import type { Directory } from "../rooms/directory.ts";
import type { Database } from "../store/database.ts";
import { listRooms } from "../store/room-listings.ts";
import { callerOf, namedBody, openerOf } from "./caller.ts";
import type { Repeats } from "./repeats.ts";
import { socketAddress } from "./socket-address.ts";

const querySchema = z.object({ ids: idListSchema.optional() });

export function roomRoutes(
  db: Database,
  directory: Directory,
  repeats: Repeats,
  limits: Limits,
  addressOf: (request: Request) => string,
  publicUrl?: string,
): Router {
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });

  routes.get("/api/rooms", async (request, response) => {
    response.json({ rooms: await listRooms(db, limits.pageSize, parseWith(querySchema, request.query).ids) });
  });

  routes.post("/api/rooms", body, async (request, response) => {
    const room = parseWith(createRoomSchema, namedBody(request));
    const opener = openerOf(request, addressOf(request));
    response.status(201).json(await repeats.once(request, () => directory.create(room, opener)));
  });

  routes.post("/api/quick-match", body, async (request, response) => {
    const wanted = parseWith(quickMatchSchema, namedBody(request));
    const opener = openerOf(request, addressOf(request));
    response.json(await repeats.once(request, () => directory.quickMatch(wanted, opener)));
  });

  // The one route of Colyseus's own that is needed. Its router reads bodies of any size and answers any origin.
  routes.post("/matchmake/joinById/:id", body, async (request, response) => {
    const options = parseWith(joinSchema, request.body ?? {});
    const seat = await directory.reserve(request.params.id, { ...options, caller: callerOf(request) });
    const publicAddress = seat.publicAddress && socketAddress(seat.publicAddress, request.headers, publicUrl);
    response.json({ ...seat, publicAddress });
  });

  return routes;
}
