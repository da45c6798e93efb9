import type { JSX } from "preact";
import { LUCK_KINDS, type LuckKind } from "../../shared/review/hand-luck.ts";
import type { LuckFigure, LuckVerdict, PlayerLuck } from "../../shared/review/luck.ts";
import { luckNumbers, luckToList, outOfHundred } from "../../shared/review/luck-sentences.ts";
import { t } from "../i18n/index.ts";
import { Gauge } from "./Gauge.tsx";

/** `nameOf` puts a player's name as the page shows it. */
export function LuckSummary({
  luck,
  nameOf = (name) => name,
}: {
  luck: LuckVerdict;
  nameOf?: (name: string) => string;
}): JSX.Element {
  const words = t.luck;
  const listed = luckToList(luck);
  const shown = ({ name, seat }: PlayerLuck): string =>
    seat === undefined ? nameOf(name) : words.seat(t.winds[seat]);
  const players = listed.filter((player) => luck.players.includes(player)).length;
  return (
    <>
      <p class="verdict">
        <span class={`badge ${luck.verdict}`}>{words.verdicts[luck.verdict]}</span> {words.sentence(luck)}
      </p>
      {listed.map((player, index) => (
        <Findings key={index} player={player} name={shown(player)} />
      ))}
      <div class="luck">
        {listed.map((player, index) => (
          <Player key={index} player={player} name={shown(player)} />
        ))}
      </div>
      <p class="hint">
        {words.explanation}{" "}
        {players < luck.players.length && words.firstPlayers(players, luck.players.length)}
      </p>
    </>
  );
}

function Player({ player, name }: { player: PlayerLuck; name: string }): JSX.Element {
  const words = t.luck;
  const share = outOfHundred(player.luckierThan);
  const figures = LUCK_KINDS.flatMap((kind) => {
    const figure = player[kind];
    return figure ? { kind, figure } : [];
  });
  return (
    <div>
      <h3>{name}</h3>
      <svg aria-hidden="true" width="100%" height="14">
        <line class="axis" x1="0" x2="100%" y1="7" y2="7" />
        <line class="axis" x1="50%" x2="50%" y1="0" y2="14" />
        <line class={share < 50 ? "unlucky" : "lucky"} x1="50%" x2={`${share}%`} y1="7" y2="7" />
      </svg>
      <p>{words.luckierThan(share)}</p>
      <dl>
        {figures.flatMap(({ kind, figure }) => {
          const [seen, expected] = luckNumbers(kind, figure, player.hands);
          return [
            <dt key={kind}>{words.kinds[kind]}</dt>,
            <dd key={`${kind} value`}>
              {seen} <span class="hint">({expected})</span>
            </dd>,
          ];
        })}
      </dl>
    </div>
  );
}

function Findings({ player, name }: { player: PlayerLuck; name: string }): JSX.Element[] {
  return LUCK_KINDS.flatMap((kind) => {
    const figure = player[kind];
    if (figure?.verdict !== "suspect") return [];
    return (
      <div key={kind} class="caution">
        <p>{t.luck.finding(name, kind, figure)}</p>
        <LuckGauge kind={kind} figure={figure} hands={player.hands} />
      </div>
    );
  });
}

/** Deals are shown for one hand, and the rest in all. */
export function LuckGauge({
  kind,
  figure,
  hands,
}: {
  kind: LuckKind;
  figure: LuckFigure;
  hands: number;
}): JSX.Element {
  const per = kind === "deals" ? hands : 1;
  const { seen, expected, deviation } = figure;
  return (
    <Gauge
      figure={{ seen: seen / per, expected: expected / per, deviation: deviation / per }}
      unit={t.luck.kinds[kind]}
    />
  );
}
