import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Playback } from "./playback.ts";

/** Play, pause and scrub. The arrow keys, Home, End and the space bar work on both controls. */
export function Controls({
  playback: { step, playing, toggle, seek },
  last,
  position,
}: {
  playback: Playback;
  last: number;
  position: string;
}): JSX.Element {
  const action = playing ? "pause" : step === last ? "again" : "play";
  const press = (event: KeyboardEvent): void => {
    const onButton = event.currentTarget instanceof HTMLButtonElement;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    // The button has the space bar already, and the slider has the other keys.
    if (event.altKey || (onButton ? to === undefined : event.key !== " ")) return;
    event.preventDefault();
    if (to === undefined) toggle();
    else seek(Math.max(0, Math.min(last, to)));
  };
  return (
    <>
      <button
        type="button"
        class="primary"
        aria-label={t.shufflePlayer[action]}
        onClick={toggle}
        onKeyDown={press}
      >
        <Icon name={action} />
      </button>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t.shufflePlayer.step}
        aria-valuetext={position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onKeyDown={press}
      />
    </>
  );
}
