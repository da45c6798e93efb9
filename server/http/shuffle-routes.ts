import { Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { DEFAULT_PAGE_SIZE, gameQuerySchema, type ShufflePage } from "../../shared/protocol/api.ts";
import type { AuditReports } from "../audit/reports.ts";
import { checkLimits, type Limits } from "../base/limits.ts";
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
    const { limit, after } = parseWith(querySchema, {
      limit: Math.min(DEFAULT_PAGE_SIZE, limits.pageSize),
      ...Object(query),
    });
    checkLimits(limits, { limit });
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
