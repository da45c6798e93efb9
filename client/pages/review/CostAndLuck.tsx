import type { JSX } from "preact";
import type { PlayerLuck } from "../../../shared/review/luck.ts";
import { outOfHundred } from "../../../shared/review/luck-sentences.ts";
import type { ReviewSummary } from "../../../shared/review/moves/summary.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { signed } from "../../ui/format.ts";
import { Card } from "../../ui/Page.tsx";

/** The score, split into what the player chose and what they did not. */
export function CostAndLuck({ summary, luck }: { summary: ReviewSummary; luck: PlayerLuck }): JSX.Element {
  const { loss, standInLoss, standInMoves, deals, penalties, rest, score } = summary;
  const words = study.split;
  const parts = [
    { name: words.choices, note: words.choicesNote, points: -loss },
    ...(standInMoves > 0 ? [{ name: words.standIn, note: words.standInNote, points: -standInLoss }] : []),
    { name: words.deals, note: words.dealsNote, points: deals },
    ...(penalties !== 0 ? [{ name: words.penalties, note: words.penaltiesNote, points: penalties }] : []),
    { name: words.rest, note: words.restNote, points: rest },
    { name: t.result.score, note: t.handCount(summary.hands), points: score },
  ];
  const reach = Math.max(1, ...parts.map(({ points }) => Math.abs(points)));
  const tileLuck = (["deals", "draws"] as const).flatMap((kind) =>
    luck[kind] ? [words.luck[kind](outOfHundred(luck[kind].luckierThan))] : [],
  );
  return (
    <Card title={words.title}>
      <dl class="score-split">
        {parts.map(({ name, note, points }) => (
          <div key={name}>
            <dt>
              {name} <small>{note}</small>
            </dt>
            <dd class="bar-and-figure">
              <svg aria-hidden="true" height="18">
                <line
                  class={points < 0 ? "lost" : "gained"}
                  x1="50%"
                  x2={`${50 + (50 * points) / reach}%`}
                  y1="9"
                  y2="9"
                />
                <line x1="50%" x2="50%" y1="0" y2="18" />
              </svg>
              <b>{signed(points, 1)}</b>
            </dd>
          </div>
        ))}
      </dl>
      {tileLuck.length > 0 && <p class="hint">{words.luck.line(tileLuck)}</p>}
    </Card>
  );
}
