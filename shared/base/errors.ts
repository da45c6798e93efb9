/** Every way in which input can be refused. Programs may depend on these codes; messages may change. */
export type ErrorCode =
  | "bad-notation"
  | "impossible-hand"
  | "bad-record"
  | "bad-input"
  | "bad-message"
  | "illegal-action"
  | "stale-prompt"
  | "bad-token"
  | "not-seated"
  | "not-host"
  | "wrong-phase"
  | "seat-taken"
  | "paused"
  | "limit"
  | "forbidden"
  | "unavailable"
  | "not-found"
  | "set-aside"
  | "internal";

/** A refusal that is the caller's to fix, with a sentence fit to show to a person. */
export class XipaiError extends Error {
  override readonly name = "XipaiError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
