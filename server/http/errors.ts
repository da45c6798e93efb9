import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { type ErrorCode, XipaiError } from "../../shared/base/errors.ts";

const STATUS: Partial<Record<ErrorCode, number>> = {
  forbidden: 403,
  "not-host": 403,
  "not-found": 404,
  "set-aside": 410,
  limit: 429,
  unavailable: 503,
};

/** Every failure is `{code, message}`; `error` is where the Colyseus SDK looks for the message. Only the server's own faults are logged, and they reveal nothing. */
export function answerErrors(logger: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    if (error instanceof XipaiError) {
      response
        .status(STATUS[error.code] ?? 400)
        .json({ code: error.code, message: error.message, error: error.message });
    } else if (error instanceof Error && "status" in error && Number(error.status) < 500) {
      // Express's own refusals: a body that is too large or not JSON, a path that cannot be decoded.
      response.status(Number(error.status)).json({ code: "bad-input", message: error.message });
    } else {
      // A database error's other fields can quote the row.
      logger.error({ stack: error instanceof Error ? error.stack : String(error) }, "request failed");
      response.status(500).json({ code: "internal", message: "The server failed. Its log has the cause." });
    }
  };
}
