import type { JSX } from "preact";
import type { Profile } from "../../../shared/protocol/people.ts";
import { LUCK_KINDS } from "../../../shared/review/hand-luck.ts";
import { HANDS_NEEDED, outOfHundred } from "../../../shared/review/luck-sentences.ts";
import { t } from "../../i18n/index.ts";
import { LuckGauge } from "../../ui/LuckSummary.tsx";
import { Card } from "../../ui/Page.tsx";

export function OwnLuck({ luck }: { luck: NonNullable<Profile["luck"]> }): JSX.Element {
  const { name, verdict, hands, luckierThan, handShuffled } = luck;
  const words = t.profile.luck;
  const figures = LUCK_KINDS.flatMap((kind) => (luck[kind] ? { kind, figure: luck[kind] } : []));
  return (
    <Card title={words.title}>
      <p class="verdict">
        <span class={`badge ${verdict}`}>{t.luck.verdicts[verdict]}</span>{" "}
        {words.sentence(hands, outOfHundred(luckierThan))}
      </p>
      {figures.map(
        ({ kind, figure }) =>
          figure.verdict === "suspect" && (
            <p key={kind} class="caution">
              {t.luck.finding(name, kind, figure)}
            </p>
          ),
      )}
      <div class="luck">
        {figures.map(({ kind, figure }) => (
          <div key={kind} class={figure.verdict}>
            <LuckGauge kind={kind} figure={figure} hands={hands} />
          </div>
        ))}
      </div>
      <p class="hint">
        {words.explanation} {hands < HANDS_NEEDED && words.tooFew(HANDS_NEEDED)}{" "}
        {handShuffled > 0 && words.byHand(handShuffled)}
      </p>
    </Card>
  );
}
