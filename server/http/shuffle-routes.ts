import { Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { gameQuerySchema, type ShuffleReport } from "../../shared/protocol/api.ts";
import type { Database } from "../store/database.ts";
import { compareShuffles } from "../store/walls.ts";
import { sendCsv, shufflesCsv } from "./spreadsheets.ts";

const querySchema = z.object({
  limit: gameQuerySchema.shape.limit,
  offset: z.coerce.number().int().min(0).default(0),
});

export function shuffleRoutes(db: Database): Router {
  const routes = Router();
  const compare = (query: unknown): Promise<ShuffleReport[]> => {
    const { limit, offset } = parseWith(querySchema, query);
    return compareShuffles(db, limit, offset);
  };

  routes.get("/shuffles", async (request, response) => {
    response.json({ shuffles: await compare(request.query) });
  });

  routes.get("/shuffles.csv", async (request, response) => {
    sendCsv(response, "xipai-shuffles.csv", shufflesCsv(await compare(request.query)));
  });

  return routes;
}
