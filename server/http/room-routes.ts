import { json, type Request, Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { createRoomSchema, idListSchema, quickMatchSchema } from "../../shared/protocol/api.ts";
import { joinSchema } from "../../shared/protocol/messages.ts";
import type { Limits } from "../base/limits.ts";
import type { Directory } from "../rooms/directory.ts";
import type { Database } from "../store/database.ts";
import { listRooms } from "../store/rooms.ts";

const querySchema = z.object({ ids: idListSchema.optional() });

export function roomRoutes(
  db: Database,
  directory: Directory,
  limits: Limits,
  addressOf: (request: Request) => string,
): Router {
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });

  routes.get("/api/rooms", async (request, response) => {
    response.json({ rooms: await listRooms(db, limits.pageSize, parseWith(querySchema, request.query).ids) });
  });

  routes.post("/api/rooms", body, async (request, response) => {
    response
      .status(201)
      .json(await directory.create(parseWith(createRoomSchema, request.body), addressOf(request)));
  });

  routes.post("/api/quick-match", body, async (request, response) => {
    response.json(
      await directory.quickMatch(parseWith(quickMatchSchema, request.body).name, addressOf(request)),
    );
  });

  // The one route of Colyseus's own that is needed. Its router reads bodies of any size and answers any origin.
  routes.post("/matchmake/joinById/:id", body, async (request, response) => {
    response.json(await directory.reserve(request.params.id, parseWith(joinSchema, request.body ?? {})));
  });

  return routes;
}
