import { existsSync } from "node:fs";
import { join } from "node:path";
import express, { Router } from "express";
import { PACKAGE_ROOT } from "../package.ts";

const CLIENT_FOLDER = join(PACKAGE_ROOT, "dist", "client");

/** Built files have hashed names and never change. Every other path is the one page, which routes itself. */
export function pageRoutes(): Router {
  const routes = Router();
  routes.use(
    "/assets",
    express.static(join(CLIENT_FOLDER, "assets"), { immutable: true, maxAge: "1y", fallthrough: false }),
  );
  routes.get("/{*path}", (_request, response) => {
    if (existsSync(join(CLIENT_FOLDER, "index.html"))) {
      response.set("Cache-Control", "no-cache").sendFile("index.html", { root: CLIENT_FOLDER });
    } else {
      response.status(503).type("text").send('The pages have not been built. Run "npm run build".');
    }
  });
  return routes;
}
