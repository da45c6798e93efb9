import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Geometry } from "./layout/geometry.ts";
import { type Placed, tileAt } from "./layout/layout.ts";

export interface Pointer {
  /** The tile whose copies are lit. */
  readonly pointed?: Placed;
  /** The same tile, if it may be discarded. */
  readonly raised?: Placed;
  readonly byTouch: boolean;
  readonly point: (tile?: Placed) => void;
  readonly handlers: Record<
    "onPointerDown" | "onPointerUp" | "onPointerMove" | "onPointerLeave",
    (event: PointerEvent) => void
  >;
}

/** A press that comes sooner than this after a change was aimed at what was there before. */
export const REACTION_MS = 400;

/** A discard is a press and a release on one tile, both in the viewer's turn. A finger's first tap only chooses. */
export function usePointer(
  geometry: Geometry,
  tiles: readonly Placed[],
  hand: readonly Placed[],
  discard?: (tile: Placed) => void,
): Pointer {
  const [pointedKey, setPointedKey] = useState<string>();
  const [byTouch, setByTouch] = useState(false);
  const pressed = useRef<{ pointerId: number; key?: string; discards: boolean }>(undefined);
  const mayDiscard = discard !== undefined;
  // A tile touched while waiting must not count as chosen when the turn comes.
  useLayoutEffect(() => {
    pressed.current = undefined;
    if (byTouch) setPointedKey(undefined);
  }, [mayDiscard]);

  const pointed = tiles.find(({ key }) => key === pointedKey);
  const raised = mayDiscard && pointed && hand.includes(pointed) ? pointed : undefined;

  // A panel that opens or closes can put another tile under a pointer that was about to press.
  const { x, y, tileWidth } = geometry.rack;
  const shiftedAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (pointed && hand.includes(pointed)) shiftedAt.current = performance.now();
    pressed.current = undefined;
    setPointedKey(undefined);
  }, [x, y, tileWidth]);

  const under = ({ clientX, clientY, currentTarget }: MouseEvent): Placed | undefined => {
    const top = currentTarget instanceof Element ? currentTarget.getBoundingClientRect().top : 0;
    return tileAt(geometry, tiles, { x: clientX, y: clientY - top });
  };
  const isMouse = (event: PointerEvent): boolean => event.pointerType === "mouse";
  return {
    pointed,
    raised,
    byTouch,
    point: (tile) => setPointedKey(tile?.key),
    handlers: {
      onPointerDown(event) {
        const tile = under(event);
        const chosen = tile !== undefined && hand.includes(tile) && (isMouse(event) || tile === raised);
        const aimed = performance.now() > shiftedAt.current + REACTION_MS;
        pressed.current = {
          pointerId: event.pointerId,
          key: tile?.key,
          discards: mayDiscard && chosen && aimed && event.button === 0,
        };
      },
      onPointerUp(event) {
        const [tile, press] = [under(event), pressed.current];
        pressed.current = undefined;
        setByTouch(!isMouse(event));
        const discards =
          tile && press?.discards && press.pointerId === event.pointerId && press.key === tile.key;
        setPointedKey(discards ? undefined : tile?.key);
        if (discards) discard?.(tile);
      },
      onPointerMove: (event) => isMouse(event) && setPointedKey(under(event)?.key),
      onPointerLeave: (event) => isMouse(event) && setPointedKey(undefined),
    },
  };
}
