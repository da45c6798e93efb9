// Why a server refuses a request, a join or a message.
import { reasonsOf } from "../base/wording.ts";

type Limit = { limit: number };

const SERVER = {
  "server-failed": () => "The server failed. Its log has the cause.",
  "server-starting": () => "The server is starting.",
  "server-stopping": () => "The server is stopping.",
  "store-failing": () => "The store is failing.",
  "store-unreachable": () => "The store cannot be reached.",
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
  "duplicate-with-flowers": () => "duplicate rules have none",
};

const GAMES = {
  "no-such-game": () => "There is no game with that id.",
  "export-needs-duplicate": () => "The competition's format holds only games under duplicate rules.",
  "no-such-tournament": () => "There is no tournament with that id.",
  "board-not-played": () => "That board has not been played.",
};

const EVENTS = {
  "no-such-event": () => "There is no event with that id.",
};

export const SERVER_REASONS = { ...SERVER, ...SETTINGS, ...GAMES, ...EVENTS };

export const { explain, refusal } = reasonsOf(SERVER_REASONS);
