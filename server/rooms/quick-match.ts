import { isDeepStrictEqual } from "node:util";
import type { MatchedRoom, QuickMatch, RoomListing } from "../../shared/protocol/api.ts";
import { type Settings, settingsSchema } from "../../shared/protocol/settings.ts";
import type { Credentials } from "../base/caller.ts";
import type { Database } from "../store/database.ts";
import { listAttendedRooms, listRooms, roomsOfPerson } from "../store/room-listings.ts";
import { askRoom } from "./ask-room.ts";

type Seeker = QuickMatch & Pick<Credentials, "person">;

export const quickMatchSettings = ({ rated }: QuickMatch): Settings =>
  settingsSchema.parse({ visibility: "public", ...(rated && { rated }) });

const suits = ({ phase, settings }: RoomListing, { rated = false }: QuickMatch): boolean =>
  phase === "waiting" &&
  settings.visibility === "public" &&
  settings.shuffle.mode === "rng" &&
  (settings.rated ?? false) === rated;

/** A room that has closed, or whose server does not answer, is passed over. */
const passOver = (): undefined => undefined;

/** Brings strangers to one table, and each of them to one seat. */
export class QuickMatcher {
  readonly #reader: Database;
  /** The room that this server opened last, or is opening. */
  #opening: Promise<unknown> = Promise.resolve();

  constructor(reader: Database) {
    this.#reader = reader;
  }

  /** The seat that this person holds already, or one in the fullest room that is waiting, or what `open` gives. */
  async match(seeker: Seeker, open: () => Promise<MatchedRoom>): Promise<MatchedRoom> {
    const held = await this.#heldSeat(seeker);
    if (held) return held;
    for (;;) {
      const opening = this.#opening;
      await opening;
      const seat = await this.#takeSeat(seeker);
      if (seat) return seat;
      // Someone else found nothing in the meantime, and their new room will do for both.
      if (opening !== this.#opening) continue;
      const opened = open();
      this.#opening = opened.catch(() => {});
      return opened;
    }
  }

  async #heldSeat(seeker: Seeker): Promise<MatchedRoom | undefined> {
    const { person, seats: shown = [] } = seeker;
    const own = person ? await roomsOfPerson(this.#reader, person, "seated") : [];
    const seats: MatchedRoom[] = [...shown, ...own.map(({ roomId }) => ({ roomId }))];
    if (seats.length === 0) return undefined;
    const ids = seats.map(({ roomId }) => roomId);
    const listings = (await listRooms(this.#reader, ids.length, ids)).filter((room) => suits(room, seeker));
    for (const seat of seats) {
      const { roomId, token } = seat;
      const listing = listings.find((room) => room.roomId === roomId);
      if (!listing || !(await askRoom(this.#reader, roomId, "holdSeat", { token, person }).catch(passOver)))
        continue;
      // Going back to an empty table would leave both this person and the others waiting.
      const wasAlone =
        listing.names.length === 1 && isDeepStrictEqual(listing.settings, quickMatchSettings(seeker));
      const withOthers = wasAlone && (await this.#takeSeat(seeker, roomId));
      if (withOthers) await askRoom(this.#reader, roomId, "giveUpSeat", { token, person }).catch(passOver);
      return withOthers || seat;
    }
    return undefined;
  }

  async #takeSeat(seeker: Seeker, except?: string): Promise<MatchedRoom | undefined> {
    const { name, distinctName, person } = seeker;
    const candidates = (await listAttendedRooms(this.#reader))
      .filter((listing) => suits(listing, seeker) && listing.names.length < 4 && listing.roomId !== except)
      .sort((a, b) => b.names.length - a.names.length);
    for (const { roomId } of candidates) {
      const token = await askRoom(this.#reader, roomId, "offerSeat", { name, distinctName, person }).catch(
        passOver,
      );
      if (token) return { roomId, token };
    }
    return undefined;
  }
}
