import type { ErrorCode } from "../../../shared/base/errors.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { Emote } from "../../../shared/protocol/constants.ts";
import { FAN, type FanId } from "../../../shared/scoring/fan.ts";
import { tileName } from "../../../shared/tiles/notation.ts";
import { WIND_NAMES } from "../../../shared/tiles/tile.ts";
import type { Shuffle } from "../../../shared/wall/shuffles.ts";
import { presetOf } from "../../../shared/wall/wash.ts";

type ByWind = readonly [string, string, string, string];

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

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
  nav: { play: "Play", events: "Events", learn: "Learn", games: "Games", shuffles: "Shuffles", lab: "Lab" },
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
  errors: {
    network: "The server cannot be reached. Try again in a moment.",
    describe: ({ message }: { code: ErrorCode; message: string }) => message,
  },
  emotes: {
    hello: "Hello!",
    "well-played": "Well played",
    thanks: "Thanks",
    sorry: "Sorry",
    close: "So close!",
    "one-moment": "One moment",
  } satisfies Record<Emote, string>,
  spoken: {
    deal: (_name: string, _tile: string): string => "The tiles are dealt.",
    draw: (_name: string, tile: string) => `You draw ${tile}.`,
    discard: (name: string, tile: string) => `${name} discards ${tile}.`,
    flower: (name: string, tile: string) => `${name} sets aside ${tile}.`,
    chow: (name: string, tile: string) => `${name} chows ${tile}.`,
    pung: (name: string, tile: string) => `${name} pungs ${tile}.`,
    kong: (name: string, tile: string) => `${name} declares a kong. ${tile}`,
    win: (name: string, tile: string) => `${name} wins on ${tile}.`,
    "drawn-hand": (_name: string, _tile: string): string => "The hand is drawn.",
    options: (moves: readonly string[]) => `Your move: ${moves.join(", ")}.`,
  },
  hints: {
    waiting: "Waits",
    unseen: (copies: number) => `${copies} unseen`,
    byDiscard: "discard",
    bySelfDraw: "self-draw",
    short: "Under 8 points: cannot win",
    partlyShort: "Under 8 does not win",
    cannotWin: (tile: string, points: number, fan: readonly string[]) =>
      `${tile} completes your hand, but it has ${points} of the 8 points needed, flowers aside (${fan.join(", ")}).`,
  },
  lobby: {
    name: "Your name",
    guest: "Guest",
    playBots: "Play against bots",
    playBotsHint: (length: string, shuffle: string) => `${length} · ${shuffle} · No clock`,
    quickMatch: "Quick match",
    seated: (names: string) => `You have a seat with ${names}.`,
    goBack: "Back to the table",
    create: "Create a room",
    createButton: "Create room",
    rooms: "Open rooms",
    noRooms: "No public rooms right now. Create one, or ask a friend for their invite link.",
    join: "Join",
    watch: "Watch",
    myGames: "Your games",
    noGames: "Games that you play in this browser appear here, each with its wall log.",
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
    clock: "Clock",
    clocks: { relaxed: "Relaxed", standard: "Standard", fast: "Fast" },
    clockHint: (turn: number, claim: number, reserve: number) =>
      `${turn} s a turn and ${claim} s a claim, plus ${reserve} s in reserve each hand. No clock when you are alone with bots.`,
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
  room: {
    title: "Waiting for players",
    connecting: "Connecting…",
    reconnecting: "Connection lost. Reconnecting…",
    setAside: "This room cannot go on: what the server stored of it is damaged. Its finished hands are kept.",
    gone: "This room has closed",
    replaced: "Your seat is open in another window",
    playHere: "Play here instead",
    invite: "Invite link",
    copy: "Copy",
    copied: "Copied",
    localOnly: "This link works on this computer only. To let other devices in, start the server with:",
    emptySeat: "Empty seat",
    host: "host",
    away: "away",
    addBot: "Add a bot",
    remove: "Remove",
    sit: "Take a seat",
    full: "All seats are taken. You can watch when the game begins.",
    start: "Start the game",
    needFour: "Invite friends or add bots to fill all four seats.",
    waitForHost: "Waiting for the host to start.",
    leave: "Leave",
    leaveWarning: "Leave for good? A bot will take your seat.",
    watching: "Watching",
    connected: "Connected",
    offline: "Reconnecting",
    qr: "QR code of the invite link",
    ready: "Ready",
    beReady: "I am ready",
    notReady: "Not ready yet",
    waitForReady: "Waiting for everyone to be ready.",
    takeBotSeat: "Take a bot's seat",
    sitNextHand: "Join from the next hand",
    queued: "Joining after this hand",
  },
  table: {
    yourHand: "Your hand",
    tilesLeft: (tiles: number) => `${tiles} left`,
    yourTurn: "Your turn: discard a tile",
    moves: {
      discard: "Discard",
      chow: "Chow",
      pung: "Pung",
      kong: "Kong",
      "concealed-kong": "Kong",
      "added-kong": "Kong",
      win: "Win",
      pass: "Pass",
    } satisfies Record<Move["type"], string>,
    secondsLeft: "Seconds left",
    shuffling: "Shuffling…",
    menu: "Menu",
    mirror: "The table",
    parts: { hand: "Hand", melds: "Sets", discards: "Discards", flowers: "Flowers" },
    automatic: { win: "Win at once", pass: "Pass all but wins", discard: "Discard each draw" },
    labels: "Corner labels",
    sound: "Sound",
    hintsForAll: "Hints for everyone",
    players: "Players and invite link",
    keys: "Keyboard: the left and right arrows choose a tile or a button, and Enter plays it.",
    pause: "Pause",
    resume: "Resume",
    paused: {
      players: "The game is paused.",
      restart: "The server has restarted. Play goes on when everyone is back.",
      storage: "The server cannot save the game just now. Play is paused, and nothing is lost.",
    },
    wallLog: "Wall log",
  },
  result: {
    drawn: "Drawn hand",
    drawnHint: "The wall ran out, and nobody pays.",
    wins: (name: string) => `${name} wins`,
    selfDrawn: "Self-drawn",
    from: (name: string) => `On a tile from ${name}`,
    total: "Total",
    player: "Player",
    payment: "This hand",
    score: "Score",
    energies: (piles: readonly number[], fair: string) =>
      `Pile energies ${piles.join(" · ")} (a fair wall averages ${fair})`,
    next: "Next hand",
    waiting: "Waiting for the others…",
    showTable: "Look at the table",
    showResult: "Show the result",
    standings: "Final standings",
    place: "Place",
    tablePoints: "Table points",
    rematch: "Rematch",
    readLog: "Read the wall log",
  },
};
