// Tells a store that is out of order, which will pass, from a fault of the server or of its data.

/** No connection could be had, or the one in use was lost. A write may have been made all the same. */
export class StoreUnreachable extends Error {
  readonly code: string | undefined;

  constructor(cause: unknown) {
    const { code, message } = Object(cause) as NodeJS.ErrnoException;
    super(message || code);
    this.code = code;
  }
}

/** Full, locked, read-only or faulty; on PostgreSQL also a deadlock, or a query that was cancelled. */
const FAILING = /^(SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|NOMEM)\w*|(40|53|58)\w{3}|55P03|57014)$/;

export type StoreTrouble = "store-unreachable" | "store-failing";

export function storeTroubleIn(error: unknown): StoreTrouble | undefined {
  if (error instanceof StoreUnreachable)
    return error.code === "25006" ? "store-failing" : "store-unreachable";
  return FAILING.test(Object(error).code) ? "store-failing" : undefined;
}
