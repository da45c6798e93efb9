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
  | "unauthorized"
  | "unavailable"
  | "not-found"
  | "set-aside"
  | "internal";

/** What is wrong: in English, and as a reason with values, from which a page words it in its own language. */
export interface Explanation {
  readonly message: string;
  /** As stable as a code. Absent from what only an operator or the command line can meet. */
  readonly reason?: string;
  /** Plain JSON. A `cause` among them is another explanation. */
  readonly values?: object;
}

/** A refusal as it travels: over HTTP, on a socket, or from a worker. */
export interface Refusal extends Explanation {
  readonly code: ErrorCode;
}

/** A refusal that is the caller's to fix, with a sentence fit to show to a person. */
export class XipaiError extends Error implements Refusal {
  override readonly name = "XipaiError";
  readonly code: ErrorCode;
  readonly reason?: string;
  readonly values?: object;

  constructor(code: ErrorCode, why: string | Explanation) {
    const { message, reason, values }: Explanation = why instanceof Object ? why : { message: why };
    super(message);
    this.code = code;
    this.reason = reason;
    this.values = values;
  }
}

/** An error itself loses its message in JSON, and all but its message between workers. */
export const explanationOf = ({ message, reason, values }: Explanation): Explanation => ({
  message,
  reason,
  values,
});

export const plainRefusal = (error: Refusal): Refusal => ({ code: error.code, ...explanationOf(error) });
