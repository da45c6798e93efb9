import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { type ErrorCode, plainRefusal, XipaiError } from "../../shared/base/errors.ts";
import { explain, refusal } from "../../shared/protocol/reasons.ts";
import { RateLimit } from "../base/limits.ts";
import { storeTroubleIn } from "../store/failures.ts";

const STATUS: Partial<Record<ErrorCode, number>> = {
  unauthorized: 401,
  forbidden: 403,
  "not-host": 403,
  "not-found": 404,
  "set-aside": 410,
  limit: 429,
  unavailable: 503,
};

/** Every failure is `{code, message, reason, values}`; `error` is where the Colyseus SDK looks for the message. Only the server's own faults are logged, and they reveal nothing. */
export function answerErrors(logger: Logger, isStopping: () => boolean): ErrorRequestHandler {
  const troubleLines = new RateLimit(0.1, 1);
  return (thrown: unknown, request, response, _next) => {
    // The server has hung up, and closed the database under it.
    if (request.socket.destroyed && isStopping()) return;
    const trouble = storeTroubleIn(thrown);
    if (trouble && troubleLines.allows())
      logger.warn({ reason: Object(thrown).message }, "requests are refused, since the store is failing");
    const error = trouble ? refusal("unavailable", trouble) : thrown;
    if (error instanceof XipaiError && !response.headersSent) {
      if (error.code === "unauthorized") response.set("WWW-Authenticate", "Bearer");
      response.status(STATUS[error.code] ?? 400).json({ ...plainRefusal(error), error: error.message });
    } else if (error instanceof Error && "status" in error && Number(error.status) < 500) {
      // Express's own refusals: a body that is too large or not JSON, a path that cannot be decoded.
      const status = Number(error.status);
      const why =
        status === 413
          ? explain("request-too-large")
          : explain("unreadable-request", { detail: error.message });
      response.status(status).json({ code: "bad-input", ...why });
    } else {
      // A database error's other fields can quote the row.
      logger.error({ stack: error instanceof Error ? error.stack : String(error) }, "request failed");
      if (response.headersSent) response.destroy();
      else response.status(500).json({ code: "internal", ...explain("server-failed") });
    }
  };
}
