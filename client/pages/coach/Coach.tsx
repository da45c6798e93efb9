import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { ScoredTarget } from "../../../shared/analysis/scored-targets.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { MINIMUM_POINTS } from "../../../shared/scoring/score.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import type { Tile } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences, usePreferences } from "../../storage/preferences.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";
import { pictureOf } from "../room/Actions.tsx";
import { useCoach } from "./ask.ts";

const NO_OPTIONS: readonly Move[] = [];

/** `forAll` says that the host has allowed it to everyone at the table. */
export function CoachChip({ forAll }: { forAll?: boolean }): JSX.Element {
  const { coach } = usePreferences();
  return (
    <button type="button" class="chip" aria-pressed={coach} onClick={() => setPreferences({ coach: !coach })}>
      <span>
        {t.coach.title}
        {forAll && <small> {t.table.allowedToAll}</small>}
      </span>
    </button>
  );
}

interface PanelProps {
  /** Absent while there is no hand to look at. */
  readonly view?: HandView;
  readonly options?: readonly Move[];
  /** In a replay, the move that was made. */
  readonly played?: Move;
  /** Hears of each suggestion, and when it no longer holds. */
  readonly onSuggest?: (move?: Move) => void;
  readonly children?: ComponentChildren;
}

export function CoachPanel({
  view,
  options = NO_OPTIONS,
  played,
  onSuggest,
  children,
}: PanelProps): JSX.Element {
  const question = useMemo(
    () => (view?.own && !view.result ? { view: { ...view, own: view.own }, options } : undefined),
    [view, options],
  );
  const { answer, stale } = useCoach("advise", question);
  const suggested = stale ? undefined : answer?.move;
  useEffect(() => {
    onSuggest?.(suggested);
    return () => onSuggest?.();
  }, [suggested]);
  if (!question)
    return (
      <aside class="coach" aria-label={t.coach.title}>
        <header>{t.coach.title}</header>
        {children}
      </aside>
    );
  const choice = (label: string, move?: Move): JSX.Element | undefined =>
    move && (
      <span class="choice-made">
        {`${label}: ${t.table.moves[move.type]}`} <Tiles tiles={pictureOf(move, question.view)} />
      </span>
    );
  return (
    <aside class="coach" aria-label={t.coach.title} aria-busy={stale}>
      <header>
        {suggested ? choice(t.coach.suggests, suggested) : t.coach.roads}
        {suggested && choice(t.coach.played, played)}
      </header>
      {!answer && <p>{t.coach.thinking}</p>}
      {answer?.targets.length === 0 && answer.move?.type !== "win" && <p>{t.coach.none}</p>}
      {answer?.targets.map((target, index) => (
        <TargetPicture key={index} target={target} />
      ))}
      {children}
    </aside>
  );
}

function TargetPicture({ target }: { target: ScoredTarget }): JSX.Element {
  const { melds, groups, missing, fan, byDiscard, bySelfDraw } = target;
  const lacking = [...missing];
  // From the end, so that a tile which is held goes to a set before it goes to the pair.
  const isMissing = (tile: Tile): boolean =>
    lacking.includes(tile) && lacking.splice(lacking.indexOf(tile), 1).length > 0;
  const marked = groups
    .toReversed()
    .map((tiles) =>
      tiles
        .toReversed()
        .map((tile) => ({ tile, missing: isMissing(tile) }))
        .reverse(),
    )
    .reverse();
  // A hand with no large fan is named by its first few small ones.
  const large = fan.filter(({ points }) => points >= 6);
  const named = (large.length > 0 ? large : fan.slice(0, 3)).map(({ id }) => t.fanName(id));
  const sure = byDiscard >= MINIMUM_POINTS;
  return (
    <div class="target">
      <p>
        <b>{named.join(" + ")}</b> {t.coach.away(missing.length, sure ? byDiscard : bySelfDraw)}{" "}
        {!sure && `· ${t.coach.selfDrawn}`}
      </p>
      <div>
        {melds.map((meld, index) => (
          <Tiles key={index} tiles={meldTiles(meld)} />
        ))}
        {marked.map((tiles, index) => (
          <span key={index} class="tiles">
            {tiles.map(({ tile, missing }, place) => (
              <TileImage key={place} tile={tile} mark={missing ? "missing" : ""} />
            ))}
          </span>
        ))}
      </div>
      <span class="unseen">{t.coach.missing(missing.map(t.tile).join(", "))}</span>
    </div>
  );
}
