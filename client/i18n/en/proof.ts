import { count } from "../../../shared/base/wording.ts";
import type { Grade } from "../../../shared/checker/grade.ts";
import {
  awaitedSentence,
  GRADE_SENTENCES,
  handsName,
  holderSentence,
  leftOutSentence,
  WEIGHT_SENTENCES,
} from "../../../shared/checker/sentences.ts";
import type { Check } from "../../../shared/proof/verify.ts";

export const proof = {
  checking: "Checking the wall…",
  hands: handsName,
  grades: GRADE_SENTENCES,
  leftOutRate: leftOutSentence,
  badges: {
    ...({
      failed: "Check failed",
      unsigned: "Not signed",
      "promise-unsigned": "Consistent",
      "server-alone": "No player's value",
      "left-out": "Value left out",
      "others-values": "Signed",
      proved: "Proved",
    } satisfies Record<Grade, string>),
    someProved: (proved: number, hands: number) => `${proved} of ${hands} proved`,
    provedSoFar: (walls: number) => `${walls} proved`,
    promised: "Wall promised",
    overdue: "Not checked",
    late: "Not in the log",
    otherKey: "Unknown key",
    keyChanged: "Key changed",
    logChanged: "Log changed",
  },
  checks: {
    signature: "This is not what was signed",
    key: "The keys do not agree",
    rules: "The record names two versions of the rules",
    sequence: "A hand is missing or out of place",
    origin: "The wall was not made in the way that this game requires, so the server could have chosen it",
    start: "The shuffle did not start from the tiles that it should have",
    commitment: "The seed does not match the server's commitment",
    contribution: "A player's value does not match their commitment",
    "left-out": "Left out",
    wall: "The wall is not the one that the seed gives",
    dice: "The dice are not the ones that the seed gives",
    energies: "The recorded energies are wrong",
    actions: "The moves do not follow the rules",
    score: "The score is wrong",
    promise: "The server did not keep its promise",
    receipt: "A signature that the player kept does not hold",
    account: "The server has changed its account of the game",
    "went-back": "The table went back to an earlier moment",
    list: "The players' commitments were changed after they were shown",
    "own-contribution": "The player's own value was replaced",
    "own-tiles": "The player was given tiles that are not those of this wall",
    discards: "The record has other discards than the table showed",
    overdue: "Not checked",
    log: "The wall is missing from the public log",
    "log-late": "The wall is still not in the public log",
  } satisfies Record<Check, string>,

  signedHere: (fingerprint: string) => `Signed by this server's key, ${fingerprint}.`,
  signedElsewhere: (fingerprint: string) =>
    `Signed by the key ${fingerprint}, which is not this server's. Anyone can make a key, so the above holds only if that is the fingerprint of the server where the game was played.`,
  logged: (walls: number): string =>
    `${walls === 1 ? "The wall is" : `The ${walls} walls are`} in the server's public log.`,
  notLoggedYet: (hands: readonly number[]) =>
    `${handsName(hands)}: waiting for the public log, which may be a little behind.`,
  saveReceipt: "Save a receipt",
  receiptHint:
    "A file of what this browser was promised and saw, to show a referee. It cannot be used to take your seat.",

  steps: {
    committed: "The server shows a commitment to its secret seed.",
    signed: "The server has signed its commitment to a secret seed.",
    signedFirst:
      "The server committed to its secret seed, and signed that promise before any player's value was shown.",
    giving: "Your browser adds a random value of its own.",
    gave: "Your browser sent a random value of its own, which the server could not know when it committed.",
    unused: "Your browser offered a random value of its own, but this wall does not use it.",
    noValue: "This browser added no value to this wall.",
    rebuilds:
      "When the hand ends, the seed is published. Your browser then rebuilds the wall and replays every move.",
    rebuildsSealed:
      "Once every table has played this wall, its seed is published. Your browser then rebuilds it and replays every move.",
    rebuilt: "Your browser rebuilt the wall from the published seed, and replayed every move and the score.",
    failed: "Your browser's check of this hand failed, as it says above.",
    looksInLog: "Last, it looks for the wall in the server's public log.",
    logged: "The wall is in the server's public log, where anyone can audit it.",
  },

  files: {
    hint: "To check a record against a player's receipt, give both.",
    dropReceipt: "Check it against a receipt: drop one here, or choose it",
    nowTheRecord: "That is a receipt. Now give the record to check against it.",
    withReceipt: (hands: number) => `With a receipt for ${count(hands, "hand")}.`,
    useServers: "Use this server's record",
    putAway: "Put the receipt away",
    awaited: awaitedSentence,
    holder: holderSentence,
    weights: WEIGHT_SENTENCES,
  },

  page: {
    lead: "Your browser checks every hand that you play, unasked. This is what it does, and what it cannot do.",
    everyHand: "In every hand",
    steps: [
      [
        "The server commits",
        "It picks a secret seed and shows a commitment: a hash that gives nothing away, and that no other seed would fit.",
      ],
      [
        "You add to the wall",
        "Each player's browser commits to a random value. The server signs all these commitments as its promise, and only then are the values shown. The wall comes from the seed and the values together, so if yours is in it, nobody could choose it.",
      ],
      [
        "Your browser checks",
        "After the hand the server publishes the seed in a signed record. Your browser rebuilds the wall, replays every move and score, and compares them with the promise and with the tiles and discards that you saw.",
      ],
      [
        "The wall goes into a public log",
        "The log has no names, and can only grow. Your browser checks that your wall is there, and that nothing has been taken out since it last looked. Anyone can test whether the walls in it are well mixed.",
      ],
    ] as readonly (readonly [title: string, text: string])[],
    thisServer: "This server",
    fingerprint: "Fingerprint of its key",
    keyHint: "Everyone should see the same one. This browser remembers it, and tells you if it changes.",
    logSize: (walls: number) => `Its public log has ${count(walls, "wall")}.`,
    catchingUp: "It is still adding some.",
    unproven: "What this does not prove",
    limits: [
      "The server knows the wall during the hand. Nothing shows that it told nobody.",
      "It can claim that a value never came, or stop a game. You are told, but a lost connection looks the same.",
      "A wall that is dealt as promised can still be poorly mixed, if the room chose a human shuffle.",
      "This page comes from the server too. If you distrust its operator, check with your own copy of Xipai.",
    ] as readonly string[],
    dispute: "In a dispute",
    showAReferee:
      "Save a receipt, from the badge at the table or from the game's page. With it a referee can repeat your browser's check, and see what the server signed.",
    openFiles: "Check a record and a receipt",
    byCommand: "Or, with your own copy of Xipai:",
  },
};
