import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../shared/base/lists.ts";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import { tilesLeft } from "../../shared/game/live-wall.ts";
import { seatAfter, turnsAfter } from "../../shared/game/state.ts";
import type { HandView } from "../../shared/game/view.ts";
import { type Tile, WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { usePreferences } from "../storage/preferences.ts";
import { Commentary } from "./Commentary.tsx";
import type { CentreModel } from "./centre.ts";
import { geometryFor } from "./geometry.ts";
import { boxStyle, HandKeys, type TileMark } from "./HandKeys.tsx";
import { layOut, type Placed, tileAt } from "./layout.ts";
import type { MountedScene } from "./mount.ts";
import type { SeatLabel } from "./seat-label.ts";

interface TableScreenProps {
  readonly view: HandView;
  /** The latest, as the viewer may know them. Those that were not there before are announced. */
  readonly events: readonly HandEvent[];
  /** The seat at the bottom. */
  readonly viewer: Wind;
  readonly handNumber: number;
  /** By seat. */
  readonly labels: readonly SeatLabel[];
  /** Present while the viewer may discard. */
  readonly onDiscard?: (tile: Tile) => void;
  readonly marks?: ReadonlyMap<Tile, TileMark>;
  /** Leaves a column free beside the table, if the screen is large enough. */
  readonly hasPanel?: boolean;
  /** Is given the tile of the viewer's hand that is lifted out, and whether a finger lifted it. */
  readonly children?: (chosen: Tile | undefined, byTouch: boolean) => ComponentChildren;
}

const PANEL_WIDTH = 330;

/** The whole window as a table: the Phaser scene, with names and the hand's keyboard controls over it. */
export function TableScreen({
  view,
  events,
  viewer,
  handNumber,
  labels,
  onDiscard,
  marks,
  hasPanel,
  children,
}: TableScreenProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const scene = useScene(holder);
  const { width: windowWidth, height, density } = useWindowSize();
  const docked = hasPanel && windowWidth >= 1100 && height >= 560;
  const width = windowWidth - (docked ? PANEL_WIDTH : 0);
  const geometry = useMemo(() => geometryFor(width, height), [width, height]);
  const tiles = useMemo(() => layOut(view, viewer, geometry), [view, viewer, geometry]);
  const [pointedKey, setPointedKey] = useState<string>();
  const [byTouch, setByTouch] = useState(false);
  const { labels: labelled } = usePreferences();
  // A tile touched while waiting must not count as chosen when the turn comes.
  const mayDiscard = onDiscard !== undefined;
  useLayoutEffect(() => {
    if (byTouch) setPointedKey(undefined);
  }, [mayDiscard]);

  const hand = tiles.filter(
    ({ role, seat, tile }) => role === "hand" && seat === viewer && tile !== undefined,
  );
  const pointed = tiles.find(({ key }) => key === pointedKey);
  const raised = onDiscard && pointed && hand.includes(pointed) ? pointed : undefined;

  useLayoutEffect(() => {
    const animate = !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const centre = centreOf(view, viewer, handNumber, labels);
    scene?.show({
      geometry,
      density,
      tiles,
      centre,
      raised: raised?.key,
      lit: pointed?.tile,
      labelled,
      animate,
    });
  });

  const discard = ({ tile }: Placed): void => {
    setPointedKey(undefined);
    if (tile !== undefined) onDiscard?.(tile);
  };
  const under = (event: MouseEvent): Placed | undefined =>
    tileAt(tiles, { x: event.offsetX, y: event.offsetY });
  const press = (event: PointerEvent): void => {
    const tile = under(event);
    setByTouch(event.pointerType !== "mouse");
    // A finger cannot hover, so its first tap only chooses.
    const confirmed = event.pointerType === "mouse" || tile === raised;
    if (event.button === 0 && tile && onDiscard && hand.includes(tile) && confirmed) discard(tile);
    else setPointedKey(tile?.key);
  };
  const hover = (event: PointerEvent): void => {
    if (event.pointerType === "mouse") setPointedKey(under(event)?.key);
  };

  const style = {
    "--half": `${width / 2}px`,
    "--panel": `${windowWidth - width}px`,
    "--rack": `${geometry.rack.height}px`,
    "--unit": `${geometry.unit}px`,
    "--free": `${at(geometry.plates, 3).y + at(geometry.plates, 3).height + at(geometry.plates, 3).width / 5}px`,
  };
  return (
    <main
      class={`table-screen ${geometry.portrait ? "portrait" : "landscape"} ${docked ? "docked" : ""}`}
      style={style}
    >
      <div
        ref={holder}
        class={`scene ${raised ? "pointing" : ""}`}
        onPointerUp={press}
        onPointerMove={hover}
      />
      {WINDS.map((seat) => (
        <div
          key={seat}
          class={`plate ${view.turn?.seat === seat ? "active" : ""}`}
          style={boxStyle(at(geometry.plates, turnsAfter(viewer, seat)))}
        >
          <b title={t.winds[seat]}>{t.windLetters[seat]}</b>
          <bdi>{at(labels, seat).name}</bdi>
          <small>{at(labels, seat).note}</small>
          {at(labels, seat).bubble && (
            <q key={at(labels, seat).bubble?.id} role="status">
              {at(labels, seat).bubble?.text}
            </q>
          )}
        </div>
      ))}
      <h1 class="unseen">{t.round(handNumber)}</h1>
      <HandKeys
        hand={hand}
        marks={marks}
        onPoint={({ key }) => setPointedKey(key)}
        onDiscard={onDiscard && discard}
      />
      {children?.(raised?.tile, byTouch)}
      <Commentary view={view} events={events} viewer={viewer} labels={labels} geometry={geometry} />
    </main>
  );
}

function centreOf(
  view: HandView,
  viewer: Wind,
  handNumber: number,
  labels: readonly SeatLabel[],
): CentreModel {
  const active = view.turn?.seat ?? view.offer?.seat;
  return {
    seats: WINDS.map((side) => seatAfter(viewer, side)).map((seat) => ({
      wind: t.windLetters[seat],
      score: String(at(labels, seat).score).replace("-", "−"),
      left: view.wall.subWalls && String(at(view.wall.subWalls, seat)),
    })),
    active: active === undefined ? undefined : turnsAfter(viewer, active),
    round: t.round(handNumber),
    tilesLeft: t.table.tilesLeft(tilesLeft(view.wall)),
  };
}

function useScene(holder: { current: HTMLElement | null }): MountedScene | undefined {
  const [scene, setScene] = useState<MountedScene>();
  useEffect(() => {
    const parent = holder.current;
    if (!parent) return;
    const mounting = import("./mount.ts").then(({ mountScene }) => mountScene(parent));
    void mounting.then(setScene);
    return () => void mounting.then((mounted) => mounted.destroy());
  }, [holder]);
  return scene;
}

function useWindowSize(): { width: number; height: number; density: number } {
  const measure = () => ({ width: innerWidth, height: innerHeight, density: Math.min(3, devicePixelRatio) });
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = (): void => setSize(measure());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  return size;
}
