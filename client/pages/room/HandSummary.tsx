import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { at, sum } from "../../../shared/base/lists.ts";
import type { FanTiles } from "../../../shared/game/fan-tiles.ts";
import type { HandResult, Win } from "../../../shared/game/state.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { BASE_PAYMENT } from "../../../shared/game/win.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { copiesIn, type Tile, WINDS, type Wind, without } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import type { WinMoment } from "../../table/use-win-moment.ts";
import { Tiles } from "../../tiles/Tiles.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { signed } from "../../ui/format.ts";
import { Points } from "../../ui/Standings.tsx";

interface SummaryProps {
  readonly view: HandView;
  readonly result: HandResult;
  readonly labels: readonly SeatLabel[];
  readonly moment: WinMoment;
  /** For a panel that already says at its top what the viewer was paid. */
  readonly staysAtTop?: boolean;
}

export function resultTitle({ win, foul }: HandResult, labels: readonly SeatLabel[]): string {
  if (foul) return t.tournament.foul(at(labels, foul.seat).name, foul.code);
  if (!win) return t.result.drawn;
  const how = win.from === undefined ? t.result.selfDrawn : t.result.from(at(labels, win.from).name);
  return `${t.result.wins(at(labels, win.seat).name)} · ${how}`;
}

/** The winning hand, its fan as they are counted out, and who paid what and why. */
export function HandSummary({ view, result, labels, moment, staysAtTop }: SummaryProps): JSX.Element {
  const { win, foul } = result;
  const why = useRef<HTMLParagraphElement>(null);
  // On a low screen the payments are under the fold until their turn comes.
  const paid = moment.unpaid.length === 0;
  useEffect(() => {
    if (paid && !staysAtTop) why.current?.scrollIntoView({ block: "nearest" });
  }, [paid]);
  return (
    <>
      {win && <WinningTiles view={view} win={win} lit={moment.lit} />}
      {win && <FanTable win={win} moment={moment} />}
      <Payments result={result} labels={labels} unpaid={moment.unpaid} />
      <p ref={why} class="why">
        {win ? whyPaid(win, labels) : (foul && t.tournament.foulHint) || t.result.drawnHint}
      </p>
    </>
  );
}

function whyPaid({ from, total }: Win, labels: readonly SeatLabel[]): string {
  return from === undefined
    ? t.result.allPay(BASE_PAYMENT, total)
    : t.result.giverPays(BASE_PAYMENT, total, at(labels, from).name);
}

function Payments({
  result: { win, payments },
  labels,
  unpaid,
}: Pick<SummaryProps, "result" | "labels"> & Pick<WinMoment, "unpaid">): JSX.Element {
  const sumOf = (seat: Wind): string => {
    if (!win) return "";
    if (seat === win.seat)
      return payments
        .filter((paid) => paid < 0)
        .map((paid) => -paid)
        .join(" + ");
    return at(payments, seat) === -BASE_PAYMENT ? `${BASE_PAYMENT}` : `${BASE_PAYMENT} + ${win.total}`;
  };
  return (
    <table class={`payments ${unpaid.length > 0 ? "due" : ""}`}>
      <thead>
        <tr>
          <th>{t.result.player}</th>
          <th class="number" colSpan={2}>
            {t.result.payment}
          </th>
          <th class="number">{t.result.score}</th>
        </tr>
      </thead>
      <tbody>
        {WINDS.map((seat) => {
          const { name, mine, score } = at(labels, seat);
          return (
            <tr key={seat} class={`${seat === win?.seat ? "leader" : ""} ${mine ? "mine" : ""}`}>
              <td class="who">
                <div class="name">
                  <Avatar seat={seat} /> <bdi>{name}</bdi> {mine && <span class="badge">{t.you}</span>}
                </div>
              </td>
              <td class="number sum">
                <span>{sumOf(seat)}</span>
              </td>
              <td class="number paid">
                <Points value={at(payments, seat)} />
              </td>
              <td class="number">{signed(score - (unpaid[seat] ?? 0))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function WinningTiles({ view, win, lit }: { view: HandView; win: Win; lit?: FanTiles }): JSX.Element {
  const { shown, melds, flowers } = at(view.seats, win.seat);
  const concealed = without(shown, [win.tile]);
  const group = (
    tiles: readonly Tile[],
    isLit: (tile: Tile, index: number) => boolean | undefined,
    name = "",
  ): JSX.Element => (
    <Tiles class={name} tiles={tiles} markOf={(tile, index) => (isLit(tile, index) ? "latest" : "")} />
  );
  return (
    <div class="won-hand">
      {melds.map(({ kind, tile = 0 }, index) =>
        group(meldTiles({ kind, tile }), () => lit?.melds.includes(index)),
      )}
      {group(
        concealed,
        (tile, index) => copiesIn(concealed.slice(0, index), tile) < copiesIn(lit?.concealed ?? [], tile),
      )}
      {group([win.tile], () => lit?.winningTile ?? true)}
      {group(flowers, () => lit?.flowers, "flowers")}
    </div>
  );
}

/** With a `moment`, the fan come one by one, and pointing at one lights its tiles. */
export function FanTable({
  win,
  moment,
}: {
  win: Pick<Win, "fan" | "total">;
  moment?: WinMoment;
}): JSX.Element {
  const counted = moment?.counted ?? win.fan.length;
  return (
    <table class="fan" onPointerLeave={({ pointerType }) => pointerType === "mouse" && moment?.point()}>
      <tbody>
        {win.fan.map(({ id, count, points }, index) => (
          <tr
            key={id}
            class={(index >= counted && "uncounted") || (index === moment?.current ? "current" : "")}
            title={t.fanMeaning(id)}
            onPointerEnter={() => moment?.point(index)}
            onFocusIn={() => moment?.point(index)}
          >
            <td>
              <a href={`/fan#${id}`} target="_blank" rel="noreferrer">
                {t.fanName(id)}
              </a>{" "}
              {count > 1 && `×${count}`}
            </td>
            <td class="number">{points}</td>
          </tr>
        ))}
        <tr class="total">
          <th>{t.result.total}</th>
          <td class="number">{win.total - sum(win.fan.slice(counted).map(({ points }) => points))}</td>
        </tr>
      </tbody>
    </table>
  );
}
