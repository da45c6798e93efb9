import type { JSX } from "preact";
import { judgeWall } from "../../../shared/audit/wall-verdict.ts";
import { at } from "../../../shared/base/lists.ts";
import type { BoardRecord, GameRecord, HandRecord } from "../../../shared/game/record.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { modeOf } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { energyFact, Facts } from "../../ui/SeriesSummary.tsx";
import { PlayShuffle } from "../shuffle-player/PlayShuffle.tsx";
import { ShareHand } from "./ShareHand.tsx";
import { WallPiles } from "./WallPiles.tsx";

export function HandCard({
  game,
  hand,
  replayable = true,
}: {
  game: GameRecord;
  hand: HandRecord;
  replayable?: boolean;
}): JSX.Element {
  const { number, wall } = hand;
  const tiles = parseTiles(wall.tiles);
  const judged = judgeWall(tiles);
  const contributions = wall.contributions.map(({ commitment, value }, seat): [string, string] => [
    at(t.winds, seat),
    value ?? (commitment ? t.proof.leftOut : t.proof.absent),
  ]);
  return (
    <section class="card wall-card" id={`hand-${number}`}>
      <div class="spread">
        <h2>{`${t.proof.inHand(number)} · ${t.shuffle.describe(wall.shuffle)}`}</h2>
        <div class="row">
          <PlayShuffle game={game} hand={hand} />
          {replayable && <ShareHand gameId={game.id} number={number} />}
          {replayable && (
            <a class="button" href={`/replay/${game.id}/${number}`}>
              {t.proof.replay}
            </a>
          )}
        </div>
      </div>
      <p>
        <VerdictBadge verdict={judged.verdict} /> {t.mixing.wall(judged)}{" "}
        {judged.verdict === "suspect" && !modeOf(wall.shuffle).isUniform(wall.shuffle) && t.mixing.chosen}
      </p>
      <WallPiles tiles={tiles} judged={judged} />
      <details>
        <summary>{t.mixing.statistics}</summary>
        <p class="hint">{t.mixing.bonds}</p>
        <Facts
          facts={[
            energyFact(judged.meanEnergy),
            [t.mixing.energyTail, t.mixing.rarity(judged.energyProbability)],
            [t.mixing.agreeing, judged.agreeingPlaces.join(", ") || t.mixing.none],
            [t.proof.dice, wall.dice.join(" ")],
            [t.proof.commitment, wall.commitment],
            [t.proof.seed, wall.seed],
            ...(wall.board ? boardFacts(wall.board) : contributions),
          ]}
        />
      </details>
    </section>
  );
}

function boardFacts({ number, values }: BoardRecord): [string, string][] {
  return [
    [t.events.board, String(number)],
    [t.events.contributors, values.join(" ") || t.proof.absent],
  ];
}
