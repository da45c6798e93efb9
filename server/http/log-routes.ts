import { Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { hex256 } from "../../shared/game/record.ts";
import type { WallLog } from "../wall-log/wall-log.ts";

const count = z
  .string()
  .regex(/^\d{1,15}$/, "must be a whole number")
  .transform(Number);
const pageQuery = z.object({ start: count.default(0), end: count.optional() });
const inclusionQuery = z.object({ commitment: hex256, size: count });
const consistencyQuery = z.object({ from: count, to: count });

export function logRoutes(log: WallLog): Router {
  const routes = Router();

  routes.get("/log", async (_request, response) => {
    // From a cache, an older checkpoint would look like a log that has shrunk.
    response.set("Cache-Control", "no-store").json(await log.head());
  });
  routes.get("/log/leaves", async (request, response) => {
    const { start, end } = parseWith(pageQuery, request.query);
    response.type("json").send(`{"leaves":[${(await log.leaves(start, end)).join()}]}`);
  });
  routes.get("/log/inclusion", async (request, response) => {
    const { commitment, size } = parseWith(inclusionQuery, request.query);
    response.json({ inclusion: await log.inclusion(commitment, size) });
  });
  routes.get("/log/consistency", async (request, response) => {
    const { from, to } = parseWith(consistencyQuery, request.query);
    response.json({ proof: await log.consistency(from, to) });
  });
  return routes;
}
