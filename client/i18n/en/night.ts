import { count } from "../../../shared/base/wording.ts";

export const night = {
  options: {
    checkIn: "Check-in",
    checkInHint: "Only those who have checked in are seated.",
    admission: "Admission",
    admissionHint: "Each entry waits until a host admits it.",
  },
  entry: {
    losesDesk: "You will no longer be a co-host. To keep the desk, become a reserve instead.",
    asReserve: "Join as a reserve",
    reserveHint: "A reserve is seated only as a substitute.",
    reservesOnly:
      "The last round has begun. You can still join as a reserve, whom a host can put in as a substitute.",
    reserve: (name: string) =>
      `You have joined as ${name}, a reserve. Keep this page open: if a host puts you in, it takes you to your table.`,
    pending: (name: string) => `You have asked to join as ${name}. A host has yet to admit you.`,
    mustCheckIn: (name: string) => `You have joined as ${name}. Check in, or you will not be seated.`,
    withdrawn: "You are no longer entered. Your results so far stand, and you can join again.",
    checkIn: "Check in",
    checkOut: "Check out",
    play: "Play from the next round",
    sitOut: "Become a reserve",
  },
  marks: {
    closed: "closed by the operator",
    pending: "waiting for admission",
    reserve: "reserve",
    cohost: "co-host",
    noDevice: "no device",
    notCheckedIn: "not checked in",
    absent: "absent",
    substitute: "substitute",
    replaced: "replaced",
    real: "real tiles",
    paused: "paused",
    finished: "finished",
  },
  awaitsStart: (round: number) => `Waiting for the host to start round ${round}.`,
  yoursToStart: (round: number) => `Round ${round} begins when you start it.`,
  noPlayers: "Nobody is on the list of players yet.",
  rules: "Rules and settings",
  reserves: (names: readonly string[]) => `Reserves: ${names.join(", ")}`,
  yourRealTable: (round: number, table: number, wind: string) =>
    `Round ${round}: you are at table ${table}, with real tiles, and begin as ${wind}.`,
  substituteDue: (table: number) =>
    `You are the substitute at table ${table}, and will be taken there between hands.`,
  replaced: "A substitute has taken your seat",
  replacedAt: (table: number) =>
    `A substitute has taken your seat at table ${table}. The hands that you played still count.`,
  returning: "Taking you back to the event…",
  awaitsScores: "A host enters this table's scores when it has finished.",
  earned: (points: number) => `Your table points for this round: ${points}`,
  absentHint: "Someone who is absent from a round earns no table points for it.",
  minutes: (minutes: number) => `${minutes} min`,
  handNumber: (hand: number) => `Hand ${hand}`,
  placeOf: (round: number, table: number) => `round ${round}, table ${table}`,
  invite: "Invite a latecomer",
  referee: "Referee",
  desk: "Referee's desk",
  announcement: "Announcement",
  lastHand: "The referee will end this table when the next hand to finish is over.",
  call: {
    action: "Call the referee",
    waiting: "The referee has been called.",
    answered: "The referee has answered your call",
    coming: "The referee has seen your call.",
    from: (name: string, table?: number) => `${name} calls the referee${table ? ` to table ${table}` : ""}`,
    reply: "Answer (optional)",
    answer: "Answer",
    count: (calls: number) => `${count(calls, "call")} waiting`,
  },
  penalties: {
    title: "Penalties",
    takenBack: (amount: string) => `Your penalty (${amount}) has been taken back`,
    yours: "You have been given a penalty",
    amount: (points: number, score: number) =>
      [points > 0 && `−${count(points, "table point")}`, score > 0 && `−${score} score`]
        .filter(Boolean)
        .join(", "),
    mark: (amount: string) => `penalty ${amount}`,
  },
  boards: {
    title: "Board by board",
    whose: "Compare",
    seat: "Seat",
    own: "Result",
    elsewhere: "The same seat elsewhere",
    outcomes: { won: "beat", tied: "tied with", lost: "lost to" },
    tally: (won: number, tied: number, lost: number) => `${won} won · ${tied} tied · ${lost} lost`,
    alone: "No other table played this board.",
    unequal:
      "The tables played different numbers of boards, so their totals cannot be compared. Table points count only the boards that two tables share.",
  },
};
