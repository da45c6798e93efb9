import { Router } from "express";
import { z } from "zod";
import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import type { Database } from "../store/database.ts";
import { listGames, readGame } from "../store/games.ts";

const PAGE_SIZE = 100;

const listSchema = z.object({
  ids: z
    .string()
    .transform((ids) => ids.split(","))
    .pipe(z.array(z.string()).max(PAGE_SIZE))
    .optional(),
});

export function gameRoutes(db: Database): Router {
  const routes = Router();

  routes.get("/games", async (request, response) => {
    response.json({ games: await listGames(db, PAGE_SIZE, parseWith(listSchema, request.query).ids) });
  });

  routes.get("/games/:id", async (request, response) => {
    const game = await readGame(db, request.params.id);
    if (!game) throw new XipaiError("not-found", "There is no game with that id.");
    response.json(game);
  });

  return routes;
}
