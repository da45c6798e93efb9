import type { Application } from "express";
import type { Logger } from "pino";
import { XipaiError } from "../../shared/base/errors.ts";
import type { ServerInfo } from "../../shared/protocol/api.ts";
import type { Entropy } from "../secrets.ts";
import type { Database } from "../store/database.ts";
import { answerErrors } from "./errors.ts";
import { gameRoutes } from "./game-routes.ts";
import { pageRoutes } from "./pages.ts";
import { roomRoutes } from "./room-routes.ts";
import { shuffleRoutes } from "./shuffle-routes.ts";

export interface HttpServices {
  readonly db: Database;
  readonly entropy: Entropy;
  readonly logger: Logger;
  readonly info: () => ServerInfo;
}

export function addRoutes(app: Application, { db, entropy, logger, info }: HttpServices): void {
  app.disable("x-powered-by");
  app.get("/healthz", (_request, response) => void response.json({ status: "ok" }));
  app.get("/api/server", (_request, response) => void response.json(info()));
  app.use("/api", roomRoutes(entropy), gameRoutes(db), shuffleRoutes(db), () => {
    throw new XipaiError("not-found", "There is no such route.");
  });
  app.use(pageRoutes());
  app.use(answerErrors(logger));
}
