import type { JSX } from "preact";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { t } from "../../i18n/index.ts";
import { Tiles } from "../../tiles/Tiles.tsx";

type Topic = keyof typeof t.lessons;

/** The picture under each paragraph. */
const PICTURES: Partial<Record<Topic, readonly string[]>> = {
  goal: ["123m 555p 678s 777z 99m"],
  minimum: ["", "123m 456p 789s", "345m 345p 345s"],
  claims: ["456s 222p 7777z"],
};

export function Lesson({ topic }: { topic: Topic }): JSX.Element {
  return (
    <>
      {t.lessons[topic].text.map((paragraph, index) => {
        const groups = PICTURES[topic]?.[index]?.split(" ").filter(Boolean) ?? [];
        return (
          <div key={paragraph} class="lesson">
            <p>{paragraph}</p>
            <div class="example">
              {groups.map((group) => (
                <Tiles key={group} tiles={parseTiles(group)} />
              ))}
            </div>
          </div>
        );
      })}
    </>
  );
}
