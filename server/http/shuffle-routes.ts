import { Router } from "express";
import { z } from "zod";
import { gameQuerySchema, type ShufflePage } from "../../shared/protocol/api.ts";
import type { AuditReports } from "../audit/reports.ts";
import type { Limits } from "../base/limits.ts";
import { parsePageQuery } from "./paging.ts";
import { sendCsv, shufflesCsv } from "./spreadsheets.ts";

const querySchema = z.object({
  limit: gameQuerySchema.shape.limit,
  after: z
    .string()
    .regex(/^\d{1,9}_[\w -]+$/, "is not a page's next value")
    .optional(),
});

export function shuffleRoutes(audit: AuditReports, limits: Limits): Router {
  const routes = Router();
  const compare = (query: unknown): Promise<ShufflePage> => {
    const { limit, after } = parsePageQuery(querySchema, query, limits);
    return audit.shuffles(limit, after);
  };

  routes.get("/shuffles", async (request, response) => {
    response.json(await compare(request.query));
  });

  routes.get("/shuffles.csv", async (request, response) => {
    sendCsv(response, "xipai-shuffles.csv", shufflesCsv((await compare(request.query)).shuffles));
  });

  return routes;
}
