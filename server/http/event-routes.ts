import { json, type Request, Router } from "express";
import { type ZodType, z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { EVENT_TOKEN_HEADER } from "../../shared/protocol/constants.ts";
import { actRequestSchema } from "../../shared/protocol/desk.ts";
import {
  attendSchema,
  commitSchema,
  enterEventSchema,
  eventSettingsSchema,
  revealSchema,
  startRoundSchema,
  withdrawSchema,
} from "../../shared/protocol/events.ts";
import type { Credentials } from "../base/caller.ts";
import type { Limits } from "../base/limits.ts";
import type { Admissions } from "../events/admissions.ts";
import type { Desk } from "../events/desk.ts";
import type { EventReports } from "../events/event-reports.ts";
import type { Organiser } from "../events/organiser.ts";
import type { EventPolls } from "../events/polls.ts";
import type { Presence } from "../events/presence.ts";
import { callerOf, namedBody, openerOf } from "./caller.ts";
import type { Repeats } from "./repeats.ts";
import { sendCsv, standingsCsv } from "./spreadsheets.ts";

export interface EventServices {
  readonly organiser: Organiser;
  readonly admissions: Admissions;
  readonly desk: Desk;
  readonly eventReports: EventReports;
  readonly polls: EventPolls;
  readonly presence: Presence;
  readonly limits: Limits;
}

const pollSchema = z.object({ since: z.string().optional() });

/** The body, and the person who sent it, which may do in place of its token. */
const withPerson = <Body>(schema: ZodType<Body>, request: Request): Body & Credentials => ({
  ...parseWith(schema, request.body),
  person: callerOf(request)?.id,
});

const readerOf = (request: Request): Credentials => ({
  token: request.get(EVENT_TOKEN_HEADER),
  person: callerOf(request)?.id,
});

export function eventRoutes(
  { organiser, admissions, desk, eventReports: reports, polls, presence, limits }: EventServices,
  repeats: Repeats,
  addressOf: (request: Request) => string,
): Router {
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });

  routes.use(["/events", "/games/:id/event"], (request, response, next) => {
    if (request.get(EVENT_TOKEN_HEADER)) response.set("Cache-Control", "no-store");
    next();
  });
  routes.post("/events", body, async (request, response) => {
    const event = parseWith(eventSettingsSchema, request.body);
    const opener = openerOf(request, addressOf(request));
    response.status(201).json(await repeats.once(request, () => organiser.create(event, opener)));
  });
  routes.get("/events/:id", async (request, response) => {
    const { id } = request.params;
    const { since } = parseWith(pollSchema, request.query);
    if (since === undefined) {
      const report = await reports.reportFor(id, readerOf(request));
      presence.saw(id, report.you?.number);
      response.json(report);
      return;
    }
    const { number, body } = await polls.poll(id, readerOf(request), since);
    presence.saw(id, number);
    response.type("json").set("Cache-Control", "no-store");
    for (const part of body) response.write(part);
    response.end();
  });
  routes.get("/events/:id/standings.csv", async (request, response) => {
    sendCsv(response, "xipai-standings.csv", standingsCsv(await reports.report(request.params.id)));
  });
  routes.get("/events/:id/desk", async (request, response) => {
    response.json(await desk.view(request.params.id, readerOf(request)));
  });
  routes.get("/events/:id/log", async (request, response) => {
    response.json({ log: await reports.log(request.params.id, readerOf(request)) });
  });
  routes.get("/rooms/:id/event", async (request, response) => {
    response.json(await reports.placeOf({ room_id: request.params.id }, readerOf(request)));
  });
  routes.get("/games/:id/event", async (request, response) => {
    response.json(await reports.placeOf({ game_id: request.params.id }, readerOf(request)));
  });
  routes.post("/events/:id/enter", body, async (request, response) => {
    const entry = parseWith(enterEventSchema, namedBody(request));
    const applicant = { person: callerOf(request)?.id, request: repeats.idOf(request) };
    response.status(201).json(await admissions.enter(request.params.id, entry, applicant));
  });
  routes.post("/events/:id/withdraw", body, async (request, response) => {
    const withdrawal = withPerson(withdrawSchema, request);
    await admissions.withdraw(request.params.id, withdrawal);
    response.json(await reports.reportFor(request.params.id, withdrawal));
  });
  routes.post("/events/:id/acts", body, async (request, response) => {
    const act = withPerson(actRequestSchema, request);
    await desk.act(request.params.id, act);
    response.json(await reports.reportFor(request.params.id, act));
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
    response.status(201).json(await reports.reportFor(request.params.id, round));
  });
  return routes;
}
