import type { JSX } from "preact";
import type { GamePeople } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { ratingChangeOf } from "../../ui/GameList.tsx";

/** The way to their profiles, and what the game did to their ratings. */
export function GamePlayers({ people }: Pick<GamePeople, "people">): JSX.Element | null {
  if (people.length === 0) return null;
  return (
    <p class="row">
      <span class="hint">{t.people.profiles}</span>
      {people
        .toSorted((a, b) => a.player - b.player)
        .map((person) => (
          <a key={person.id} class="button small" href={`/people/${person.id}`}>
            <bdi>{person.name}</bdi>
            <span class="hint">
              {[ratingChangeOf(person), person.left && t.people.left].filter(Boolean).join(" · ")}
            </span>
          </a>
        ))}
    </p>
  );
}
