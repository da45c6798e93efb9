import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Move } from "../../../shared/game/move.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { t } from "../../i18n/index.ts";
import { Tiles } from "../../tiles/Tiles.tsx";
import { pictureOf } from "../room/Actions.tsx";
import { useCoach } from "./ask.ts";
import { TargetPicture } from "./TargetPicture.tsx";

const NO_OPTIONS: readonly Move[] = [];

interface ChipProps {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  /** The host has allowed it to everyone at the table. */
  readonly forAll?: boolean;
}

export function CoachChip({ on, onChange, forAll }: ChipProps): JSX.Element {
  return (
    <button type="button" class="chip" aria-pressed={on} onClick={() => onChange(!on)}>
      <span>
        {t.coach.title}
        {forAll && <small> {t.table.allowedToAll}</small>}
      </span>
    </button>
  );
}

type AskedAdvice = ReturnType<typeof useCoach<"advise">>;

/** Undefined while there is no hand to look at. */
export function useAdvice(view: HandView | undefined, options = NO_OPTIONS): AskedAdvice | undefined {
  const question = useMemo(
    () => (view?.own && !view.result ? { view: { ...view, own: view.own }, options } : undefined),
    [view, options],
  );
  const advice = useCoach("advise", question);
  return question && advice;
}

export function Roads({ advice: { answer, failed } }: { advice: AskedAdvice }): JSX.Element {
  if (!answer) return <p>{failed ? t.coach.failed : t.coach.thinking}</p>;
  return (
    <>
      {answer.targets.length === 0 && answer.move?.type !== "win" && <p>{t.coach.none}</p>}
      {answer.targets.map((target, index) => (
        <TargetPicture key={index} target={target} />
      ))}
    </>
  );
}

interface PanelProps {
  /** Absent while there is no hand to look at. */
  readonly view?: HandView;
  readonly options: readonly Move[];
  /** Hears of each suggestion, and when it no longer holds. */
  readonly onSuggest: (move?: Move) => void;
}

export function CoachPanel({ view, options, onSuggest }: PanelProps): JSX.Element {
  const advice = useAdvice(view, options);
  const suggested = advice?.stale ? undefined : advice?.answer?.move;
  useEffect(() => {
    onSuggest(suggested);
    return () => onSuggest();
  }, [suggested]);
  return (
    <aside class="coach" aria-label={t.coach.title} aria-busy={advice?.stale}>
      <header>
        {suggested && view ? (
          <span class="choice-made">
            {`${t.coach.suggests}: ${t.table.moves[suggested.type]}`}{" "}
            <Tiles tiles={pictureOf(suggested, view)} />
          </span>
        ) : (
          t.coach[advice ? "roads" : "title"]
        )}
      </header>
      {advice && <Roads advice={advice} />}
    </aside>
  );
}
