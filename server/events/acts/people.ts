// Acts on who takes part, and as what.
import type { LoggedAct } from "../../../shared/protocol/desk.ts";
import { refusal } from "../../../shared/protocol/reasons.ts";
import { checkLimits } from "../../base/limits.ts";
import { digest, unguessable } from "../../base/secrets.ts";
import { type Entrant, requestsWith, updateEvent, withEntrant } from "../../store/events.ts";
import { requirePersonIfRated } from "../../table/terms.ts";
import { freeName, hasRoundsToSeat, refuseIfEventFull } from "../entries.ts";
import { type ActContext, type Handlers, requireAdmitted, requireStillEntered } from "./context.ts";

export const PEOPLE_ACTS: Handlers<
  "add" | "admit" | "check-in" | "reserve" | "cohost" | "options" | "finish"
> = {
  async add(act, { db, event, report, entropy, limits }) {
    checkLimits(limits, act);
    requirePersonIfRated(event.settings.settings, undefined);
    if (report.status === "finished") throw refusal("wrong-phase", "event-over");
    refuseIfEventFull(event, limits, true);
    const entrant: Entrant = {
      name: freeName(act, report, limits),
      // Of a token that nobody is given.
      tokenHash: digest(unguessable(entropy)),
      addedByHost: true,
      checkedIn: true,
      reserve: !hasRoundsToSeat(event) || undefined,
    };
    await updateEvent(db, { ...event, people: [...event.people, entrant] });
    return { type: "add", number: event.people.length };
  },

  async admit(act, context) {
    requireStillEntered(context, act.number);
    await updateEvent(context.db, withEntrant(context.event, act.number, { pending: undefined }));
    return act;
  },

  "check-in": (act, context) => setOwnOrOthers(act, context, { checkedIn: act.here || undefined }),

  reserve: (act, context) => setOwnOrOthers(act, context, { reserve: act.reserve || undefined }),

  async cohost(act, context) {
    if (context.role.cohost) throw refusal("not-host", "cohosts-by-host");
    if (requireAdmitted(context, act.number).addedByHost)
      throw refusal("wrong-phase", "entrant-without-device");
    await updateEvent(
      context.db,
      withEntrant(context.event, act.number, { cohost: act.cohost || undefined }),
    );
    return act;
  },

  async options(act, { db, event }) {
    const { checkIn = event.settings.checkIn, admission = event.settings.admission } = act;
    // Without admission nobody is kept waiting for it.
    const people = event.people.map((entrant) =>
      admission || entrant.withdrawn ? entrant : { ...entrant, pending: undefined },
    );
    await updateEvent(db, { ...event, people, settings: { ...event.settings, checkIn, admission } });
    return act;
  },

  async finish(act, { db, event }) {
    const { rounds, settings, ceremony, roundsPlanned = settings.rounds } = event;
    if (rounds.length === 0) throw refusal("wrong-phase", "round-not-begun", { round: 1 });
    // Boards that have been promised are played.
    if (ceremony) throw refusal("wrong-phase", "round-starting");
    await updateEvent(db, {
      ...event,
      settings: { ...settings, rounds: rounds.length },
      roundsPlanned,
      seating: undefined,
    });
    return act;
  },
};

/** What entrants say of themselves is not logged, or any of them could fill the log. */
async function setOwnOrOthers(
  act: LoggedAct & { number: number },
  context: ActContext,
  change: Partial<Entrant>,
): Promise<LoggedAct | undefined> {
  const entrant = requireStillEntered(context, act.number);
  const isOwn = context.role.number === act.number;
  const requests = requestsWith(entrant, isOwn ? context.request : undefined);
  await updateEvent(context.db, withEntrant(context.event, act.number, { ...change, requests }));
  return isOwn ? undefined : act;
}
