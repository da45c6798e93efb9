import { existsSync } from "node:fs";
import { join } from "node:path";
import { Router } from "express";
import staticFiles from "express-static-gzip";
import { refusal } from "../../shared/protocol/reasons.ts";
import { PACKAGE_ROOT } from "../base/package.ts";

const CLIENT_FOLDER = join(PACKAGE_ROOT, "dist", "client");

/** Built files are compressed already, have hashed names and never change. Every other path is the one page, which routes itself. */
export function pageRoutes(): Router {
  const routes = Router();
  routes.use(
    "/assets",
    staticFiles(join(CLIENT_FOLDER, "assets"), {
      enableBrotli: true,
      orderPreference: ["br"],
      index: false,
      serveStatic: { immutable: true, maxAge: "1y" },
    }),
    () => {
      throw refusal("not-found", "no-such-file");
    },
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
