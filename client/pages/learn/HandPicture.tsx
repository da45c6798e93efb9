import type { JSX } from "preact";
import type { WinningHand } from "../../../shared/scoring/reading.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { t } from "../../i18n/index.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";

export function HandPicture({ hand: { melds, concealed, win } }: { hand: WinningHand }): JSX.Element {
  return (
    <div class="example">
      {melds.map((meld, index) => (
        <span key={index} class="meld">
          <Tiles tiles={meldTiles(meld)} />
          <small>{meld.kind === "concealed-kong" ? t.learn.concealed : t.learn.claimed}</small>
        </span>
      ))}
      <Tiles tiles={concealed} />
      <TileImage tile={win} mark="latest" />
    </div>
  );
}
