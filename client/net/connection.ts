import type { Room } from "@colyseus/sdk";
import { XipaiError } from "../../shared/base/errors.ts";
import type { Receipt } from "../../shared/checker/receipt.ts";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import type { Player } from "../../shared/game/match.ts";
import { CLOSE_CODES, type Emote } from "../../shared/protocol/constants.ts";
import type {
  Intent,
  JoinOptions,
  PlayedMove,
  Prompt,
  Reply,
  ServerMessages,
} from "../../shared/protocol/messages.ts";
import type { Identity } from "../../shared/protocol/people.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { savedIdentity } from "../storage/identity.ts";
import { savedName, savedSeat, saveGame, saveSeatPlayer, saveToken } from "../storage/saved.ts";
import type { GameProof } from "./game-checker.ts";
import { JOIN_STEP_MS, joinRoom } from "./join-room.ts";
import { ensurePerson, personOrGuestName } from "./person.ts";
import { WallChecker } from "./wall-checker.ts";

/** Why a client does not try to join again. */
type Ending = "replaced" | "gone" | "sealed" | "set-aside" | "signed-out" | "banned" | "closed-by-operator";

export interface RoomSnapshot {
  readonly status: "connecting" | "connected" | "reconnecting" | Ending;
  readonly table?: TableView;
  readonly me?: Player;
  /** The latest, oldest first. */
  readonly events: readonly HandEvent[];
  /** `dueAt` is on the clock of `Date.now`, so that it is still right after the tab has slept. */
  readonly prompt?: Prompt & { readonly dueAt?: number };
  /** What the server has played for this player, oldest first, until `dismissPlayedForMe`. Never empty. */
  readonly playedForMe?: readonly PlayedMove[];
  /** The host took this player's seat away. */
  readonly removed?: boolean;
  readonly error?: ServerMessages["error"];
  /** What this client's own check of this game has found. */
  readonly proof?: GameProof;
  /** Goes up whenever the chat may have changed. */
  readonly chatVersion?: number;
  /** Each player's latest. */
  readonly emotes?: Partial<Record<Player, { readonly emote: Emote; readonly at: number }>>;
}

const JOIN_OPTIONS: JoinOptions = {
  handEvents: true,
  showsDeal: true,
  seatNotices: true,
  ignoreRepeats: true,
  chat: true,
};
const KEPT_EVENTS = 12;
const PING_MS = 5000;
const LEAVE_MS = 1000;
const MAX_RETRY_MS = 5000;

const isSameIdentity = (a?: Identity, b?: Identity): boolean => a?.key === b?.key && a?.name === b?.name;

/** One room, kept connected. A person's key or a seat token, not the socket, is what holds the seat. */
export class RoomConnection {
  readonly roomId: string;
  readonly #changed: (snapshot: RoomSnapshot) => void;
  #snapshot: RoomSnapshot = { status: "connecting", events: [] };
  #token: string | undefined;
  #room: Room | undefined;
  #joinedAs: Identity | undefined;
  /** A seat to ask for, once the socket is open. */
  #sitAs: { readonly name?: string } | undefined;
  readonly #wallChecker: WallChecker;
  #savedGame: string | undefined;
  #failures = 0;
  #greetingTimer: ReturnType<typeof setTimeout> | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(roomId: string, changed: (snapshot: RoomSnapshot) => void) {
    this.roomId = roomId;
    this.#changed = changed;
    this.#wallChecker = new WallChecker(roomId, (proof) => this.#update({ proof }));
    this.#token = savedSeat(roomId)?.token;
    // A seat that this browser took as a guest becomes its person's, while the room can still check the token.
    if (this.#token && !savedIdentity()?.claimed)
      void ensurePerson(savedName())
        .catch(() => {})
        .then(() => this.#join());
    else void this.#join();
  }

  /** Resolves once the room is being joined as this browser's person, with the name to sit down under. */
  async becomePerson(typedName: string): Promise<{ readonly name?: string } | undefined> {
    try {
      const name = await personOrGuestName(typedName);
      // The room learns who is there, and their name, only as a socket opens.
      if (this.#room && !isSameIdentity(this.#joinedAs, savedIdentity())) {
        this.#close(this.#room);
        void this.#join();
      }
      return { name };
    } catch (error) {
      if (error instanceof XipaiError) this.#update({ error });
      return undefined;
    }
  }

  async sit(typedName: string): Promise<void> {
    this.#sitAs = await this.becomePerson(typedName);
    this.#sitIfWanted();
  }

  send({ type, ...payload }: Exclude<Intent, { type: "sit" }>): void {
    // The page sends this one by itself, so it is no sign that the player has read the error.
    if (type !== "deal-shown") this.#update({ error: undefined });
    this.#room?.send(type, payload);
  }

  /** Answers the open prompt, once. With an id, only if that prompt is still the open one. */
  answer(reply: Reply, id = this.#snapshot.prompt?.id): void {
    const { prompt } = this.#snapshot;
    if (prompt?.type !== reply.type || prompt.id !== id) return;
    this.#update({ prompt: undefined });
    this.send({ ...reply, prompt: prompt.id });
  }

  dismissPlayedForMe(): void {
    const count = this.#snapshot.playedForMe?.length;
    if (!count) return;
    this.#update({ playedForMe: undefined });
    this.#room?.send("dismiss-played", { count });
  }

  /** For the game that is on the table. */
  receipt(): Receipt | undefined {
    return this.#wallChecker.receipt();
  }

  dismissRemoval(): void {
    this.#update({ removed: false });
  }

  /** Gives the seat up for good. */
  async leave(): Promise<void> {
    this.send({ type: "leave" });
    this.#keepToken(undefined);
    // The reply to a ping shows that the message before it has arrived.
    await new Promise((resolve) => {
      this.#room?.ping(resolve);
      setTimeout(resolve, LEAVE_MS);
    });
  }

  async #join(): Promise<void> {
    const identity = savedIdentity();
    // Another tab has signed out, and the token that this one remembers must not outlive that.
    if (this.#joinedAs && this.#joinedAs.id !== identity?.id) return this.#end("signed-out");
    this.#joinedAs = identity;
    try {
      this.#listen(await joinRoom(this.roomId, { ...JOIN_OPTIONS, token: this.#token }));
    } catch (error) {
      if (!(error instanceof XipaiError)) return this.#retry();
      const { code, reason } = error;
      if (reason === "banned" || reason === "closed-by-operator") return this.#end(reason, error);
      if (code === "not-found") return this.#end("gone");
      if (code === "set-aside") return this.#end(code);
      if (reason === "no-spectators") return this.#end("sealed");
      if (code === "unauthorized") return this.#end("signed-out");
      if (code === "bad-token") this.#keepToken(undefined);
      const isOutage = ["store-failing", "store-unreachable", "redis-unreachable"].includes(reason ?? "");
      if (code === "limit" || code === "forbidden" || isOutage) this.#update({ error });
      this.#retry();
    }
  }

  #listen(room: Room): void {
    this.#room = room;
    this.#greetingTimer = setTimeout(() => this.#lost(room), JOIN_STEP_MS);
    // The room sends it again, if it still stands.
    this.#update({ playedForMe: undefined });
    room.reconnection.enabled = false;
    room.onStateChange(() => {
      this.#update({ table: room.state.toJSON() });
      this.#witness();
    });
    room.onMessage("seat", ({ player, token, removed }: ServerMessages["seat"]) => {
      clearTimeout(this.#greetingTimer);
      this.#failures = 0;
      if (token || player === undefined) this.#keepToken(token);
      if (player !== undefined) saveSeatPlayer(this.roomId, player, this.#snapshot.table?.game?.id);
      this.#update({ me: player, status: "connected", error: undefined, ...(removed && { removed }) });
      this.#witness();
      this.#chatChanged();
      this.#sitIfWanted();
    });
    room.onMessage("chat-changed", () => this.#chatChanged());
    room.onMessage("prompt", (prompt: ServerMessages["prompt"]) => {
      const dueAt = prompt?.timeLeft === undefined ? undefined : Date.now() + prompt.timeLeft;
      this.#update({ prompt: prompt ? { ...prompt, dueAt } : undefined });
      const reply =
        (prompt?.type === "commit" || prompt?.type === "reveal") && this.#wallChecker[prompt.type]();
      if (reply) this.answer(reply);
    });
    room.onMessage("hand-events", (events: ServerMessages["hand-events"]) => {
      this.#update({ events: [...this.#snapshot.events, ...events].slice(-KEPT_EVENTS) });
    });
    room.onMessage("played-for-you", (played: ServerMessages["played-for-you"]) => {
      this.#update({ playedForMe: played.length > 0 ? played : undefined });
    });
    room.onMessage("emote", ({ player, emote }: ServerMessages["emote"]) => {
      this.#update({ emotes: { ...this.#snapshot.emotes, [player]: { emote, at: Date.now() } } });
    });
    room.onMessage("error", (error: ServerMessages["error"]) => {
      // A late answer needs no comment: the table has shown what happened instead.
      if (error.code !== "stale-prompt") this.#update({ error });
    });
    room.onLeave((code) => this.#lost(room, code));
    this.#watch(room);
  }

  #sitIfWanted(): void {
    const { name } = this.#sitAs ?? {};
    if (!this.#sitAs || !this.#room) return;
    this.#sitAs = undefined;
    this.#update({ error: undefined });
    this.#room.send("sit", { distinctName: true, ...(name && { name }) });
  }

  #chatChanged(): void {
    this.#update({ chatVersion: (this.#snapshot.chatVersion ?? 0) + 1 });
  }

  #witness(): void {
    const { table, me } = this.#snapshot;
    if (table?.game && me !== undefined && table.game.id !== this.#savedGame) {
      this.#savedGame = table.game.id;
      saveGame(table.game.id);
    }
    if (table) this.#wallChecker.see(table, me);
  }

  /** A socket can die without closing, as when a phone changes network. */
  #watch(room: Room): void {
    let answered = true;
    this.#watchdog = setInterval(() => {
      if (!answered) return this.#lost(room);
      answered = false;
      room.ping(() => {
        answered = true;
      });
    }, PING_MS);
  }

  #close(room: Room): void {
    clearInterval(this.#watchdog);
    clearTimeout(this.#greetingTimer);
    this.#room = undefined;
    room.removeAllListeners();
    room.connection.close();
  }

  #lost(room: Room, code?: number): void {
    if (room !== this.#room) return;
    this.#close(room);
    if (code === CLOSE_CODES.replaced) this.#end("replaced");
    else if (code === CLOSE_CODES.roomClosed)
      this.#end(this.#snapshot.error?.reason === "closed-by-operator" ? "closed-by-operator" : "gone");
    else this.#retry();
  }

  /** The random share keeps a server's clients from all returning at the same moment. */
  #retry(): void {
    this.#update({ status: "reconnecting", prompt: undefined });
    const wait = Math.min(MAX_RETRY_MS, 250 * 2 ** this.#failures++);
    setTimeout(() => void this.#join(), wait * (0.5 + Math.random()));
  }

  #end(status: Ending, error = this.#snapshot.error): void {
    if (status === "gone" || status === "closed-by-operator") this.#keepToken(undefined);
    this.#update({ status, error, prompt: undefined });
  }

  #keepToken(token: string | undefined): void {
    this.#token = token;
    saveToken(this.roomId, token);
  }

  #update(change: Partial<RoomSnapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    this.#changed(this.#snapshot);
  }
}
