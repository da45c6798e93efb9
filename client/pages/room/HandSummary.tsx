import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { HandResult, Win } from "../../../shared/game/state.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { WINDS, without } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";
import { signed } from "../../ui/format.ts";

interface SummaryProps {
  readonly view: HandView;
  readonly result: HandResult;
  readonly labels: readonly SeatLabel[];
}

export function resultTitle({ win, foul }: HandResult, labels: readonly SeatLabel[]): string {
  if (foul) return t.tournament.foul(at(labels, foul.seat).name, foul.code);
  if (!win) return t.result.drawn;
  const how = win.from === undefined ? t.result.selfDrawn : t.result.from(at(labels, win.from).name);
  return `${t.result.wins(at(labels, win.seat).name)} · ${how}`;
}

/** The winning hand, its fan, and who paid what. */
export function HandSummary({ view, result: { win, foul, payments }, labels }: SummaryProps): JSX.Element {
  return (
    <>
      {win ? (
        <WinningTiles view={view} win={win} />
      ) : (
        <p>{foul ? t.tournament.foulHint : t.result.drawnHint}</p>
      )}
      <div class="result-tables">
        {win && <FanTable win={win} />}
        <table class="payments">
          <thead>
            <tr>
              <th>{t.result.player}</th>
              <th class="number">{t.result.payment}</th>
              <th class="number">{t.result.score}</th>
            </tr>
          </thead>
          <tbody>
            {WINDS.map((seat) => (
              <tr key={seat} class={seat === win?.seat ? "leader" : ""}>
                <td>
                  <b class="wind">{t.windLetters[seat]}</b> {at(labels, seat).name}
                </td>
                <td class="number">{signed(at(payments, seat))}</td>
                <td class="number">{signed(at(labels, seat).score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function WinningTiles({ view, win }: { view: HandView; win: Win }): JSX.Element {
  const { shown, melds, flowers } = at(view.seats, win.seat);
  return (
    <div class="winning-hand">
      {melds.map(({ kind, tile = 0 }, index) => (
        <Tiles key={index} tiles={meldTiles({ kind, tile })} />
      ))}
      <Tiles tiles={without(shown, [win.tile])} />
      <TileImage tile={win.tile} mark="latest" />
      <span class="flowers">
        <Tiles tiles={flowers} />
      </span>
    </div>
  );
}

export function FanTable({ win }: { win: Pick<Win, "fan" | "total"> }): JSX.Element {
  return (
    <table class="fan">
      <tbody>
        {win.fan.map((scored) => (
          <tr key={scored.id} title={t.fanMeaning(scored.id)}>
            <td>
              <a href={`/fan#${scored.id}`} target="_blank" rel="noreferrer">
                {t.fanName(scored.id)}
              </a>{" "}
              {scored.count > 1 && `×${scored.count}`}
            </td>
            <td class="number">{scored.points}</td>
          </tr>
        ))}
        <tr class="total">
          <th>{t.result.total}</th>
          <td class="number">{win.total}</td>
        </tr>
      </tbody>
    </table>
  );
}
