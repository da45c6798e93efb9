import { count } from "../../../shared/base/wording.ts";

export const learn = {
  lessons: {
    goal: {
      title: "The goal",
      text: [
        "Be first to hold four sets and a pair. A set is three tiles in a row of one suit (a chow) or three alike (a pung).",
        "A few special hands win too, such as seven pairs.",
      ],
    },
    minimum: {
      title: "You need 8 points",
      text: [
        "A complete hand wins only if its patterns, called fan, add up to 8 points or more. Flowers do not count toward that. So choose a pattern early, and claim only tiles that serve it.",
        "Mixed Straight is 8 points by itself: 123, 456 and 789, each in a different suit.",
        "So is Mixed Triple Chow: the same run in all three suits. One suit with honours, or four pungs, is 6 and needs 2 more.",
      ],
    },
    turn: {
      title: "Your turn",
      text: [
        "You draw a tile, which stands apart at the end of your hand, and then discard one. Click it or, on a touch screen, tap it twice.",
        "Lone winds and dragons are usually the first to go. Flowers are set aside and replaced for you.",
      ],
    },
    claims: {
      title: "Claiming a discard",
      text: [
        "You may take a discard to finish a set: a chow from the player on your left, or a pung or kong (four alike) from anyone. A kong draws an extra tile.",
        "A claimed set is fixed and shown, and costs you the points for a concealed hand. If it does not lead to 8 points, pass.",
      ],
    },
    waiting: {
      title: "One tile away",
      text: [
        "A mark over a tile means that discarding it leaves you one tile from a complete hand. A green dot can reach 8 points; an orange diamond cannot.",
        "The panel shows each tile that you would wait for, how many are unseen, and its points on a discard and on your own draw.",
      ],
    },
    payment: {
      title: "Winning",
      text: [
        "You can win on your own draw or on anyone's discard. Win appears only when the hand is worth 8 points.",
        "Every loser pays 8. The discarder also pays the hand's points; if you drew the tile yourself, all three do.",
      ],
    },
  },
  learn: {
    howTo: "How to play",
    fan: "The 81 fan",
    calculator: "Calculator",
    offer: "New to Chinese Standard Mahjong? Learn by playing one hand, with no clock.",
    guided: "Play a guided hand",
    tiles: "The tiles",
    families: [
      "Characters",
      "Dots",
      "Bamboo",
      "Honours: four winds and three dragons",
      "Flowers: one bonus point each",
    ],
    search: "Search by name, meaning or points",
    fanIntro:
      "The 81 fan, and the pairing of a concealed and a melded kong. In each example the yellow tile wins, for South in the East round.",
    found: (fan: number) => `${fan} found`,
    points: (points: number) => count(points, "point"),
    claimed: "claimed",
    concealed: "concealed",
    exampleScores: (total: number, fan: readonly string[]) => `This hand scores ${total}: ${fan.join(", ")}.`,
    excludes: (names: readonly string[]) => `Not counted with it: ${names.join(", ")}.`,
  },
  calculator: {
    type: "Type or paste a hand",
    example: "[123m] 456p 78s 777z 11z +9s",
    empty: "Or pick tiles below. The last one is the winning tile; click a tile here to take it back.",
    add: "Add",
    kinds: { tile: "Tile", chow: "Chow", pung: "Pung", kong: "Kong", "concealed-kong": "Concealed kong" },
    remove: "Take back",
    clear: "Clear",
    missing: (tiles: number) => `Add ${tiles} more.`,
    pickWinner: "Now add the winning tile. This hand waits on",
    deadWait: "This hand cannot win: it already holds all four of what it waits on,",
    incomplete: "These tiles do not make a complete hand.",
    enough: "Enough to win.",
    short: (points: number) => `Not enough to win: ${points} of 8 points, flowers aside.`,
    flags: {
      selfDrawn: "Self-drawn",
      lastOfKind: "Other three copies on show",
      lastOfWall: "Last tile of the wall",
      kongWin: "After a kong, or robbing one",
    },
    seat: "Seat wind",
    prevalent: "Prevalent wind",
  },
  replay: {
    open: "Open a game from a file",
    notEnded: "That hand has not ended, so it cannot be replayed yet",
    options: "Hand and view",
    audit: "Wall audit",
    seat: "Seen from",
    allOpen: "All hands open",
    link: "Link to this move",
    back: "Step back",
    forward: "Step forward",
    play: "Play",
    move: "Move",
    review: "Review",
    reviewGame: "Review the game",
  },
};
