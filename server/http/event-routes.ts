import { json, type Request, Router } from "express";
import { parseWith } from "../../shared/base/parse.ts";
import {
  attendSchema,
  commitSchema,
  enterEventSchema,
  eventSettingsSchema,
  revealSchema,
  startRoundSchema,
  withdrawSchema,
} from "../../shared/protocol/events.ts";
import type { Limits } from "../base/limits.ts";
import type { Organiser } from "../events/organiser.ts";
import type { EventReports } from "../events/report.ts";
import type { Repeats } from "./repeats.ts";
import { sendCsv, standingsCsv } from "./spreadsheets.ts";

export function eventRoutes(
  organiser: Organiser,
  reports: EventReports,
  repeats: Repeats,
  limits: Limits,
  addressOf: (request: Request) => string,
): Router {
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });

  routes.post("/events", body, async (request, response) => {
    const event = parseWith(eventSettingsSchema, request.body);
    response.status(201).json(await repeats.once(request, () => organiser.create(event, addressOf(request))));
  });
  routes.get("/events/:id", async (request, response) => {
    response.json(await reports.report(request.params.id));
  });
  routes.get("/events/:id/standings.csv", async (request, response) => {
    sendCsv(response, "xipai-standings.csv", standingsCsv(await reports.report(request.params.id)));
  });
  routes.post("/events/:id/enter", body, async (request, response) => {
    const entry = parseWith(enterEventSchema, request.body);
    response.status(201).json(await repeats.once(request, () => organiser.enter(request.params.id, entry)));
  });
  routes.post("/events/:id/withdraw", body, async (request, response) => {
    await organiser.withdraw(request.params.id, parseWith(withdrawSchema, request.body));
    response.json(await reports.report(request.params.id));
  });
  routes.post("/events/:id/attend", body, async (request, response) => {
    await organiser.attend(request.params.id, parseWith(attendSchema, request.body));
    response.json({});
  });
  routes.post("/events/:id/commit", body, async (request, response) => {
    await organiser.commit(request.params.id, parseWith(commitSchema, request.body));
    response.json({});
  });
  routes.post("/events/:id/reveal", body, async (request, response) => {
    await organiser.reveal(request.params.id, parseWith(revealSchema, request.body));
    response.json({});
  });
  routes.post("/events/:id/rounds", body, async (request, response) => {
    const round = parseWith(startRoundSchema, request.body);
    await repeats.once(request, () => organiser.startRound(request.params.id, round));
    response.status(201).json(await reports.report(request.params.id));
  });
  return routes;
}
