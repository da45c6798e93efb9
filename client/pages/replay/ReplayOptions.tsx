import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { Toggle } from "../../ui/fields.tsx";
import { DisplayToggles } from "../room/Menu.tsx";
import { ListChoice } from "./ListChoice.tsx";
import type { ReplayContext } from "./replay-context.ts";

interface OptionsProps {
  readonly replay: ReplayContext;
  readonly labels: readonly SeatLabel[];
  readonly onHand: (hand: number) => void;
}

/** The hand, the seat, and how they are shown. */
export function ReplayOptions({ replay, labels, onHand }: OptionsProps): JSX.Element {
  const { hands, position, go } = replay;
  const address = replay.addressOf({});
  return (
    <>
      <ListChoice
        label={t.game.hand}
        names={hands.map(({ title }) => title)}
        value={position.hand - 1}
        onChange={(index) => onHand(index + 1)}
      />
      <ListChoice
        label={t.replay.seat}
        names={WINDS.map((wind) => `${t.windLetters[wind]} ${at(labels, wind).name}`)}
        value={position.seat}
        onChange={(index) => go({ seat: at(WINDS, index) })}
      />
      <div class="toggles">
        <Toggle label={t.replay.allOpen} value={position.open} onChange={(open) => go({ open })} />
        <DisplayToggles />
      </div>
      {address && (
        <label class="field">
          {t.replay.link}
          <input
            type="text"
            readOnly
            value={location.origin + address}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}
