import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord, HandRecord } from "../../../shared/game/record.ts";
import { t } from "../../i18n/index.ts";
import { loadScript } from "../../net/load-script.ts";
import { Problem } from "../../ui/Page.tsx";

type Loaded = typeof import("./ShufflePlayer.tsx");

/** The button that opens the player, whose code is loaded only then. */
export function PlayShuffle({ game, hand }: { game: GameRecord; hand: HandRecord }): JSX.Element {
  const [{ loaded, failed }, setState] = useState<{ loaded?: Loaded; failed?: boolean }>({});
  const open = (): Promise<void> =>
    loadScript(() => import("./ShufflePlayer.tsx")).then(
      (loaded) => setState({ loaded }),
      () => setState({ failed: true }),
    );
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open}>
        {t.shufflePlayer.open}
      </button>
      {failed && <Problem text={t.errors.network} />}
      {loaded && <loaded.ShufflePlayer game={game} hand={hand} onClose={() => setState({})} />}
    </>
  );
}
