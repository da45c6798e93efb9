import { pipeline } from "node:stream/promises";
import { json, type Request, Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import {
  claimsSchema,
  historyQuerySchema,
  newPersonSchema,
  personChangeSchema,
  signInSchema,
} from "../../shared/protocol/people.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Caller } from "../base/caller.ts";
import { type Limits, RateLimits } from "../base/limits.ts";
import type { Accounts } from "../people/accounts.ts";
import { type ClaimServices, claim } from "../people/claims.ts";
import { exportPerson } from "../people/export.ts";
import type { PeopleReports } from "../people/reports.ts";
import type { Revocations } from "../people/revocations.ts";
import { callerOf, requireCaller } from "./caller.ts";
import { parsePageQuery } from "./paging.ts";
import type { Repeats } from "./repeats.ts";

export interface PeopleServices extends ClaimServices {
  readonly accounts: Accounts;
  readonly peopleReports: PeopleReports;
  readonly revocations: Revocations;
  readonly signer: Signer;
  readonly limits: Limits;
}

/** Each signs all of a person's records. */
const EXPORTS_PER_HOUR = 6;

const ratingsQuerySchema = z.object({
  limit: z.coerce.number().int().min(1),
  after: z.coerce.number().int().min(0).max(1e9).default(0),
});

/** The caller, who must be the person that the path names. */
function requireSelf(request: Request): Caller {
  const caller = requireCaller(request);
  if (caller.id !== request.params.id) throw refusal("forbidden", "own-only");
  return caller;
}

export function peopleRoutes(
  services: PeopleServices,
  repeats: Repeats,
  addressOf: (request: Request) => string,
): Router {
  const { accounts, peopleReports: reports, revocations, reader, signer, limits } = services;
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });
  const exports = new RateLimits(EXPORTS_PER_HOUR / 3600, EXPORTS_PER_HOUR);

  routes.post("/people", body, async (request, response) => {
    const person = parseWith(newPersonSchema, request.body);
    response.status(201).json(await repeats.once(request, () => accounts.create(person, addressOf(request))));
  });
  routes.post("/sign-in", body, async (request, response) => {
    const attempt = parseWith(signInSchema, request.body);
    response
      .status(201)
      .json(await repeats.once(request, () => accounts.signIn(attempt, addressOf(request))));
  });
  routes.get("/me", async (request, response) => {
    response.json(await accounts.account(requireCaller(request), limits.pageSize));
  });
  routes.get("/ratings", async (request, response) => {
    const { limit, after } = parsePageQuery(ratingsQuerySchema, request.query, limits);
    response.json(await reports.leaderboard(limit, after));
  });
  routes.get("/people/:id", async (request, response) => {
    response.json(await reports.profile(request.params.id, callerOf(request)?.id));
  });
  routes.get("/people/:id/games", async (request, response) => {
    const query = parsePageQuery(historyQuerySchema, request.query, limits);
    response.json(await reports.history(request.params.id, query, callerOf(request)?.id));
  });

  routes.patch("/people/:id", body, async (request, response) => {
    const caller = requireSelf(request);
    await accounts.change(caller.id, parseWith(personChangeSchema, request.body));
    response.json(await accounts.account(caller, limits.pageSize));
  });
  routes.delete("/people/:id", async (request, response) => {
    await revocations.erase(requireSelf(request).id);
    response.json({});
  });
  routes.post("/people/:id/links", async (request, response) => {
    response.status(201).json(await accounts.newLink(requireSelf(request).id));
  });
  routes.post("/people/:id/recovery", async (request, response) => {
    response.status(201).json(await accounts.newRecoveryCode(requireSelf(request).id));
  });
  routes.delete("/people/:id/devices/:device", async (request, response) => {
    await accounts.signOut(requireSelf(request).id, request.params.device);
    await revocations.apply();
    response.json({});
  });
  routes.post("/people/:id/claims", body, async (request, response) => {
    const { id } = requireSelf(request);
    response.json({ games: await claim(services, id, parseWith(claimsSchema, request.body)) });
  });
  routes.get("/people/:id/export", async (request, response) => {
    const caller = requireSelf(request);
    if (!exports.of(caller.id).allows())
      throw refusal("limit", "exports-per-hour", { limit: EXPORTS_PER_HOUR });
    const [account, profile] = [await accounts.account(caller), await reports.profile(caller.id, caller.id)];
    response.attachment("xipai-person.json");
    await pipeline(exportPerson(reader, signer, account, profile), response).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
      },
    );
  });
  return routes;
}
