// Kept apart from the schemas, so that a page can use these without loading a validator.

export const MAX_NAME_LENGTH = 20;
/** Stands wherever an erased person's name stood. Nobody can choose it. */
export const ERASED_NAME = "[erased]";
export const MAX_CHAT_LENGTH = 200;
/** Of seats, and of events, in one request. */
export const MAX_CLAIMS = 20;

/** How many of the seats that it holds a client may show to a quick match. */
export const MAX_HELD_SEATS = 10;

export const CLOCK_NAMES = ["relaxed", "standard", "fast"] as const;
export type ClockName = (typeof CLOCK_NAMES)[number];

/** Seconds for each turn and each claim. Time beyond that comes out of the reserve, which is filled each hand. */
export const CLOCKS: Readonly<Record<ClockName, { turn: number; claim: number; reserve: number }>> = {
  relaxed: { turn: 30, claim: 15, reserve: 60 },
  standard: { turn: 15, claim: 6, reserve: 30 },
  fast: { turn: 5, claim: 3, reserve: 20 },
};

/** How fast bots move and pauses pass. */
export const PACE_NAMES = ["calm", "normal", "quick"] as const;
export type PaceName = (typeof PACE_NAMES)[number];

export const EMOTES = ["hello", "well-played", "thanks", "sorry", "close", "one-moment"] as const;
export type Emote = (typeof EMOTES)[number];

/** After `moved` a client should join again, as after any lost connection. After the others it should not. */
export const CLOSE_CODES = { replaced: 4100, roomClosed: 4101, tooFast: 4102, moved: 4103 } as const;

export const MAX_TITLE_LENGTH = 60;
export const MAX_EVENT_ROUNDS = 12;
export const MAX_ROUND_MINUTES = 600;
/** Of an announcement, an answer or a penalty's reason. */
export const MAX_DESK_TEXT_LENGTH = 200;
export const MAX_PENALTY_POINTS = 48;
export const MAX_TABLE_SCORE = 9999;
/** So that a host who has gone cannot hold a table for ever. */
export const MAX_PAUSE_MINUTES = 120;
/** Carries a host's or an entrant's token on a GET. */
export const EVENT_TOKEN_HEADER = "xipai-event-token";
