import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { ownMelds, type PlayerView } from "../../../shared/game/view.ts";
import type { Decision } from "../../../shared/review/moves/hand-review.ts";
import type { PricedMove } from "../../../shared/review/moves/move-points.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";
import { pictureOf } from "../room/Actions.tsx";

/** With the discard that its price assumes after a chow or a pung. */
export function MovePicture({ view, option }: { view: PlayerView; option: PricedMove }): JSX.Element {
  const { move, discard } = option;
  return (
    <span class="move">
      <span class={move.type}>{t.table.moves[move.type]}</span> <Tiles tiles={pictureOf(move, view)} />
      {discard !== undefined && move.type !== "discard" && (
        <>
          {" "}
          <small>{study.prices.thenDiscard}</small> <TileImage tile={discard} />
        </>
      )}
    </span>
  );
}

/** Without the discard that its price assumes, which the player has not chosen. */
export const ChosenMove = ({ view, option }: { view: PlayerView; option: PricedMove }): JSX.Element => (
  <MovePicture view={view} option={{ ...option, discard: undefined }} />
);

/** A cost too small to print is still not none. */
const formatCost = (cost: number): string => (cost > 0 && cost < 0.05 ? "<0.1" : cost.toFixed(1));

export function gradeText({ grade, cost, byStandIn }: Decision): string {
  const name = byStandIn ? study.grades.standIn : study.grades[grade];
  return grade === "best" ? name : `${name} · ${study.prices.cost(formatCost(cost))}`;
}

export const gradeClass = ({ grade, byStandIn }: Decision): string => (byStandIn ? "stand-in" : grade);

export function GradeBadge({ decision }: { decision: Decision }): JSX.Element {
  return <span class={`badge grade ${gradeClass(decision)}`}>{gradeText(decision)}</span>;
}

/** The seat's tiles, with the one just drawn or on offer apart. */
export function OwnTiles({ view }: { view: PlayerView }): JSX.Element {
  const { own, offer } = view;
  const latest = own.drawn ?? offer?.tile;
  return (
    <div class="own-tiles">
      {ownMelds(view).map((meld, index) => (
        <span key={index} class="captioned">
          <Tiles tiles={meldTiles(meld)} />
          <small>{meld.kind === "concealed-kong" ? t.learn.concealed : t.learn.claimed}</small>
        </span>
      ))}
      <Tiles tiles={own.concealed} />
      {latest !== undefined && (
        <span class="captioned">
          <TileImage tile={latest} mark="latest" />
          <small>{offer ? study.review.from(at(t.winds, offer.seat)) : study.review.drawn}</small>
        </span>
      )}
    </div>
  );
}
