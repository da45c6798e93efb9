import type { EventReport } from "../../shared/protocol/events.ts";

/** Asks for an event's report only if it differs from this one. */
export const reportPollPath = ({ id, version = "" }: EventReport): string => `/events/${id}?since=${version}`;
