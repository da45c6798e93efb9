import { json, type Request, type RequestHandler, Router } from "express";
import type { ZodType } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { clubSchema } from "../../shared/protocol/clubs.ts";
import {
  banSchema,
  listQuerySchema,
  logQuerySchema,
  newNameSchema,
  newTitleSchema,
  noticeSchema,
  openersSchema,
  peopleQuerySchema,
  redeemSchema,
  replaceNameSchema,
} from "../../shared/protocol/operator.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { checkLimits, type Limits, RateLimits } from "../base/limits.ts";
import { digest } from "../base/secrets.ts";
import { type Actor, type OperatorAct, perform, requireOperator } from "../operator/acts.ts";
import { renameClub, retitleSeason, setRecognised } from "../operator/club-acts.ts";
import type { Enforcer } from "../operator/enforcer.ts";
import { type HealthServices, readHealth } from "../operator/health.ts";
import {
  clubOverviews,
  eventOverviews,
  personOverviews,
  readActs,
  roomOverviews,
} from "../operator/overviews.ts";
import { ban, erase, rename, replaceName, setMember, unban } from "../operator/people-acts.ts";
import { redeem } from "../operator/roles.ts";
import { closeRoom, readNotice, retitleEvent, setNotice, setOpeners } from "../operator/server-acts.ts";
import type { Revocations } from "../people/revocations.ts";
import { accessOf, isOperator } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { callerOf, requireCaller } from "./caller.ts";
import { parsePageQuery } from "./paging.ts";

export interface OperatorServices extends HealthServices {
  readonly db: Database;
  readonly limits: Limits;
  readonly enforcer: Enforcer;
  readonly revocations: Revocations;
}

function actorOf(request: Request): Actor {
  const [{ id }, key] = [requireCaller(request), request.get("idempotency-key")];
  const { method, originalUrl, body } = request;
  return { operator: id, request: key && digest(JSON.stringify([key, id, method, originalUrl, body])) };
}

const bodyOf = <Body>(schema: ZodType<Body>, request: Request): Body => parseWith(schema, request.body ?? {});

export function operatorRoutes(services: OperatorServices, addressOf: (request: Request) => string): Router {
  const { db, reader, limits, enforcer, revocations } = services;
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });
  const wrongCodes = new RateLimits(limits.guessesPerAddress / 60, limits.guessesPerAddress);

  const lists =
    <Query extends { limit: number }>(
      schema: ZodType<Query>,
      read: (db: Database, query: Query) => Promise<unknown>,
    ): RequestHandler =>
    async (request, response) =>
      void response.json(await read(reader, parsePageQuery(schema, request.query, limits)));
  const does =
    (actOf: (id: string, request: Request) => OperatorAct | Promise<OperatorAct>): RequestHandler =>
    async (request, response) => {
      const changed = await perform(db, actorOf(request), await actOf(String(request.params.id), request));
      // The act is stored, so if this fails the next poll carries it out, or logs why not.
      await enforcer.apply().catch(() => {});
      response.json({ changed });
    };
  const allowed = (name: string): string => {
    checkLimits(limits, { name });
    return name;
  };

  routes.get("/notice", async (_request, response) => {
    response.json({ notice: await readNotice(reader) });
  });
  routes.get("/access", async (request, response) => {
    response.json(await accessOf(reader, callerOf(request)?.id));
  });
  routes.post("/operator/link", body, async (request, response) => {
    const [{ id }, { code }] = [requireCaller(request), bodyOf(redeemSchema, request)];
    const guesses = wrongCodes.of(addressOf(request));
    if (!guesses.allows()) throw refusal("limit", "guesses-per-address", { limit: limits.guessesPerAddress });
    const changed = await perform(db, {}, redeem(code, id));
    guesses.refund();
    response.json({ changed });
  });
  // Anyone else's request goes on to the route by which people erase themselves.
  routes.delete("/people/:id", async (request, response, next) => {
    const { id } = requireCaller(request);
    if (id === request.params.id || !(await isOperator(reader, id))) return next();
    const changed = await perform(db, actorOf(request), erase(request.params.id));
    await revocations.apply();
    response.json({ changed });
  });

  routes.use("/operator", async (request, _response, next) => {
    await requireOperator(reader, requireCaller(request).id);
    next();
  });
  routes.use("/operator", body);
  routes.get(
    "/operator/health",
    async (_request, response) => void response.json(await readHealth(services)),
  );
  routes.get("/operator/rooms", lists(listQuerySchema, roomOverviews));
  routes.get("/operator/events", lists(listQuerySchema, eventOverviews));
  routes.get("/operator/clubs", lists(listQuerySchema, clubOverviews));
  routes.get("/operator/people", lists(peopleQuerySchema, personOverviews));
  routes.get("/operator/log", lists(logQuerySchema, readActs));

  routes.delete("/operator/rooms/:id", does(closeRoom));
  routes.post(
    "/operator/events/:id/title",
    does((ref, request) => retitleEvent(ref, bodyOf(newTitleSchema, request).title)),
  );
  routes.post(
    "/operator/seasons/:id/title",
    does((ref, request) => retitleSeason(ref, bodyOf(newTitleSchema, request).title)),
  );
  routes.post(
    "/operator/clubs/:id/name",
    does((ref, request) => renameClub(ref, bodyOf(clubSchema, request).name)),
  );
  routes
    .route("/operator/clubs/:id/recognition")
    .post(does((ref) => setRecognised(ref, true)))
    .delete(does((ref) => setRecognised(ref, false)));
  routes
    .route("/operator/people/:id/ban")
    .post(does((id, request) => ban(id, bodyOf(banSchema, request).reason)))
    .delete(does(unban));
  routes
    .route("/operator/people/:id/member")
    .post(does((id) => setMember(id, true)))
    .delete(does((id) => setMember(id, false)));
  routes.post(
    "/operator/people/:id/name",
    does((id, request) => rename(id, allowed(bodyOf(newNameSchema, request).name))),
  );
  routes.post(
    "/operator/names",
    does((_id, request) => {
      const { from, to } = bodyOf(replaceNameSchema, request);
      return replaceName(reader, from, allowed(to));
    }),
  );
  routes
    .route("/operator/notice")
    .post(does((_id, request) => setNotice(bodyOf(noticeSchema, request).text)))
    .delete(does(() => setNotice()));
  routes.post(
    "/operator/openers",
    does((_id, request) => setOpeners(bodyOf(openersSchema, request).openers)),
  );
  return routes;
}
