import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import type { HandEvent } from "../../../shared/game/hand-events.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { Decision } from "../../../shared/review/moves/hand-review.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { TableScreen } from "../../table/TableScreen.tsx";
import { useWinMoment } from "../../table/use-win-moment.ts";
import { Page } from "../../ui/Page.tsx";
import { Go } from "../replay/navigation.tsx";
import { type ReplayContext, seatLabels } from "../replay/replay-context.ts";
import { Actions, claimableTiles } from "../room/Actions.tsx";
import { ResultPanel } from "../room/ResultPanel.tsx";
import { ChosenMove, GradeBadge, OwnTiles } from "./MoveParts.tsx";
import { MoveVerdict } from "./MoveVerdict.tsx";
import { PriceList } from "./PriceList.tsx";
import { answerWith, isRight, scoreOf } from "./quiz-answers.ts";
import { Reasons } from "./Reasons.tsx";
import { ReviewProgress } from "./ReviewProgress.tsx";
import { choiceAt, type ReviewedMove, reviewedHands, worstOf } from "./reviewed-moves.ts";

const QUESTIONS = 5;
const NO_EVENTS: readonly HandEvent[] = [];

/** The player's worst moves, asked again. It waits for the review, since until then they may change. */
export function Quiz({ replay }: { replay: ReplayContext }): JSX.Element {
  const reviewed = reviewedHands(replay);
  const questions = worstOf(reviewed, QUESTIONS);
  const { working } = replay.reviews;
  if (!working && questions.length > 0) return <Questions replay={replay} questions={questions} />;
  return (
    <Page title={study.quiz.title} actions={<BackToReview replay={replay} name="button" />}>
      <section class="card">
        <ReviewProgress replay={replay} />
        {(working || reviewed.length > 0) && <p>{working ? study.quiz.waiting : study.quiz.none}</p>}
      </section>
    </Page>
  );
}

function BackToReview({ replay, name }: { replay: ReplayContext; name: string }): JSX.Element {
  return (
    <Go navigation={replay} to={{ view: "review" }} class={name}>
      {study.quiz.back}
    </Go>
  );
}

interface QuestionsProps {
  readonly replay: ReplayContext;
  readonly questions: readonly ReviewedMove[];
}

function Questions({ replay, questions }: QuestionsProps): JSX.Element {
  // `asked` is one past the last question while the score shows.
  const [{ asked, answers }, setState] = useState({ asked: 0, answers: [] as readonly Decision[] });
  const index = Math.min(asked, questions.length - 1);
  const question = at(questions, index);
  const { seating, decision } = question;
  const { view, options } = useMemo(() => choiceAt(replay, question), [decision]);
  const moment = useWinMoment(view, 1, false);
  const answer = answers[index];
  const choose = (move: Move): void => setState({ asked, answers: [...answers, answerWith(decision, move)] });
  const next = (): void => setState({ asked: asked + 1, answers });
  const words = study.quiz;
  const heading = words.question(index + 1, questions.length);
  useEffect(() => {
    document.title = `${words.title} · ${heading} · Xipai`;
  }, [heading]);
  const mayDiscard = !answer && options.some(({ type }) => type === "discard");

  return (
    <TableScreen
      view={view}
      events={NO_EVENTS}
      viewer={seating.seat}
      handNumber={at(replay.hands, seating.hand - 1).handNumber}
      labels={seatLabels(replay, seating.hand, view)}
      claimable={answer ? undefined : claimableTiles(options, view)}
      hasRack={!answer}
      panel={answer && "result"}
      moment={moment}
      onDiscard={mayDiscard ? (tile) => choose({ type: "discard", tile }) : undefined}
    >
      {(chosen, byTouch) => (
        <>
          {!answer && (
            <Actions
              view={view}
              options={options}
              promptId={index}
              onMove={choose}
              chosen={byTouch ? chosen : undefined}
            />
          )}
          <nav class="toolbar">
            <div>
              <span class="chip notable" role="status">
                {heading}
                {view.offer && (
                  <span class="unseen">
                    {" "}
                    {words.offer(t.winds[view.offer.seat], t.tile(view.offer.tile))}
                  </span>
                )}
              </span>
            </div>
            <div>
              <BackToReview replay={replay} name="chip" />
            </div>
          </nav>
          {answer && asked === index && (
            <ResultPanel
              title={isRight(answer) ? words.right : words.wrong}
              onClose={next}
              footer={
                <button type="button" class="primary" onClick={next}>
                  {index + 1 < questions.length ? words.next : words.toScore}
                </button>
              }
            >
              <OwnTiles view={view} />
              <MoveVerdict view={view} decision={answer} label={words.yours} />
              <div class="move-verdict in-game">
                <p class="moves">
                  <span>
                    <b>{words.inGame}</b> <ChosenMove view={view} option={decision.played} />
                  </span>{" "}
                  <GradeBadge decision={decision} />
                </p>
                {isRight(answer) && (
                  <Reasons view={view} played={decision.played} better={at(decision.options, 0)} />
                )}
              </div>
              <PriceList view={view} options={decision.options} played={answer.played} />
            </ResultPanel>
          )}
          {asked > index && (
            <Score
              replay={replay}
              questions={questions}
              answers={answers}
              onAgain={() => setState({ asked: 0, answers: [] })}
            />
          )}
        </>
      )}
    </TableScreen>
  );
}

function Score({
  replay,
  questions,
  answers,
  onAgain,
}: QuestionsProps & { answers: readonly Decision[]; onAgain: () => void }): JSX.Element {
  const { right, cost } = scoreOf(answers);
  const before = scoreOf(questions.map(({ decision }) => decision));
  const words = study.quiz;
  const footer = (
    <>
      <button type="button" onClick={onAgain}>
        {words.again}
      </button>
      <BackToReview replay={replay} name="button primary" />
    </>
  );
  return (
    <ResultPanel
      title={words.score(right, questions.length)}
      onClose={() => replay.go({ view: "review" })}
      footer={footer}
    >
      <p>{words.saved(cost.toFixed(1), before.cost.toFixed(1))}</p>
      <ol class="quiz-answers">
        {questions.map(({ seating }, index) => (
          <li key={index} class="spread">
            {`${index + 1}. ${at(replay.hands, seating.hand - 1).title}`}{" "}
            <GradeBadge decision={at(answers, index)} />
          </li>
        ))}
      </ol>
      <p class="hint">{study.judge.brief}</p>
    </ResultPanel>
  );
}
