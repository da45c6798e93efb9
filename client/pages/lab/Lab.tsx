import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { Page } from "../../ui/Page.tsx";
import { EffortCurves } from "./EffortCurves.tsx";
import { CutSweep, OwnExperiment } from "./Experiments.tsx";
import { OwnWalls } from "./OwnWalls.tsx";
import { PaperExperiment } from "./PaperExperiment.tsx";
import { PassAnimation } from "./PassAnimation.tsx";
import { StudyResult } from "./StudyResult.tsx";

export function Lab(): JSX.Element {
  const [seed, setSeed] = useState("1");
  return (
    <Page
      title={t.lab.title}
      lead={t.lab.intro}
      actions={
        <label class="field">
          {t.lab.seed}
          <input type="text" value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
      }
    >
      <PaperExperiment seed={seed} />
      <EffortCurves />
      <StudyResult />
      <PassAnimation seed={seed} />
      <CutSweep seed={seed} />
      <OwnExperiment seed={seed} />
      <OwnWalls />
    </Page>
  );
}
