import type { JSX } from "preact";
import { at, range } from "../../../shared/base/lists.ts";
import { FLOWERS, HONORS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { savedName } from "../../storage/saved.ts";
import { faceUrl } from "../../tiles/faces.ts";
import { Card } from "../../ui/Page.tsx";
import { GuideOffer } from "./GuideOffer.tsx";
import { LearnPage } from "./LearnPage.tsx";
import { Lesson } from "./Lesson.tsx";

const FAMILIES = [range(9), range(9, 9), range(9, 18), HONORS, FLOWERS];
const TOPICS = ["goal", "turn", "claims", "minimum", "waiting", "payment"] as const;

export function HowToPlay(): JSX.Element {
  return (
    <LearnPage page="howTo">
      <GuideOffer name={savedName()} />
      <div class="flow">
        <Card title={t.learn.tiles}>
          {FAMILIES.map((tiles, family) => (
            <div key={family} class="lesson families">
              <p>{at(t.learn.families, family)}</p>
              <span class="tiles">
                {tiles.map((tile) => (
                  <img
                    key={tile}
                    class="tile"
                    src={faceUrl(tile, true)}
                    alt={t.tile(tile)}
                    title={t.tile(tile)}
                  />
                ))}
              </span>
            </div>
          ))}
        </Card>
        {TOPICS.map((topic) => (
          <Card key={topic} title={t.lessons[topic].title}>
            <Lesson topic={topic} />
          </Card>
        ))}
      </div>
    </LearnPage>
  );
}
