import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { energiesOf } from "../../../shared/audit/energy.ts";
import { at, sum } from "../../../shared/base/lists.ts";
import type { GameRecord, HandRecord } from "../../../shared/game/record.ts";
import { originOf, termsOf } from "../../../shared/game/recording.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { PILE_COUNT, sortedPiles } from "../../../shared/wall/piles.ts";
import { replayShuffle, type ShuffleReplay, tilesAfter } from "../../../shared/wall/replay-shuffle.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Controls } from "./Controls.tsx";
import { EnergyLine } from "./EnergyLine.tsx";
import { Felt } from "./Felt.tsx";
import { layoutOf } from "./layout.ts";
import { usePlayback } from "./playback.ts";
import { movementTo, pictureOf, settled } from "./poses.ts";
import { isRound, timedStepAfter, timeSteps } from "./timeline.ts";

export interface ShufflePlayerProps {
  readonly game: GameRecord;
  readonly hand: HandRecord;
  readonly onClose: () => void;
}

/** A finished hand's real shuffle, run again face up. */
export function ShufflePlayer({ game, hand: { number, wall }, onClose }: ShufflePlayerProps): JSX.Element {
  // A game in progress is fetched again and again, but the wall of a hand that has ended never changes.
  const replay = useMemo(
    () => replayShuffle(originOf(termsOf(game, number, wall.shuffle), wall), parseTiles(wall.tiles)),
    [wall.commitment],
  );
  return (
    <Dialog title={`${t.proof.inHand(number)} · ${t.shuffle.describe(wall.shuffle)}`} onClose={onClose}>
      <Player replay={replay} flowers={game.rules.flowers} />
      <form method="dialog" class="shuffle-close">
        <button type="submit" class="quiet" aria-label={t.shufflePlayer.close}>
          <Icon name="cross" />
        </button>
      </form>
    </Dialog>
  );
}

function Player({ replay, flowers }: { replay: ShuffleReplay; flowers: boolean }): JSX.Element {
  const { start, steps, endsAsRecorded } = replay;
  const [still, narrow] = [useMedia("(prefers-reduced-motion: reduce)"), useMedia("(max-width: 680px)")];
  const layout = useMemo(() => layoutOf(steps, narrow), [steps, narrow]);
  const timeline = useMemo(() => timeSteps(steps, still), [steps, still]);
  const fixed = useMemo(() => steps.find((step) => step.kind === "pass")?.fixed ?? [], [steps]);
  const energies = useMemo(() => steps.map((step) => energiesOf(tilesAfter(start, step))), [steps]);
  const means = useMemo(() => energies.map((piles) => sum(piles) / PILE_COUNT), [energies]);

  const playback = usePlayback(timeline, !still);
  const { step, playing } = playback;
  const [timed, fraction] = [timedStepAfter(timeline, step), still ? 0 : playback.fraction];
  const [resting, movement] = useMemo(() => {
    const from = pictureOf(layout, at(steps, step), fixed);
    if (!timed) return [settled(from)];
    const next = at(steps, timed.to);
    const pictures = [from, pictureOf(layout, next, fixed)] as const;
    return [from, movementTo(layout, pictures, { step: next, ms: timed.ms, single: timed.to === step + 1 })];
  }, [layout, step, timed]);

  const under = timed && fraction > 0 ? timed.to : step;
  const { title, note } = useMemo(() => captionOf(replay, under, fixed.length), [replay, under]);
  const words = t.shufflePlayer;
  return (
    <div class="shuffle-player" style={{ "--shape": String(layout.width / layout.height) }}>
      <div class="felt night">
        <Felt
          start={start}
          layout={layout}
          picture={movement && fraction > 0 ? movement(fraction) : resting}
          playing={playing}
          label={words.picture}
        />
      </div>
      <div class={`shuffle-caption ${timed ? "" : endsAsRecorded ? "same" : "different"}`}>
        <p hidden={!timed}>
          <b>{title}</b> {note}
        </p>
        <p role="status">
          {!timed && <b>{endsAsRecorded ? words.same : words.different}</b>}{" "}
          {!timed && endsAsRecorded && flowers && words.flowers}
        </p>
      </div>
      <dl class="shuffle-energies">
        <div>
          <dt>{t.mixing.meanEnergy}</dt>
          <dd class="mean">{at(means, step).toFixed(1)}</dd>
        </div>
        <div>
          <dt>{"spots" in at(steps, step) ? words.ifPickedUp : words.piles}</dt>
          {at(energies, step).map((energy, pile) => (
            <dd key={pile}>{energy}</dd>
          ))}
        </div>
      </dl>
      <EnergyLine means={means} reached={step + fraction * (under - step)} />
      <Controls playback={playback} last={steps.length - 1} position={title} />
    </div>
  );
}

function captionOf(
  { start, steps }: ShuffleReplay,
  index: number,
  fixed: number,
): { title: string; note: string } {
  const [words, step] = [t.shufflePlayer, at(steps, index)];
  const { kind } = step;
  const sorted = start.join() === sortedPiles().join();
  if (kind === "start")
    return {
      title: sorted ? words.sorted : words.lastHand,
      note: fixed > 0 ? words.fixed(fixed) : words.notes.start,
    };
  const note = step.kind === "pass" ? words.mixed(step.taken.length, fixed) : words.notes[step.kind];
  if (!isRound(kind)) return { title: words.titles[kind], note };
  const [first, last] = [
    steps.findIndex((other) => other.kind === kind),
    steps.findLastIndex((other) => other.kind === kind),
  ];
  return { title: words.rounds[kind](index - first + 1, last - first + 1), note };
}

function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useEffect(() => {
    const update = (): void => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [media]);
  return matches;
}
