import { json, Router } from "express";
import { parseWith } from "../../shared/base/parse.ts";
import { formatTextLog } from "../../shared/formats/text-export.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import { handFromRecord } from "../../shared/game/recording.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import { signRecord } from "../../shared/proof/signed-record.ts";
import { type GamePage, gameQuerySchema } from "../../shared/protocol/api.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { shareSchema } from "../../shared/protocol/shares.ts";
import type { AuditReports } from "../audit/reports.ts";
import type { Limits } from "../base/limits.ts";
import { digest } from "../base/secrets.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import type { PeopleReports } from "../people/reports.ts";
import { readShare, shareHand } from "../people/shares.ts";
import type { Database } from "../store/database.ts";
import { readGame } from "../store/games.ts";
import { callerOf } from "./caller.ts";
import { parsePageQuery } from "./paging.ts";
import { gamesCsv, sendCsv, wallsCsv } from "./spreadsheets.ts";

const KEPT_RECORDS = 50;

export interface GameServices {
  readonly db: Database;
  readonly reader: Database;
  readonly auditReports: AuditReports;
  readonly peopleReports: PeopleReports;
  readonly signer: Signer;
  readonly limits: Limits;
}

export function gameRoutes({
  db,
  reader,
  auditReports: audit,
  peopleReports,
  signer,
  limits,
}: GameServices): Router {
  const routes = Router();
  // Everyone at a table asks for the same record as a hand ends, and signing a long one takes milliseconds.
  const signed = new VersionedCache<string>(KEPT_RECORDS);
  const list = (given: unknown): Promise<GamePage> =>
    audit.games(parsePageQuery(gameQuerySchema, given, limits));
  const find = async (id: string): Promise<GameRecord> => {
    const game = /^[\w-]+$/.test(id) && (await readGame(reader, id));
    if (!game) throw refusal("not-found", "no-such-game");
    return game;
  };

  routes.get("/games", async (request, response) => {
    response.json(await list(request.query));
  });

  routes.get("/games.csv", async (request, response) => {
    const { games } = await list(request.query);
    sendCsv(response, "xipai-games.csv", gamesCsv(games));
  });

  routes.get("/games/:id", async (request, response) => {
    const game = await find(request.params.id);
    const sign = async (): Promise<string> => JSON.stringify(signRecord(game, signer));
    response.type("json").send(await signed.get(game.id, digest(JSON.stringify(game)), sign));
  });

  routes.get("/games/:id/audit", async (request, response) => {
    response.json(await audit.game(await find(request.params.id)));
  });

  routes.get("/games/:id/walls.csv", async (request, response) => {
    const game = await find(request.params.id);
    sendCsv(response, `xipai-${game.id}.csv`, wallsCsv(game));
  });

  routes.get("/games/:id/hands.txt", async (request, response) => {
    const game = await find(request.params.id);
    if (!game.rules.duplicate) throw refusal("bad-input", "export-needs-duplicate");
    const logs = game.hands.map((hand, index) =>
      formatTextLog(handFromRecord(game, hand), `${game.id} ${index}`),
    );
    response.attachment(`xipai-${game.id}.txt`).send(logs.join(""));
  });

  routes.get("/games/:id/people", async (request, response) => {
    response.json(await peopleReports.gamePeople(request.params.id, callerOf(request)?.id));
  });

  routes.post(
    "/games/:id/hands/:number/share",
    json({ limit: limits.uploadBytes }),
    async (request, response) => {
      const { reveals } = parseWith(shareSchema, request.body ?? {});
      const game = await find(request.params.id);
      const hand = game.hands.find(({ number }) => String(number) === request.params.number);
      if (!hand) throw refusal("not-found", "no-such-hand");
      response.status(201).json({ id: await shareHand(db, game.id, hand.number, reveals) });
    },
  );

  routes.get("/shares/:id", async (request, response) => {
    response.json(await readShare(reader, request.params.id));
  });
  return routes;
}
