import type { JSX } from "preact";
import { sum } from "../../../shared/base/lists.ts";
import type { BestHand, Statistics } from "../../../shared/review/profile.ts";
import { t } from "../../i18n/index.ts";
import { dateTime, percent, signed } from "../../ui/format.ts";
import { Card } from "../../ui/Page.tsx";

const LISTED_FAN = 8;

/** Each with the size of its sample under it. */
export function Figures({ statistics }: { statistics: Statistics }): JSX.Element {
  const { games, hands, wins, selfDraws, dealIns, claims, score, standInHands, meanFan, meanWinningTurn } =
    statistics;
  const words = t.profile;
  const figures = [
    [words.wins, percent(wins / hands), words.ofHands(wins, hands)],
    [words.selfDraws, wins > 0 && percent(selfDraws / wins), words.ofWins(selfDraws, wins)],
    [words.dealIns, percent(dealIns / hands), words.ofHands(dealIns, hands)],
    [words.pointsPerHand, signed(score / hands, 1), words.inHands(signed(score), hands)],
    [words.meanFan, meanFan?.toFixed(1), words.overWins(wins)],
    [words.winningTurn, meanWinningTurn?.toFixed(1), words.overWins(wins)],
    [words.claims, (claims / hands).toFixed(2), words.inHands(String(claims), hands)],
    [words.games, String(games), t.handCount(hands)],
  ] as const;
  return (
    <>
      <dl class="figures">
        {figures.map(([name, value, sample]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b>{value || "–"}</b> <small>{sample}</small>
            </dd>
          </div>
        ))}
      </dl>
      {standInHands > 0 && <p class="caution">{words.standIn(standInHands, hands)}</p>}
    </>
  );
}

function Bars({ rows, total }: { rows: readonly (readonly [string, number])[]; total: number }): JSX.Element {
  return (
    <dl class="bars">
      {rows.map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="bar-and-figure">
            <svg aria-hidden="true" height="12">
              <rect width={percent(amount / total)} height="12" rx="3" />
            </svg>
            <span>
              {Math.round((100 * amount) / total)}% <small class="hint">({amount})</small>
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Places({ places }: Pick<Statistics, "places">): JSX.Element {
  const words = t.profile;
  const total = sum(places);
  return (
    <Card title={words.places}>
      {total > 0 && (
        <Bars rows={places.map((games, index) => [t.people.place(index + 1), games])} total={total} />
      )}
      <p class={total > 0 ? "hint" : "empty"}>{words.placesOver(total)}</p>
    </Card>
  );
}

export function WinningFan({ statistics: { fan, wins } }: { statistics: Statistics }): JSX.Element | null {
  const words = t.profile;
  const rows = fan
    .filter(({ id }) => id !== "flower-tiles")
    .map(({ id, wins }) => [t.fanName(id), wins] as const);
  if (wins === 0) return null;
  return (
    <Card title={words.fan}>
      <Bars rows={rows.slice(0, LISTED_FAN)} total={wins} />
      {rows.length > LISTED_FAN && (
        <details>
          <summary>{words.moreFan(rows.length - LISTED_FAN)}</summary>
          <Bars rows={rows.slice(LISTED_FAN)} total={wins} />
        </details>
      )}
      <p class="hint">{words.fanOver(wins)}</p>
    </Card>
  );
}

export function BestHands({ hands, isOwn }: { hands: readonly BestHand[]; isOwn: boolean }): JSX.Element {
  const words = t.profile;
  return (
    <Card title={isOwn ? words.best : words.bestPublic}>
      {hands.length === 0 && <p class="empty">{isOwn ? words.noWins : words.noPublicWins}</p>}
      <ul class="listing best-hands">
        {hands.map(({ gameId, number, startedAt, total, fan, seat, standIn }) => (
          <li key={`${gameId} ${number}`}>
            <b>{total}</b>
            <div>
              <a href={`/replay/${gameId}/${number}?move=end&seat=${seat}`}>
                {fan.map(({ id }) => t.fanName(id)).join(" · ")}
              </a>
              <small>
                {dateTime(startedAt)} {standIn && <span class="badge suspect">{t.people.standIn}</span>}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
