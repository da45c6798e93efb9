import { count } from "../../../shared/base/wording.ts";
import type { Emote, PaceName } from "../../../shared/protocol/constants.ts";
import { FAN, type FanId } from "../../../shared/scoring/fan.ts";
import { tileName } from "../../../shared/tiles/notation.ts";
import { WIND_NAMES } from "../../../shared/tiles/tile.ts";
import type { Shuffle } from "../../../shared/wall/shuffles.ts";
import { presetOf } from "../../../shared/wall/wash.ts";

type ByWind = readonly [string, string, string, string];

const WASHES = { lazy: "A lazy wash", ordinary: "An ordinary wash", thorough: "A thorough wash" };

function describeShuffle(shuffle: Shuffle): string {
  if (shuffle.mode === "rng") return "True random";
  if (shuffle.mode === "hand-cut")
    return `Hand cut ${shuffle.cut} × ${count(shuffle.passes, "pass", "passes")}${shuffle.from === "last-hand" ? ", from the last hand" : ""}`;
  const preset = presetOf(shuffle.strokes);
  return `${preset ? WASHES[preset] : "A wash"}, ${count(shuffle.strokes, "stroke")}`;
}

/** No longer than a plain hand cut's, for the table. */
function briefShuffle(shuffle: Shuffle): string {
  if (shuffle.mode === "hand-cut" && shuffle.from === "last-hand")
    return `Last hand, cut ${shuffle.cut} × ${shuffle.passes}`;
  const preset = shuffle.mode === "wash" && presetOf(shuffle.strokes);
  return preset ? WASHES[preset] : describeShuffle(shuffle);
}

export const play = {
  tagline: "Chinese Standard Mahjong, on walls you can check",
  toLobby: "Back to the lobby",
  loading: "Loading…",
  noSuchPage: "There is no such page",
  close: "Close",
  themes: { light: "Light theme", dark: "Dark theme" },
  scoreChart: (finals: readonly string[]) => `Scores hand by hand, ending at ${finals.join(", ")}`,
  nav: {
    play: "Play",
    events: "Events",
    clubs: "Clubs",
    learn: "Learn",
    games: "Games",
    shuffles: "Shuffles",
    lab: "Lab",
  },
  tile: tileName,
  winds: WIND_NAMES as ByWind,
  windLetters: ["E", "S", "W", "N"] as ByWind,
  round: (hand: number) => `${WIND_NAMES[Math.floor((hand - 1) / 4)]} ${((hand - 1) % 4) + 1}`,
  handCount: (hands: number) => count(hands, "hand"),
  handOf: (hand: number, hands: number) => `Hand ${hand} of ${hands}`,
  bot: "bot",
  you: "you",
  botNames: { Plum: "Plum", Orchid: "Orchid", Lotus: "Lotus", Aster: "Aster" } as Record<string, string>,
  fanName: (id: FanId) => FAN[id].name,
  fanMeaning: (id: FanId) => FAN[id].meaning,
  emotes: {
    hello: "Hello!",
    "well-played": "Well played",
    thanks: "Thanks",
    sorry: "Sorry",
    close: "So close!",
    "one-moment": "One moment",
  } satisfies Record<Emote, string>,
  lobby: {
    name: "Your name",
    guest: "Guest",
    playBots: "Play against bots",
    play: "Play",
    withFriends: "With friends",
    friendsHint: "Open a room and send its link, or meet whoever is waiting.",
    allReady: "Everyone is ready.",
    quickMatch: "Quick match",
    seated: (names: string) => `You have a seat at this table: ${names}.`,
    goBack: "Back to the table",
    createButton: "Create room",
    rooms: "Open rooms",
    noRooms: "No public rooms right now. Create one, or ask a friend for their invite link.",
    join: "Join",
    watch: "Watch",
    myGames: "Your games",
    noGames: "Games that you play appear here, each with its wall log.",
    publicGames: "Public games",
    allGames: "All games",
  },
  settings: {
    hands: "Length",
    flowers: "Flowers",
    withFlowers: "With flowers",
    withoutFlowers: "No flowers",
    scoring: "Scoring",
    scorings: { standard: "Standard", "green-book": "WMO green book" },
    hints: "Waits and points",
    hintsOn: "Hints on",
    hintsOff: "Hints off",
    coach: "Coach",
    coachOn: "Coach on",
    coachOff: "Coach off",
    hintsForAll: "Hints for everyone",
    coachForAll: "Coach for everyone",
    coachSolo: "Only alone with bots",
    coachAlone: "No coach between people",
    pace: "Pace",
    paces: { calm: "Calm", normal: "Normal", quick: "Quick" } satisfies Record<PaceName, string>,
    paceHint: "How fast bots move and pauses pass.",
    named: (setting: string, value: string) => `${setting}: ${value}`,
    more: "More settings",
    clock: "Clock",
    clocks: { relaxed: "Relaxed", standard: "Standard", fast: "Fast" },
    clockHint: (turn: number, claim: number, reserve: number) =>
      `${turn} s a turn and ${claim} s a claim, plus ${reserve} s in reserve each hand.`,
    noClockAlone: " No clock when you are alone with bots.",
    visibility: "Who can find it",
    visibilities: { private: "Invite link only", public: "Listed in the lobby" },
  },
  shuffle: {
    title: "Shuffle",
    modes: { rng: "True random", "hand-cut": "Hand cut", wash: "Wash" },
    describe: describeShuffle,
    brief: briefShuffle,
    presets: WASHES,
    effort: "How well",
    strokes: "Strokes of the palm",
    from: "Starting from",
    starts: { sorted: "Sorted piles", "last-hand": "The last hand" },
    wholeCut: "A cut of 34 lifts every tile, so one pass makes every order equally likely.",
    washed: "A wash pushes the tiles about, face down.",
    washTraces: "Too few strokes leave traces of the sorted order.",
    fromLastHand:
      "It starts from the tiles as the last hand left them, and a game's first hand from sorted piles.",
    foreseen: (kept: number, fair: number) =>
      `Of 100 pairs of tiles that lay side by side, about ${kept} still do in the new wall, against ${fair} by chance. Whoever remembers the last hands and discards has a better guess at what lies next to a tile that they draw.`,
    littleForeseen:
      "Tiles that lay side by side hardly stay together more than by chance, so that gives next to nothing away.",
    unmoved: (tiles: number) => `${tiles} tiles do not move at all, so they can be known before the deal.`,
    rngHint: "Every order of the tiles is equally likely.",
    cut: "Tiles in each cut",
    passes: "Passes",
    notUniform: "A hand cut is not uniformly random.",
    frozen: (tiles: number) =>
      `${tiles === 1 ? "This tile never moves" : `These ${tiles} tiles never move`}, however many passes are made. All four piles of every wall end with:`,
    noneFrozen:
      "At this cut no tile is left unmoved, but a few passes still leave traces of the sorted order.",
    expected: (energy: number, fair: string) =>
      `Expected pile energy: about ${energy}, against ${fair} for a fair wall.`,
    thisHand: "This hand",
    nextHand: "From the next hand",
    next: "Next",
    apply: "Use from the next hand",
    applyNow: "Use this shuffle",
    hostOnly: "The host can change the shuffle.",
    change: "Change the shuffle",
    understood: "Got it",
  },
};
