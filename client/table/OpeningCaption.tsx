import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../shared/base/lists.ts";
import { readDice } from "../../shared/wall/deal.ts";
import { frozenTiles } from "../../shared/wall/hand-cut.ts";
import { PILE_COUNT } from "../../shared/wall/piles.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";
import { t } from "../i18n/index.ts";
import { playSound } from "./audio/sounds.ts";
import type { Chapter, Opening } from "./motion/opening.ts";

interface CaptionProps {
  readonly opening: Opening;
  readonly shuffle: Shuffle;
  readonly dice: readonly number[];
  /** Absent until the hand has been dealt and the scene has loaded. */
  readonly startedAt?: number;
  readonly tempo: number;
  readonly onEnd: () => void;
}

const QUIET_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/** Says what the opening shows, sounds it, and ends it: when it is over, or at any tap or key. */
export function OpeningCaption({
  opening,
  shuffle,
  dice,
  startedAt,
  tempo,
  onEnd,
}: CaptionProps): JSX.Element {
  const { chapters, duration } = opening;
  const [chapter, setChapter] = useState(at(chapters, 0));
  useEffect(() => {
    if (startedAt === undefined) return;
    const after = (time: number): number => startedAt + time * tempo - performance.now();
    const timers = [
      ...chapters.map((next) => setTimeout(() => setChapter(next), after(next.time))),
      setTimeout(onEnd, after(duration)),
    ];
    const sounds = chapters.flatMap(({ name, time }) =>
      name === "break" || (name === "shuffle" && time > 0) ? [] : [playSound(name, Math.max(0, after(time)))],
    );
    const skip = (event: KeyboardEvent): void => {
      if (
        !QUIET_KEYS.includes(event.key) &&
        !(event.target as Element).closest("dialog, .toolbar, .side-panel")
      )
        onEnd();
    };
    addEventListener("keydown", skip);
    return () => {
      for (const timer of timers) clearTimeout(timer);
      for (const stop of sounds) stop();
      removeEventListener("keydown", skip);
    };
  }, [startedAt]);

  const [title, detail] = captionOf(chapter, shuffle, dice);
  return (
    <div class="actions opening">
      <p class="caption">
        <b>{title}</b>
        <span>{detail}</span>
      </p>
      <button type="button" class="skip" onClick={onEnd}>
        {t.opening.skip}
      </button>
    </div>
  );
}

function captionOf({ name, pass = 1 }: Chapter, shuffle: Shuffle, dice: readonly number[]): [string, string] {
  const words = t.opening;
  // The break alone is over too soon to be read.
  if (name === "break" || (name === "deal" && dice.length > 0)) {
    const { first, second, seat } = readDice(dice);
    return [words.thrown(first, second), words.broken(at(t.winds, seat), first + second)];
  }
  if (name !== "shuffle") return [words[name], words.acted];
  if (shuffle.mode !== "hand-cut") return [t.shuffle.describe(shuffle), words[shuffle.mode]];
  const { cut, passes } = shuffle;
  return [words.pass(cut, pass, passes), words.cut(PILE_COUNT * cut, PILE_COUNT * frozenTiles(cut).length)];
}
