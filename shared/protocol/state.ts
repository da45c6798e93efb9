// The wire form of a TableView. The two must have the same fields: a socket test compares them at every move.
import { schema, t } from "@colyseus/schema";
import { defaultShuffle, SHUFFLE_MODES } from "../wall/shuffles.ts";

const tiles = () => t.array("uint8");
const maybeByte = () => t.uint8().optional();

/** Has the options of every mode, so that any shuffle travels whole. `from` has no default. */
const ShuffleState = schema(
  Object.fromEntries(
    [...SHUFFLE_MODES.flatMap((mode) => Object.entries(defaultShuffle(mode))), ["from", "sorted"]].map(
      ([name, value]) => [name, (typeof value === "number" ? t.number() : t.string()).optional()],
    ),
  ),
  "Shuffle",
);

const SettingsState = schema(
  {
    hands: t.uint8(),
    flowers: t.boolean(),
    duplicate: t.boolean().optional(),
    scoring: t.string(),
    shuffle: ShuffleState,
    hints: t.boolean(),
    clock: t.string(),
    visibility: t.string(),
    coach: t.boolean().optional(),
    pace: t.string().optional(),
    rated: t.boolean().optional(),
  },
  "Settings",
);

const MeldState = schema(
  {
    kind: t.string(),
    tile: maybeByte(),
    from: maybeByte(),
    claimed: maybeByte(),
    added: t.boolean().optional(),
  },
  "Meld",
);

const SeatState = schema(
  {
    tileCount: t.uint8(),
    shown: tiles(),
    melds: t.array(MeldState),
    discards: tiles(),
    flowers: tiles(),
    drawnDiscards: t.array("uint8").optional(),
  },
  "Seat",
);

const WallState = schema(
  {
    size: t.uint8(),
    start: t.uint8(),
    takenFromFront: t.uint8(),
    takenFromBack: t.uint8(),
    subWalls: t.array("uint8").optional(),
  },
  "Wall",
);

const TurnState = schema({ seat: t.uint8(), drew: t.boolean(), afterKong: t.boolean() }, "Turn");
const OfferState = schema(
  { seat: t.uint8(), tile: t.uint8(), fromKong: t.boolean(), wasDrawn: t.boolean().optional() },
  "Offer",
);
const FanState = schema({ id: t.string(), count: t.uint8(), points: t.uint8() }, "Fan");

const WinState = schema(
  { seat: t.uint8(), from: maybeByte(), tile: t.uint8(), total: t.uint16(), fan: t.array(FanState) },
  "Win",
);

const ResultState = schema({ win: t.ref(WinState).optional(), payments: t.array("int16") }, "Result");

const HandState = schema(
  {
    prevalent: t.uint8(),
    scoring: t.string(),
    dice: t.array("uint8"),
    wall: WallState,
    seats: t.array(SeatState),
    turn: t.ref(TurnState).optional(),
    offer: t.ref(OfferState).optional(),
    result: t.ref(ResultState).optional(),
    firstGreenBook: t.boolean().optional(),
  },
  "Hand",
);

const OwnState = schema(
  { seat: t.uint8(), concealed: tiles(), drawn: maybeByte(), concealedKongs: tiles() },
  "Own",
);

const ChairState = schema(
  {
    name: t.string().optional(),
    bot: t.string().optional(),
    connected: t.boolean(),
    open: t.boolean(),
    ready: t.boolean(),
    score: t.int32(),
    own: t.ref(OwnState).optional().view(),
    gone: t.string().optional(),
  },
  "Chair",
);

const ParticipantState = schema({ name: t.string(), bot: t.string().optional() }, "Participant");

const SignatureState = schema({ key: t.string(), value: t.string() }, "Signature");

const GameState = schema(
  {
    id: t.string(),
    handNumber: t.uint8(),
    commitment: t.string(),
    commitments: t.array("string"),
    shuffle: ShuffleState,
    hand: t.ref(HandState).optional(),
    piles: t.array("uint16"),
    players: t.array(ParticipantState),
    promise: t.ref(SignatureState).optional(),
  },
  "Game",
);

const EventState = schema(
  {
    id: t.string(),
    round: t.uint8(),
    table: t.uint8(),
    endsAt: t.float64().optional(),
    pausedAt: t.float64().optional(),
    lastHand: t.boolean().optional(),
    news: t.uint32().optional(),
  },
  "Event",
);

export const TableState = schema(
  {
    phase: t.string(),
    paused: t.string().optional(),
    settings: SettingsState,
    host: maybeByte(),
    players: t.array(ChairState),
    game: t.ref(GameState).optional(),
    event: t.ref(EventState).optional(),
  },
  "Table",
);
