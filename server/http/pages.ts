import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import escapeHtml from "escape-html";
import { type RequestHandler, Router } from "express";
import staticFiles from "express-static-gzip";
import { refusal } from "../../shared/protocol/reasons.ts";
import { PACKAGE_ROOT } from "../base/package.ts";
import { readShare } from "../people/shares.ts";
import type { Database } from "../store/database.ts";
import { type Preview, previewOf } from "./hand-preview.ts";

const CLIENT_FOLDER = join(PACKAGE_ROOT, "dist", "client");
const PAGE = join(CLIENT_FOLDER, "index.html");

function withPreview(page: string, preview: Preview): string {
  const [title, description] = [preview.title, preview.description].map(escapeHtml);
  const head = [
    `<title>${title} · Xipai</title>`,
    `<meta name="description" content="${description}" />`,
    `<meta property="og:title" content="${title}" />`,
    `<meta property="og:description" content="${description}" />`,
    `<meta property="og:site_name" content="Xipai" />`,
  ];
  return page.replace("<title>Xipai</title>", () => head.join(""));
}

/** Built files are compressed already, have hashed names and never change. Every other path is the one page, which routes itself. */
export function pageRoutes(reader: Database, limited: RequestHandler): Router {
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
  routes.get("/hand/:id", limited, async (request, response, next) => {
    // The page itself says what is wrong.
    const shared =
      existsSync(PAGE) && (await readShare(reader, String(request.params.id)).catch(() => undefined));
    if (!shared) return next();
    const page = withPreview(
      await readFile(PAGE, "utf8"),
      previewOf(shared.hand, request.query.lang ?? request.acceptsLanguages("en", "zh")),
    );
    response.set("Cache-Control", "no-cache").send(page);
  });
  routes.get("/{*path}", (_request, response) => {
    if (existsSync(PAGE)) {
      response.set("Cache-Control", "no-cache").sendFile("index.html", { root: CLIENT_FOLDER });
    } else {
      response.status(503).type("text").send('The pages have not been built. Run "npm run build".');
    }
  });
  return routes;
}
