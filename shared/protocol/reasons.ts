// Why a server refuses a request, a join or a message.
import { reasonsOf } from "../base/wording.ts";
import { CLUBS } from "./club-reasons.ts";
import { OPERATOR } from "./operator-reasons.ts";

type Limit = { limit: number };

const SERVER = {
  "server-failed": () => "The server failed. Its log has the cause.",
  "server-starting": () => "The server is starting.",
  "server-stopping": () => "The server is stopping.",
  "store-failing": () => "The server cannot save just now. Try again in a moment.",
  "store-unreachable": () => "The server cannot reach its database. Try again in a moment.",
  "redis-unreachable": () => "This server cannot reach the others. Try again in a moment.",
  "other-site": () => "Pages from other sites may not use this server. Behind a proxy, set PUBLIC_URL.",
  "requests-per-second": ({ limit }: Limit) =>
    `One network address may make ${limit} requests a second at most.`,
  "connections-per-address": ({ limit }: Limit) =>
    `One network address may have ${limit} connections at most.`,
  "request-too-large": () => "request entity too large",
  /** `detail` is in the words of the HTTP library. */
  "unreadable-request": ({ detail }: { detail: string }) => detail,
  "no-such-route": () => "There is no such route.",
  "no-such-file": () => "There is no such file.",
};

const SETTINGS = {
  "name-limit": ({ limit }: Limit) => `name: this server allows ${limit} characters at most`,
  "passes-limit": ({ limit }: Limit) => `passes: this server allows ${limit} at most`,
  "page-limit": ({ limit }: Limit) => `limit: a page has ${limit} rows at most`,
  "no-such-shuffle": () => 'must name a setting, such as "hand-cut 1 11 30" or "wash 1 60"',
  "duplicate-with-flowers": () => "duplicate rules have none",
  "rated-shuffle": () => "a rated game has a true random shuffle",
  "rated-coach": () => "a rated game has no coach",
  "name-reserved": () => "that name is kept for people who were erased",
};

const ROOMS = {
  "rooms-per-address": ({ limit }: Limit) => `One network address may have ${limit} rooms open at most.`,
  "server-full": ({ limit }: Limit) => `This server is full, with ${limit} rooms.`,
  "no-such-room": () => "That room was not found. It may have closed.",
  "room-damaged": () =>
    "That room cannot go on: what the server stored of it is damaged. Its finished hands are kept.",
  "room-moving": () => "That room is moving to another server. Try again in a moment.",
  "room-not-opened": () => "That room cannot be opened.",
  "token-without-seat": () => "That token holds no seat in this room.",
  "no-spectators": () => "Nobody may watch a table of a duplicate event.",
  "room-full": ({ limit }: Limit) => `A room takes ${limit} connections at most.`,
  "messages-per-second": ({ limit }: Limit) => `A client may send ${limit} messages a second at most.`,
};

const TABLES = {
  "already-seated": () => "You already have a seat.",
  "seated-only": () => "Only a seated player can do that.",
  "emotes-too-fast": () => "Wait a few seconds between emotes.",
  "table-full": () => "All four seats are taken.",
  "seat-occupied": () => "That seat is taken.",
  "host-only": () => "Only the host can do that.",
  "prompt-closed": ({ prompt }: { prompt: number }) => `Prompt ${prompt} is not open; play has moved on.`,
  "other-reply": ({ prompt, asks }: { prompt: number; asks: string }) =>
    `Prompt ${prompt} asks for "${asks}".`,
  "table-paused": () => "The table is paused.",
  "hand-in-play": () => "A seat can be taken only between hands.",
  "table-fixed": () => "This table's seats and rules are fixed.",
  "other-value": () => "That is not the value that you committed to.",
  "game-begun": () => "The game has already begun.",
  "pause-private-only": () => "Only a private game can pause.",
  "no-person-there": () => "No person holds that seat.",
  "remove-away-only": () => "In a game, only someone who is away can be removed, unless it is private.",
  "seats-empty": () => "Four players are needed. Invite someone, or add a bot.",
  "not-all-ready": () => "Not everyone is ready.",
  "rated-needs-person": () => "A guest cannot play a rated game. Send a person's key.",
  "rated-in-play": () => "In a rated game nobody can pause, join or be removed.",
};

const GAMES = {
  "no-such-game": () => "There is no game with that id.",
  "export-needs-duplicate": () => "The competition's format holds only games under duplicate rules.",
  "no-such-tournament": () => "There is no tournament with that id.",
  "log-not-that-long": ({ size }: { size: number }) => `The log has ${size} walls so far.`,
  "sizes-out-of-order": () => "from: must not be above to",
  "board-not-played": () => "That board has not been played.",
  "no-such-hand": () => "That hand has not ended.",
  "no-such-share": () => "No hand was shared under that link.",
};

const EVENTS = {
  "no-such-event": () => "There is no event with that id.",
  "events-per-address": ({ limit }: Limit) => `One network address may open ${limit} events a day at most.`,
  "entries-closed": () => "The last round has begun.",
  "event-full": ({ limit }: Limit) =>
    `An event takes ${limit} players at most, and twice as many entries in all.`,
  "name-taken": () => "name: someone in this event has that name already",
  "no-such-entrant": () => "Nobody in this event has that number.",
  "other-round": ({ next }: { next: number }) => `The next round is round ${next}.`,
  "no-entrants": () => "Nobody has joined yet.",
  "event-host-only": () => "Only the host can do that.",
  "round-in-play": () => "Some tables are still playing, or being counted.",
  "token-without-entry": () => "That token is not that of anyone in this event.",
  "not-taking-values": () => "That round is not taking this value now.",
  "event-over": () => "The event is over.",
  "already-entered": () => "You have entered this event already, under another name.",
};

const DESK = {
  "name-looks-alike": ({ other }: { other: string }) => `name: it looks like ${other}, who is in this event`,
  "name-added-by-host": () =>
    "name: a host entered it for play with real tiles. If it is you, ask them to remove it, and join again: its results stay",
  "no-device-online": ({ name }: { name: string }) =>
    `${name} has no device. At the desk, seat them at a table with real tiles, or make them a reserve.`,
  "nobody-checked-in": () => "Nobody has checked in yet.",
  "entrant-withdrawn": () => "That person has withdrawn.",
  "entrant-pending": () => "That entry has not been admitted yet.",
  "entrant-without-device": () => "That person was added by a host, and has no device here.",
  "entrant-has-seat": () => "That person has had another seat in this round.",
  "cohosts-by-host": () => "A co-host cannot name or remove another.",
  "round-not-begun": ({ round }: { round: number }) => `Round ${round} has not begun.`,
  "round-starting": () => "A round is starting.",
  "round-without-limit": () => "This event's rounds have no time limit.",
  "seating-not-drawn": () => "Draw the seating first.",
  "no-such-table": ({ table }: { table: number }) => `That round has no table ${table}.`,
  "table-finished": () => "Play there has ended.",
  "table-is-real": () => "That table plays with real tiles.",
  "table-is-online": () => "That table plays here, and its record is its result.",
  "real-table-needs-four": ({ table }: { table: number }) =>
    `Table ${table} plays with real tiles, so it needs four people.`,
  "real-table-duplicate": () => "A duplicate event has no tables with real tiles.",
  "scores-not-zero": ({ sum }: { sum: number }) => `must add up to 0, and these add up to ${sum}`,
  "rated-not-cut-short": () => "A rated game ends only with its hands or its time.",
  "penalty-of-nothing": () => "A penalty takes table points, score or both.",
  "no-such-penalty": () => "No penalty with that id stands.",
  "no-such-call": () => "There is no call with that id.",
  "log-entrants-only": () => "An event's log is for its hosts and its players.",
  "log-full": ({ limit }: Limit) => `An event's log takes ${limit} acts at most.`,
  "not-in-event": () => "That table is no event's.",
};

const PEOPLE = {
  "key-needed": () => "This needs a person's key, as Authorization: Bearer KEY.",
  "unknown-key": () => "That key is nobody's. Its device may have been signed out.",
  "unknown-code": () => "That code is wrong, or has been used, replaced or left too long.",
  "guesses-per-address": ({ limit }: Limit) =>
    `One network address may try ${limit} wrong codes or keys a minute at most.`,
  "people-per-address": ({ limit }: Limit) => `One network address may add ${limit} people an hour at most.`,
  "exports-per-hour": ({ limit }: Limit) =>
    `A person may download their data ${limit} times an hour at most.`,
  "no-such-person": () => "There is no such player, or their profile is hidden.",
  "no-such-device": () => "That device is not signed in.",
  "own-only": () => "Only that person can do that.",
};

const CHAT = {
  "chat-private-only": () => "A public room has emotes, and no chat.",
  "chat-in-hand": () => "A spectator can speak only between hands.",
  "chat-entrants-only": () => "An event's chat is for its host and its players.",
  "chat-at-table": () => "The event's chat opens to you again when your table has finished.",
  "chat-too-fast": ({ limit }: Limit) =>
    `Wait a few seconds: after a few quick lines, one person may send ${limit} a minute.`,
};

export const SERVER_REASONS = {
  ...SERVER,
  ...SETTINGS,
  ...ROOMS,
  ...TABLES,
  ...GAMES,
  ...EVENTS,
  ...DESK,
  ...PEOPLE,
  ...CHAT,
  ...CLUBS,
  ...OPERATOR,
};

export const { explain, refusal } = reasonsOf(SERVER_REASONS);
