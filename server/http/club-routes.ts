import { json, type Request, Router } from "express";
import { parseWith } from "../../shared/base/parse.ts";
import { formatCsv } from "../../shared/formats/csv.ts";
import {
  clubSchema,
  memberSchema,
  replaceInviteSchema,
  type SeasonReport,
  sameAgainSchema,
  seasonChangeSchema,
  seasonSchema,
} from "../../shared/protocol/clubs.ts";
import { eventSettingsSchema } from "../../shared/protocol/events.ts";
import type { Limits } from "../base/limits.ts";
import { Membership } from "../clubs/membership.ts";
import type { ClubReports } from "../clubs/reports.ts";
import { type SeasonServices, Seasons } from "../clubs/seasons.ts";
import type { EventAudits } from "../events/audit.ts";
import { callerOf, openerOf, requireCaller } from "./caller.ts";
import { sendCsv } from "./spreadsheets.ts";

export interface ClubServices extends SeasonServices {
  readonly clubReports: ClubReports;
  readonly eventAudits: EventAudits;
  readonly limits: Limits;
}

const viewerOf = (request: Request): string | undefined => callerOf(request)?.id;
const personOf = (request: Request): string => requireCaller(request).id;

export function clubRoutes(services: ClubServices, addressOf: (request: Request) => string): Router {
  const { clubReports: reports, eventAudits, limits } = services;
  const [membership, seasons] = [new Membership(services), new Seasons(services)];
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });

  routes.get("/clubs", async (request, response) => {
    response.json({ clubs: await reports.own(personOf(request)) });
  });
  routes.post("/clubs", body, async (request, response) => {
    const person = personOf(request);
    const id = await membership.found(parseWith(clubSchema, request.body).name, person);
    response.status(201).json(await reports.club(id, person));
  });
  routes.get("/clubs/:id", async (request, response) => {
    response.json(await reports.club(request.params.id, viewerOf(request)));
  });
  routes.patch("/clubs/:id", body, async (request, response) => {
    const [{ id }, person] = [request.params, personOf(request)];
    await membership.rename(id, parseWith(clubSchema, request.body).name, person);
    response.json(await reports.club(id, person));
  });
  routes.post("/clubs/:id/invite", body, async (request, response) => {
    const [{ id }, person] = [request.params, personOf(request)];
    await membership.replaceInvite(id, parseWith(replaceInviteSchema, request.body).invite, person);
    response.json(await reports.club(id, person));
  });
  routes.patch("/clubs/:id/members/:member", body, async (request, response) => {
    const [{ id, member }, person] = [request.params, personOf(request)];
    await membership.setRole(id, member, parseWith(memberSchema, request.body).role, person);
    response.json(await reports.club(id, person));
  });
  routes.delete("/clubs/:id/members/:member", async (request, response) => {
    await membership.remove(request.params.id, request.params.member, personOf(request));
    response.json({});
  });
  routes.get("/invites/:invite", async (request, response) => {
    response.json(await reports.invitation(request.params.invite, viewerOf(request)));
  });
  routes.post("/invites/:invite", async (request, response) => {
    const person = personOf(request);
    response.json(await reports.club(await membership.join(request.params.invite, person), person));
  });

  routes.post("/clubs/:id/seasons", body, async (request, response) => {
    const person = personOf(request);
    const id = await seasons.open(request.params.id, parseWith(seasonSchema, request.body), person);
    response.status(201).json(await reports.season(id, person));
  });
  routes.get("/seasons/:id", async (request, response) => {
    response.json(await reports.season(request.params.id, viewerOf(request)));
  });
  routes.get("/seasons/:id/standings.csv", async (request, response) => {
    sendCsv(response, "xipai-season.csv", seasonCsv(await reports.season(request.params.id)));
  });
  routes.patch("/seasons/:id", body, async (request, response) => {
    const [{ id }, person] = [request.params, personOf(request)];
    await seasons.change(id, parseWith(seasonChangeSchema, request.body), person);
    response.json(await reports.season(id, person));
  });
  routes.delete("/seasons/:id", async (request, response) => {
    await seasons.delete(request.params.id, personOf(request));
    response.json({});
  });
  routes.post("/seasons/:id/nights", body, async (request, response) => {
    const opener = { address: addressOf(request), person: personOf(request) };
    const settings = parseWith(eventSettingsSchema, request.body);
    response.status(201).json({ eventId: await seasons.openNight(request.params.id, settings, opener) });
  });
  routes.get("/seasons/:id/addable", async (request, response) => {
    response.json({ events: await reports.addable(request.params.id, personOf(request), limits.pageSize) });
  });
  routes.post("/seasons/:id/nights/:event", async (request, response) => {
    const [{ id, event }, person] = [request.params, personOf(request)];
    await seasons.addNight(id, event, person);
    response.json(await reports.season(id, person));
  });
  routes.delete("/seasons/:id/nights/:event", async (request, response) => {
    const [{ id, event }, person] = [request.params, personOf(request)];
    await seasons.removeNight(id, event, person);
    response.json(await reports.season(id, person));
  });

  routes.get("/events/:id/links", async (request, response) => {
    response.json(await reports.eventLinks(request.params.id, viewerOf(request)));
  });
  routes.post("/events/:id/again", body, async (request, response) => {
    const again = parseWith(sameAgainSchema, request.body ?? {});
    const opener = openerOf(request, addressOf(request));
    response.status(201).json({ eventId: await seasons.sameAgain(request.params.id, again, opener) });
  });
  routes.get("/events/:id/audit", async (request, response) => {
    response.json(await eventAudits.audit(request.params.id));
  });
  return routes;
}

/** A night's column has its number before its title, since two added events can share one. */
function seasonCsv({ nights, standings }: SeasonReport): string {
  const begun = nights.filter(({ status }) => status !== "coming");
  const rounded = (points: number): number => Number(points.toFixed(3));
  return formatCsv(
    [
      "place",
      "name",
      "table_points",
      "score",
      "nights_played",
      "nights_dropped",
      ...begun.map(({ title }, index) => `${index + 1}. ${title}`),
    ],
    standings.map(({ place, name, points, score, nights }) => [
      place,
      name,
      rounded(points),
      score,
      nights.filter((night) => night?.place).length,
      nights.flatMap((night, index) => (night?.dropped ? index + 1 : [])).join(" "),
      ...nights.slice(0, begun.length).map((night) => {
        if (!night) return undefined;
        return night.absent && night.points === 0 ? "absent" : rounded(night.points);
      }),
    ]),
  );
}
