import { Router } from "express";
import { z } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { formatTextLog } from "../../shared/formats/text-export.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { readSeatings, type TournamentBoard } from "../../shared/protocol/tournaments.ts";
import type { Limits } from "../base/limits.ts";
import type { Database } from "../store/database.ts";
import { listTournaments, readBoard, reportTournament } from "../store/tournaments.ts";

const number = z.coerce.number().int().min(1).max(10_000);
const id = z.string().regex(/^\w{1,64}$/);
const reportSchema = z.object({ id, round: number.optional() });
const boardSchema = z.object({ id, round: number, table: number, wall: number });

/** They only read: nothing on the web can start a tournament, or name a program. */
export function tournamentRoutes(db: Database, limits: Limits): Router {
  const routes = Router();
  const findBoard = async (parameters: unknown): Promise<TournamentBoard> => {
    const place = parseWith(boardSchema, parameters);
    const board = await readBoard(db, place.id, place);
    if (!board) throw refusal("not-found", "board-not-played");
    return board;
  };

  routes.get("/tournaments", async (_request, response) => {
    response.json({ tournaments: await listTournaments(db, limits.pageSize) });
  });

  routes.get("/tournaments/:id", async (request, response) => {
    const { id, round } = parseWith(reportSchema, { ...request.query, ...request.params });
    const report = await reportTournament(db, id, round);
    if (!report) throw refusal("not-found", "no-such-tournament");
    response.json(report);
  });

  routes.get("/tournaments/:id/:round/:table/:wall", async (request, response) => {
    response.json(await findBoard(request.params));
  });

  routes.get("/tournaments/:id/:round/:table/:wall/hands.txt", async (request, response) => {
    const board = await findBoard(request.params);
    const logs = readSeatings(board).map((hand, index) => formatTextLog(hand, `${request.path} ${index}`));
    response.attachment("xipai-board.txt").send(logs.join(""));
  });

  return routes;
}
