import { json, type Request, Router } from "express";
import { parseWith } from "../../shared/base/parse.ts";
import { chatLineSchema } from "../../shared/protocol/chat.ts";
import type { Limits } from "../base/limits.ts";
import type { Chats } from "../people/chat.ts";
import { callerOf, requireCaller } from "./caller.ts";
import type { Repeats } from "./repeats.ts";

const textOf = (request: Request): string => parseWith(chatLineSchema, request.body).text;

export function chatRoutes(chats: Chats, repeats: Repeats, limits: Limits): Router {
  const routes = Router();
  const body = json({ limit: limits.uploadBytes });

  routes.get("/rooms/:id/chat", async (request, response) => {
    response.json(await chats.readRoom(request.params.id, callerOf(request)));
  });
  routes.post("/rooms/:id/chat", body, async (request, response) => {
    await repeats.once(request, () =>
      chats.sayInRoom(request.params.id, requireCaller(request), textOf(request)),
    );
    response.status(201).json({});
  });
  routes.get("/events/:id/chat", async (request, response) => {
    response.json(await chats.readEvent(request.params.id, requireCaller(request)));
  });
  routes.post("/events/:id/chat", body, async (request, response) => {
    await repeats.once(request, () =>
      chats.sayInEvent(request.params.id, requireCaller(request), textOf(request)),
    );
    response.status(201).json({});
  });
  return routes;
}
