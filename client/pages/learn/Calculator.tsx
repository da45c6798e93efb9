import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ascending, range } from "../../../shared/base/lists.ts";
import { whyImpossible } from "../../../shared/scoring/hand-input.ts";
import { SCORINGS, type WinningHand } from "../../../shared/scoring/reading.ts";
import { meetsMinimum, pointsWithoutFlowers, scoreHand } from "../../../shared/scoring/score.ts";
import { waitingTiles } from "../../../shared/shape/decompose.ts";
import { MELD_KINDS, type Meld, type MeldKind, meldTiles } from "../../../shared/tiles/meld.ts";
import { COPIES, copiesIn, HONORS, startsChow, type Tile, WINDS } from "../../../shared/tiles/tile.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { Card, Problem } from "../../ui/Page.tsx";
import { FanTable } from "../room/HandSummary.tsx";
import { LearnPage } from "./LearnPage.tsx";

type Circumstances = Omit<WinningHand, "concealed" | "melds" | "win">;

const HAND_SIZE = 14;
const ROWS = [range(9), range(9, 9), range(9, 18), HONORS];
const FLAGS = ["selfDrawn", "lastOfKind", "lastOfWall", "kongWin"] as const;
const USUAL: Circumstances = {
  selfDrawn: false,
  lastOfKind: false,
  lastOfWall: false,
  kongWin: false,
  seat: 0,
  prevalent: 0,
  flowers: 0,
  scoring: "standard",
};

export function Calculator(): JSX.Element {
  const [adding, setAdding] = useState<MeldKind | "tile">("tile");
  /** In the order picked: the last of a full hand is the winning tile. */
  const [loose, setLoose] = useState<readonly Tile[]>([]);
  const [melds, setMelds] = useState<readonly Meld[]>([]);
  const [circumstances, setCircumstances] = useState(USUAL);
  const words = t.calculator;
  const size = loose.length + 3 * melds.length;
  const held = [...loose, ...melds.flatMap(meldTiles)];

  const fits = (tile: Tile): boolean => {
    const added = adding === "tile" ? [tile] : meldTiles({ kind: adding, tile });
    const room = adding === "tile" ? size < HAND_SIZE : size + 3 < HAND_SIZE;
    return (
      room &&
      (adding !== "chow" || startsChow(tile)) &&
      added.every((part) => copiesIn([...held, ...added], part) <= COPIES)
    );
  };
  const add = (tile: Tile): void =>
    adding === "tile" ? setLoose([...loose, tile]) : setMelds([...melds, { kind: adding, tile }]);
  const clear = (): void => {
    setLoose([]);
    setMelds([]);
  };
  const win = size === HAND_SIZE ? loose.at(-1) : undefined;
  const concealed = (win === undefined ? loose : loose.slice(0, -1)).toSorted(ascending);
  const remove = (tile: Tile, index = loose.indexOf(tile)): JSX.Element => (
    <button
      type="button"
      class="bare"
      title={words.remove}
      onClick={() => setLoose(loose.toSpliced(index, 1))}
    >
      <TileImage tile={tile} mark={win !== undefined && index === loose.length - 1 ? "latest" : ""} />
    </button>
  );

  return (
    <LearnPage page="calculator">
      <div class="picked felt night">
        {melds.map((meld, index) => (
          <button
            key={index}
            type="button"
            class="bare meld"
            title={words.remove}
            onClick={() => setMelds(melds.toSpliced(index, 1))}
          >
            <Tiles tiles={meldTiles(meld)} />
            <small>{meld.kind === "concealed-kong" ? t.learn.concealed : t.learn.claimed}</small>
          </button>
        ))}
        <span class="tiles">{concealed.map((tile) => remove(tile))}</span>
        {win !== undefined && remove(win, loose.length - 1)}
        {size === 0 && <p>{words.empty}</p>}
      </div>
      <div class="columns">
        <div class="card">
          <Choice<MeldKind | "tile">
            label={words.add}
            options={["tile", ...MELD_KINDS]}
            describe={(kind) => words.kinds[kind]}
            value={adding}
            onChange={setAdding}
          />
          <div class="picker">
            {ROWS.flat().map((tile) => (
              <button key={tile} type="button" class="bare" disabled={!fits(tile)} onClick={() => add(tile)}>
                <TileImage tile={tile} />
              </button>
            ))}
          </div>
          <button type="button" onClick={clear}>
            {words.clear}
          </button>
        </div>
        <div class="stack">
          <Card title={t.result.score}>
            <div class="stack" role="status">
              {win === undefined ? (
                <Unfinished missing={HAND_SIZE - size} concealed={concealed} />
              ) : (
                <Scored hand={{ ...circumstances, concealed, melds, win }} />
              )}
            </div>
          </Card>
          <CircumstanceFields value={circumstances} onChange={setCircumstances} />
        </div>
      </div>
    </LearnPage>
  );
}

function Unfinished({ missing, concealed }: { missing: number; concealed: readonly Tile[] }): JSX.Element {
  const waits = missing === 1 ? waitingTiles(concealed) : [];
  return (
    <p>
      {waits.length > 0
        ? [t.calculator.pickWinner, " ", <Tiles key="waits" tiles={waits} />]
        : t.calculator.missing(missing)}
    </p>
  );
}

function Scored({ hand }: { hand: WinningHand }): JSX.Element {
  const [reason, score] = [whyImpossible(hand), scoreHand(hand)];
  if (reason || !score)
    return (
      <Problem
        text={reason ? checks.describe({ code: "impossible-hand", ...reason }) : t.calculator.incomplete}
      />
    );
  return (
    <>
      <FanTable win={score} />
      {meetsMinimum(score) ? (
        <p>✓ {t.calculator.enough}</p>
      ) : (
        <p class="caution">{t.calculator.short(pointsWithoutFlowers(score))}</p>
      )}
    </>
  );
}

function CircumstanceFields({
  value,
  onChange,
}: {
  value: Circumstances;
  onChange: (value: Circumstances) => void;
}): JSX.Element {
  const bind = <Key extends keyof Circumstances>(key: Key) => ({
    value: value[key],
    onChange: (next: Circumstances[Key]) => onChange({ ...value, [key]: next }),
  });
  return (
    <div class="card">
      <div class="toggles">
        {FLAGS.map((flag) => (
          <Toggle key={flag} label={t.calculator.flags[flag]} {...bind(flag)} />
        ))}
      </div>
      <Choice
        label={t.calculator.seat}
        options={WINDS}
        describe={(wind) => t.winds[wind]}
        {...bind("seat")}
      />
      <Choice
        label={t.calculator.prevalent}
        options={WINDS}
        describe={(wind) => t.winds[wind]}
        {...bind("prevalent")}
      />
      <Choice label={t.settings.flowers} options={range(9)} describe={String} {...bind("flowers")} />
      <Choice
        label={t.settings.scoring}
        options={SCORINGS}
        describe={(scoring) => t.settings.scorings[scoring === "green-book" ? scoring : "standard"]}
        {...bind("scoring")}
      />
    </div>
  );
}
