import type { JSX } from "preact";
import { range } from "../../../shared/base/lists.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { TileImage } from "../../tiles/Tiles.tsx";

const HAND = parseTiles("123m456p789s777z11s");
const STACKS = 17;

/** A winning hand, standing before a wall. */
export function Showcase(): JSX.Element {
  return (
    <div class="showcase" aria-hidden="true">
      <div class="showcase-wall">
        {range(STACKS).map((stack) => (
          <i key={stack} />
        ))}
      </div>
      <div class="showcase-hand">
        {HAND.map((tile, index) => (
          <TileImage key={index} tile={tile} />
        ))}
      </div>
    </div>
  );
}
