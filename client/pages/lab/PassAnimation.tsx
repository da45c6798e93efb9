import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { energiesOf } from "../../../shared/audit/energy.ts";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { at, range } from "../../../shared/base/lists.ts";
import { DEFAULT_CUT, handCutPass, MAX_CUT, windowStart } from "../../../shared/wall/hand-cut.ts";
import { PILE_SIZE, WALL_SIZE } from "../../../shared/wall/piles.ts";
import { t } from "../../i18n/index.ts";
import { faceUrl } from "../../tiles/faces.ts";
import { WholeNumber } from "../../ui/fields.tsx";
import { Card } from "../../ui/Page.tsx";

const STEPS = 3;
const POOL_ROW = 4.5;

/** Follows each tile, by its place in the sorted wall, through the very pass that rooms use. */
export function PassAnimation({ seed }: { seed: string }): JSX.Element {
  const [cut, setCut] = useState(DEFAULT_CUT);
  const [clicks, setClicks] = useState(0);
  const [passes, step] = [Math.floor(clicks / STEPS), clicks % STEPS];
  const { before, after } = useMemo(() => {
    const pass = handCutPass(cut, new QuickRandom(seed));
    const before = Uint8Array.from(range(WALL_SIZE));
    for (let done = 0; done < passes; done++) pass(before);
    const after = before.slice();
    pass(after);
    return { before, after };
  }, [cut, passes, seed]);

  const tiles = range(WALL_SIZE).map((id) => {
    const [from, to] = [before.indexOf(id), after.indexOf(id)];
    const lifted = to % PILE_SIZE < cut;
    const place = step === 0 || (step === 1 && !lifted) ? from : to;
    const row = Math.floor(place / PILE_SIZE) + (lifted && step > 0 ? POOL_ROW : 0);
    const mark = (lifted && "latest") || (id % PILE_SIZE >= windowStart(cut) + cut ? "frozen" : "");
    return (
      <img
        key={id}
        class={`tile ${mark}`}
        src={faceUrl(id % PILE_SIZE)}
        alt=""
        style={{ "--row": String(row), "--column": String(place % PILE_SIZE) }}
      />
    );
  });
  const changeCut = (next: number): void => {
    setCut(next);
    setClicks(0);
  };
  return (
    <Card title={t.lab.onePass}>
      <p class="hint">{t.lab.onePassHint}</p>
      <div class="row">
        <WholeNumber label={t.shuffle.cut} max={MAX_CUT} value={cut} onChange={changeCut} />
        <button type="button" class="primary" onClick={() => setClicks(clicks + 1)}>
          {at(t.lab.steps, step)}
        </button>
        <button type="button" onClick={() => setClicks(0)}>
          {t.lab.reset}
        </button>
      </div>
      <div class="pass-stage">{tiles}</div>
      <p role="status">
        {t.lab.passesDone(passes, energiesOf(before.map((id) => id % PILE_SIZE)).join(" · "))}
      </p>
    </Card>
  );
}
