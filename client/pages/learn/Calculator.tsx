import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { XipaiError } from "../../../shared/base/errors.ts";
import { possibleWaits } from "../../../shared/game/waits.ts";
import { whyImpossible } from "../../../shared/scoring/hand-input.ts";
import type { WinningHand } from "../../../shared/scoring/reading.ts";
import { meetsMinimum, pointsWithoutFlowers, scoreHand } from "../../../shared/scoring/score.ts";
import { waitingTiles } from "../../../shared/shape/decompose.ts";
import { MELD_KINDS, meldTiles } from "../../../shared/tiles/meld.ts";
import { KINDS } from "../../../shared/tiles/tile.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Card, Problem } from "../../ui/Page.tsx";
import { FanTable } from "../room/HandSummary.tsx";
import { CircumstanceFields, type Circumstances, USUAL } from "./CircumstanceFields.tsx";
import { LearnPage } from "./LearnPage.tsx";
import {
  type Addition,
  formatPicked,
  HAND_SIZE,
  NO_TILES,
  type PickedHand,
  pickTyped,
  sizeOf,
  type TypedPick,
  withAdded,
} from "./picked-hand.ts";

interface Entry extends TypedPick {
  readonly text: string;
  /** Otherwise the text only spells out what was picked. */
  readonly typed?: boolean;
  /** Why the text cannot be read. The rest is then from the last text that could. */
  readonly problem?: XipaiError;
}

const entryOf = (hand: PickedHand): Entry => ({ hand, text: formatPicked(hand), situation: {}, notes: [] });

export function Calculator(): JSX.Element {
  const [adding, setAdding] = useState<Addition>("tile");
  const [entry, setEntry] = useState(() => entryOf(NO_TILES));
  const [chosen, setChosen] = useState(USUAL);
  const words = t.calculator;
  const { hand, text, situation, notes, problem } = entry;
  // What a pasted hand says of its win goes when the next is pasted.
  const circumstances = { ...chosen, ...situation };

  const type = (text: string): void => {
    try {
      setEntry({ ...pickTyped(text), text, typed: true });
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      setEntry({ ...entry, text, typed: true, notes: [], problem: error });
    }
  };
  const pick = (next: PickedHand): void => {
    setChosen(circumstances);
    setEntry(entryOf(next));
  };
  const choose = (next: Circumstances): void => {
    const contradictsText = Object.entries(situation).some(([field, value]) => Object(next)[field] !== value);
    if (contradictsText) setEntry(entryOf(hand));
    setChosen(contradictsText ? next : { ...next, ...fieldsOf(chosen, Object.keys(situation)) });
  };
  const clear = (): void => {
    setEntry(entryOf(NO_TILES));
    setChosen({ ...USUAL, scoring: chosen.scoring });
    setAdding("tile");
  };

  return (
    <LearnPage page="calculator">
      <label class="field">
        {words.type}
        <input
          type="text"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          placeholder={words.example}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <Picked hand={hand} onChange={pick} />
      <div class={`columns ${entry.typed && text ? "typed" : ""}`}>
        <div class="card">
          <Choice<Addition>
            label={words.add}
            options={["tile", ...MELD_KINDS]}
            describe={(kind) => words.kinds[kind]}
            value={adding}
            onChange={setAdding}
          />
          <div class="picker">
            {KINDS.map((tile) => {
              const next = withAdded(hand, adding, tile);
              return (
                <button
                  key={tile}
                  type="button"
                  class="bare"
                  disabled={!next}
                  onClick={() => next && pick(next)}
                >
                  <TileImage tile={tile} />
                </button>
              );
            })}
          </div>
          <button type="button" onClick={clear}>
            {words.clear}
          </button>
        </div>
        <div class="stack">
          <Card title={t.result.score}>
            <div class="stack" role="status">
              {problem ? (
                <p class="caution">{checks.describe(problem)}</p>
              ) : hand.win === undefined || sizeOf(hand) < HAND_SIZE ? (
                <Unfinished hand={hand} />
              ) : (
                <Scored hand={{ ...circumstances, ...hand, win: hand.win }} />
              )}
              {notes.map((note) => (
                <p key={note.message} class="hint">
                  {checks.describe({ code: "bad-notation", ...note })}
                </p>
              ))}
            </div>
          </Card>
          <CircumstanceFields value={circumstances} onChange={choose} />
        </div>
      </div>
    </LearnPage>
  );
}

const fieldsOf = (object: object, names: readonly string[]): object =>
  Object.fromEntries(Object.entries(object).filter(([name]) => names.includes(name)));

/** Each tile or set is a button that takes it back. */
function Picked({ hand, onChange }: { hand: PickedHand; onChange: (hand: PickedHand) => void }): JSX.Element {
  const { melds, concealed, win } = hand;
  const takeBack = (rest: Partial<PickedHand>) =>
    ({ type: "button", title: t.calculator.remove, onClick: () => onChange({ ...hand, ...rest }) }) as const;
  return (
    <div class="picked felt night">
      {melds.map((meld, index) => (
        <button key={index} class="bare meld" {...takeBack({ melds: melds.toSpliced(index, 1) })}>
          <Tiles tiles={meldTiles(meld)} />
          <small>{meld.kind === "concealed-kong" ? t.learn.concealed : t.learn.claimed}</small>
        </button>
      ))}
      <span class="tiles">
        {concealed.map((tile, index) => (
          <button key={index} class="bare" {...takeBack({ concealed: concealed.toSpliced(index, 1) })}>
            <TileImage tile={tile} />
          </button>
        ))}
      </span>
      {win !== undefined && (
        <button class="bare" {...takeBack({ win: undefined })}>
          <TileImage tile={win} mark="latest" />
        </button>
      )}
      {sizeOf(hand) === 0 && <p>{t.calculator.empty}</p>}
    </div>
  );
}

function Unfinished({ hand }: { hand: PickedHand }): JSX.Element {
  const missing = HAND_SIZE - sizeOf(hand);
  const shapeWaits = missing === 1 && hand.win === undefined ? waitingTiles(hand.concealed) : [];
  if (shapeWaits.length === 0) return <p>{t.calculator.missing(missing)}</p>;
  const waits = possibleWaits(hand);
  return (
    <p>
      {waits.length > 0 ? t.calculator.pickWinner : t.calculator.deadWait}{" "}
      <Tiles tiles={waits.length > 0 ? waits : shapeWaits} />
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
