import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { WASH_SIZES } from "../../../shared/wall/wash.ts";
import { TileImage } from "../../tiles/Tiles.tsx";
import { type Layout, type Point, TILE_HEIGHT } from "./layout.ts";
import type { Picture, Pose } from "./poses.ts";

const HAND_SIZE = 2.4;
const HAND =
  "M8 13V5.5a1.5 1.5 0 0 1 3 0V11m0-5.5V4a1.5 1.5 0 0 1 3 0v7m0-5.5a1.5 1.5 0 0 1 3 0V12m0-3.5a1.5 1.5 0 0 1 3 0V15c0 4-2.5 6.5-6 6.5c-3 0-4.5-1.2-6-3.5l-3.2-5a1.5 1.5 0 0 1 2.4-1.7L8 13";

interface FeltProps {
  readonly start: Uint8Array;
  readonly layout: Layout;
  readonly picture: Picture;
  /** While it is not playing, the style sheet glides the tiles to wherever they are put. */
  readonly playing: boolean;
  readonly label: string;
}

/**
 * The 136 tiles, face up. Each is made once, and a frame changes only what has moved. It moves a plain holder,
 * whose style is much quicker to work out than a tile's.
 */
export function Felt({ start, layout, picture, playing, label }: FeltProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const shown = useRef<readonly Pose[]>([]);
  const tiles = useMemo(
    () =>
      [...start].map((tile, place) => (
        <span key={place}>
          <TileImage tile={tile} />
        </span>
      )),
    [start],
  );
  useLayoutEffect(() => {
    holder.current?.querySelectorAll("span").forEach((element, tile) => {
      place(element, at(picture.tiles, tile), shown.current[tile]);
    });
    shown.current = picture.tiles;
  }, [picture]);
  return (
    <div
      ref={holder}
      class={`shuffle-tiles ${playing ? "" : "resting"}`}
      style={{ "--across": String(layout.width), aspectRatio: `${layout.width} / ${layout.height}` }}
      role="img"
      aria-label={label}
    >
      {tiles}
      {picture.palm && <PalmMark layout={layout} {...picture.palm} />}
    </div>
  );
}

function place(element: HTMLElement, { x, y, turn, scale, layer, mark }: Pose, old?: Pose): void {
  if (x !== old?.x || y !== old.y || turn !== old.turn || scale !== old.scale)
    element.style.transform = `${moveTo({ x, y }, 1, TILE_HEIGHT)} rotate(${turn}deg) scale(${scale})`;
  if (layer !== old?.layer) element.style.zIndex = String(layer);
  if (mark !== old?.mark) element.dataset.mark = mark ?? "";
}

/** In hundredths of the thing's own size, so that nothing needs measuring. */
const moveTo = ({ x, y }: Point, width: number, height: number): string =>
  `translate(${(100 * x) / width - 50}%, ${(100 * y) / height - 50}%)`;

/** A ring round what the palm gathered, and the hand itself. */
function PalmMark({ layout, down, now }: { layout: Layout; down: Point; now: Point }): JSX.Element {
  const [near, far] = [
    layout.onTable(0, 0),
    layout.onTable(2 * WASH_SIZES.palmRadius, 2 * WASH_SIZES.palmRadius),
  ];
  const box = (middle: Point, width: number, height: number): Record<string, string> => ({
    "--wide": String(width),
    "--high": String(height),
    transform: moveTo(middle, width, height),
  });
  return (
    <>
      <div class="shuffle-palm reach" style={box(down, far.x - near.x, far.y - near.y)} />
      <div class="shuffle-palm" style={box(now, HAND_SIZE, HAND_SIZE)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={HAND} />
        </svg>
      </div>
    </>
  );
}
