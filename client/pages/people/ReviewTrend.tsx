import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { at, sum } from "../../../shared/base/lists.ts";
import type { PlayedGame } from "../../../shared/protocol/people.ts";
import { study } from "../../i18n/study.ts";
import { saveReview } from "../../storage/reviews.ts";
import { dateTime } from "../../ui/format.ts";
import { describeError } from "../../ui/hooks.ts";
import { Card, Problem } from "../../ui/Page.tsx";
import { scoreTicks } from "../../ui/score-chart-layout.ts";
import { MarkedLine } from "../charts/MarkedLine.tsx";
import { reviewWorker } from "../review/review-worker.ts";
import { reviewGame, savedReviewOf } from "./review-games.ts";

interface TrendProps {
  readonly person: string;
  /** Newest first. */
  readonly games: readonly PlayedGame[];
}

const ownHands = ({ part }: PlayedGame): number => part.hands - part.standInHands.length;

/** What a person's choices cost in their recent games. They are reviewed in this browser, and only when asked. */
export function ReviewTrend({ person, games }: TrendProps): JSX.Element {
  const [progress, setProgress] = useState<{ done: number; hands: number }>();
  const [problem, setProblem] = useState<string>();
  const running = useRef<AbortController>(undefined);
  const missing = games.filter((game) => ownHands(game) > 0 && !savedReviewOf(person, game));
  const stop = (): void => {
    running.current?.abort();
    reviewWorker.stop();
    setProgress(undefined);
  };
  useEffect(() => stop, []);
  const start = async (): Promise<void> => {
    running.current = new AbortController();
    const { signal } = running.current;
    setProblem(undefined);
    setProgress({ done: 0, hands: sum(missing.map(ownHands)) });
    const onHand = (): void => setProgress((old) => old && { ...old, done: old.done + 1 });
    for (const game of missing) {
      // One game that cannot be read or reviewed does not hold back the others.
      await reviewGame(person, game, onHand, signal).then(
        saveReview,
        (error: unknown) =>
          signal.aborted || setProblem(study.trend.failed(dateTime(game.startedAt), describeError(error))),
      );
      if (signal.aborted) return;
    }
    setProgress(undefined);
  };

  const words = study.trend;
  const button = (progress || missing.length > 0) && (
    <button type="button" onClick={progress ? stop : start}>
      {progress ? study.review.stop : words.start(missing.length)}
    </button>
  );
  return (
    <Card title={words.title} actions={button}>
      {progress && (
        <div class="review-progress">
          <progress value={progress.done} max={progress.hands} aria-label={study.review.progress} />
          <span class="hint">{study.review.done(progress.done, progress.hands)}</span>
        </div>
      )}
      <Problem text={problem} />
      <LossByGame person={person} games={games} />
      <p class="hint">
        {words.hint} {study.judge.brief}
      </p>
    </Card>
  );
}

function LossByGame({ person, games }: TrendProps): JSX.Element | null {
  const points = games.toReversed().flatMap((game) => {
    const { hands = 0, loss = 0, seating } = savedReviewOf(person, game) ?? {};
    return seating ? { game, hands, loss, seating } : [];
  });
  if (points.length === 0) return null;
  const values = points.map(({ loss, hands }) => loss / hands);
  const hands = sum(points.map((point) => point.hands));
  const mean = sum(points.map(({ loss }) => loss)) / hands;
  const words = study.trend;
  return (
    <>
      <div class="review-headline">
        <p role="status">
          <b>{mean.toFixed(1)}</b> {words.mean(hands, points.length)}
        </p>
      </div>
      <MarkedLine
        label={words.chart}
        values={values}
        ticks={scoreTicks(values, 4).filter((tick) => tick >= 0)}
        formatTick={String}
        mark={(index, style) => {
          const { game, hands, seating } = at(points, index);
          const label = words.game(dateTime(game.startedAt), at(values, index).toFixed(1), hands);
          const href = `/replay/${game.id}/${seating.hand}?view=review&seat=${seating.seat}`;
          return (
            <a key={game.id} class="mark game" style={style} href={href} title={label}>
              <span class="unseen">{label}</span>
            </a>
          );
        }}
      />
      <p class="spread hint" aria-hidden="true">
        <span>{dateTime(at(points, 0).game.startedAt)}</span>
        {points.length > 1 && <span>{dateTime(at(points, points.length - 1).game.startedAt)}</span>}
      </p>
      <p class="hint">{words.chart}</p>
    </>
  );
}
