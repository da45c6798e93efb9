import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { playersIn, type Seating } from "../../../shared/review/players.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { savedName } from "../../storage/saved.ts";
import { Practice } from "../practice/Practice.tsx";
import { Quiz } from "../review/Quiz.tsx";
import { ReviewPage } from "../review/ReviewPage.tsx";
import { useReviews } from "../review/use-reviews.ts";
import { useNavigation } from "./navigation.tsx";
import { playerOf, seatFor, seatingNear } from "./players.ts";
import { isOfWholeGame, parsePosition, type View } from "./position.ts";
import { ReplayTable } from "./ReplayTable.tsx";
import type { ReplayContext } from "./replay-context.ts";
import type { ReplayItem } from "./sources.tsx";

interface ReplayProps {
  readonly hands: readonly ReplayItem[];
  readonly firstHand: number;
  /** For a record of ours: what its check found. */
  readonly badge?: ComponentChildren;
  /** The position to open at, as a query. */
  readonly start?: string;
  /** A seat that the viewer had. Without one, a player with the viewer's name is followed. */
  readonly mine?: Seating;
}

/** Finished hands: on the table, reviewed, played again, or as a quiz. If they have an address, it follows the position. */
export function Replay(props: ReplayProps): JSX.Element {
  // Another file starts afresh, since the position may not even be in it.
  const files = useRef(0);
  const key = useMemo(() => ++files.current, [props.hands]);
  return <Views key={key} {...props} />;
}

function Views({ hands, firstHand, badge, start = location.search, mine }: ReplayProps): JSX.Element {
  const players = useMemo(() => playersIn(hands), [hands]);
  const me = mine && playerOf(players, mine);
  const firstSeating = (view: View): Seating => {
    const own = me ?? players.find(({ name, bot }) => name && !bot && name === savedName());
    if (!own) return { hand: firstHand, seat: 0 };
    if (isOfWholeGame(view)) return seatingNear(own, firstHand);
    return { hand: firstHand, seat: seatFor(hands, own, firstHand) };
  };
  const navigation = useNavigation(hands, () => parsePosition(start, firstHand, firstSeating));
  const { position } = navigation;
  const player = playerOf(players, position);
  const preferred = usePreferences().coach;
  const coached = position.view === "table" && (position.coach ?? preferred);
  const reviews = useReviews(
    hands,
    isOfWholeGame(position.view) ? player.seatings : coached ? [position] : [],
  );
  const replay: ReplayContext = { ...navigation, hands, players, player, me, reviews };

  switch (position.view) {
    case "table":
      return <ReplayTable replay={replay} coached={coached} badge={badge} />;
    case "review":
      return <ReviewPage replay={replay} />;
    case "practice":
      return <Practice replay={replay} />;
    case "quiz":
      return <Quiz replay={replay} />;
  }
}
