import express, { type Express } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import { type Explanation, XipaiError } from "../../shared/base/errors.ts";
import type { ServerInfo } from "../../shared/protocol/api.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Clock } from "../base/clock.ts";
import type { Metrics } from "../base/metrics.ts";
import type { Chats } from "../people/chat.ts";
import type { Directory } from "../rooms/directory.ts";
import { requireOtherServers } from "../rooms/other-servers.ts";
import type { StoreProbe } from "../store/probe.ts";
import type { WallLog } from "../wall-log/wall-log.ts";
import { identifyCallers } from "./caller.ts";
import { chatRoutes } from "./chat-routes.ts";
import { type ClubServices, clubRoutes } from "./club-routes.ts";
import { answerErrors } from "./errors.ts";
import { type EventServices, eventRoutes } from "./event-routes.ts";
import { type GameServices, gameRoutes } from "./game-routes.ts";
import type { Gate } from "./gate.ts";
import { logRoutes } from "./log-routes.ts";
import { type OperatorServices, operatorRoutes } from "./operator-routes.ts";
import { pageRoutes } from "./pages.ts";
import { type PeopleServices, peopleRoutes } from "./people-routes.ts";
import { Repeats } from "./repeats.ts";
import { roomRoutes } from "./room-routes.ts";
import { shuffleRoutes } from "./shuffle-routes.ts";
import { tournamentRoutes } from "./tournament-routes.ts";

export interface HttpServices
  extends ClubServices,
    EventServices,
    GameServices,
    PeopleServices,
    OperatorServices {
  readonly chats: Chats;
  readonly wallLog: WallLog;
  readonly clock: Clock;
  readonly directory: Directory;
  readonly gate: Gate;
  readonly logger: Logger;
  readonly metrics: Metrics;
  readonly storeProbe: StoreProbe;
  readonly publicUrl?: string;
  readonly info: () => ServerInfo;
  /** Why this server should be sent no players now, if it should not. */
  readonly unready: () => Explanation | undefined;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    // Tile faces are data: images.
    directives: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      fontSrc: SELF,
      connectSrc: SELF,
      workerSrc: SELF,
      imgSrc: [...SELF, "data:"],
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
  },
  // These are the proxy's to set: on a home network's plain http, browsers only complain of them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: { policy: "same-origin" },
});

export function createApp(services: HttpServices): Express {
  const { reader, auditReports, wallLog, clock, directory, accounts, chats } = services;
  const { gate, limits, logger, metrics, storeProbe, info, unready } = services;
  const app = express();
  const addressOf = gate.addressOf.bind(gate);
  const repeats = new Repeats(clock, addressOf);
  app.use(securityHeaders);
  app.get("/healthz", (_request, response) => void response.json({ status: "ok" }));
  app.get("/readyz", async (_request, response) => {
    const reason = unready();
    if (reason) throw new XipaiError("unavailable", reason);
    requireOtherServers();
    const trouble = await storeProbe.trouble();
    if (trouble) throw refusal("unavailable", trouble);
    response.json({ status: "ready" });
  });
  app.get("/metrics", async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.use(["/api", "/matchmake"], gate.requests, (request, _response, next) => {
    const reason = ["POST", "PATCH", "DELETE"].includes(request.method) && unready();
    next(reason ? new XipaiError("unavailable", reason) : undefined);
  });
  app.use(["/api", "/matchmake"], identifyCallers(accounts, addressOf));
  app.get("/api/server", (_request, response) => void response.json(info()));
  app.use(roomRoutes(reader, directory, repeats, limits, addressOf, services.publicUrl));
  app.use("/api", eventRoutes(services, repeats, addressOf));
  app.use(
    "/api",
    clubRoutes(services, addressOf),
    gameRoutes(services),
    operatorRoutes(services, addressOf),
    peopleRoutes(services, repeats, addressOf),
    chatRoutes(chats, repeats, limits),
    logRoutes(wallLog),
    shuffleRoutes(auditReports, limits),
    tournamentRoutes(reader, limits),
  );
  app.use(["/api", "/matchmake"], () => {
    throw refusal("not-found", "no-such-route");
  });
  app.use(pageRoutes(reader, gate.requests));
  app.use(answerErrors(logger, () => unready()?.reason === "server-stopping"));
  return app;
}
