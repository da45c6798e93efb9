import { json, type Request, Router } from "express";
import type { ZodType } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import {
  attendSchema,
  commitSchema,
  type EventReport,
  enterEventSchema,
  eventSettingsSchema,
  revealSchema,
  startRoundSchema,
  withdrawSchema,
} from "../../shared/protocol/events.ts";
import type { Credentials } from "../base/caller.ts";
import type { Limits } from "../base/limits.ts";
import type { Organiser } from "../events/organiser.ts";
import type { EventReports } from "../events/report.ts";
import { callerOf, namedBody, openerOf } from "./caller.ts";
import type { Repeats } from "./repeats.ts";
import { sendCsv, standingsCsv } from "./spreadsheets.ts";

/** The body, and the person who sent it, which may do in place of its token. */
const withPerson = <Body>(schema: ZodType<Body>, request: Request): Body & Credentials => ({
  ...parseWith(schema, request.body),
  person: callerOf(request)?.id,
});

export function eventRoutes(
  organiser: Organiser,
  reports: EventReports,
  repeats: Repeats,
  limits: Limits,
  addressOf: (request: Request) => string,
): Router {
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });
  const report = (request: Request<{ id: string }>): Promise<EventReport> =>
    reports.reportFor(request.params.id, callerOf(request)?.id);

  routes.post("/events", body, async (request, response) => {
    const event = parseWith(eventSettingsSchema, request.body);
    const opener = openerOf(request, addressOf(request));
    response.status(201).json(await repeats.once(request, () => organiser.create(event, opener)));
  });
  routes.get("/events/:id", async (request, response) => {
    response.json(await report(request));
  });
  routes.get("/events/:id/standings.csv", async (request, response) => {
    sendCsv(response, "xipai-standings.csv", standingsCsv(await reports.report(request.params.id)));
  });
  routes.post("/events/:id/enter", body, async (request, response) => {
    const entry = parseWith(enterEventSchema, namedBody(request));
    const enter = (): Promise<unknown> => organiser.enter(request.params.id, entry, callerOf(request)?.id);
    response.status(201).json(await repeats.once(request, enter));
  });
  routes.post("/events/:id/withdraw", body, async (request, response) => {
    await organiser.withdraw(request.params.id, withPerson(withdrawSchema, request));
    response.json(await report(request));
  });
  routes.post("/events/:id/attend", body, async (request, response) => {
    await organiser.attend(request.params.id, withPerson(attendSchema, request));
    response.json({});
  });
  routes.post("/events/:id/commit", body, async (request, response) => {
    await organiser.commit(request.params.id, withPerson(commitSchema, request));
    response.json({});
  });
  routes.post("/events/:id/reveal", body, async (request, response) => {
    await organiser.reveal(request.params.id, withPerson(revealSchema, request));
    response.json({});
  });
  routes.post("/events/:id/rounds", body, async (request, response) => {
    const round = withPerson(startRoundSchema, request);
    await repeats.once(request, () => organiser.startRound(request.params.id, round));
    response.status(201).json(await report(request));
  });
  return routes;
}
