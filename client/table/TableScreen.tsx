import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import type { HandView } from "../../shared/game/view.ts";
import type { Tile, Wind } from "../../shared/tiles/tile.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";
import { t } from "../i18n/index.ts";
import { usePreferences } from "../storage/preferences.ts";
import { geometryStyle } from "./box-style.ts";
import { Centre } from "./Centre.tsx";
import { Commentary } from "./Commentary.tsx";
import { HandKeys, type TileMark } from "./HandKeys.tsx";
import { emphasise } from "./layout/emphasis.ts";
import { geometryFor, type Screen } from "./layout/geometry.ts";
import { layOut, type Placed } from "./layout/layout.ts";
import { mayAnimate } from "./may-animate.ts";
import { openingOf } from "./motion/opening.ts";
import { OpeningCaption } from "./OpeningCaption.tsx";
import { Plates } from "./Plates.tsx";
import type { SeatLabel } from "./seat-label.ts";
import { TableInWords } from "./TableInWords.tsx";
import { useLingering } from "./use-lingering.ts";
import { REACTION_MS, usePointer } from "./use-pointer.ts";
import { useScene } from "./use-scene.ts";
import { useTableSize } from "./use-table-size.ts";
import type { WinMoment } from "./use-win-moment.ts";
import { WinEffects } from "./WinEffects.tsx";
import "../styles/table/index.css";

/** The shuffle and the deal, to be acted before the hand is shown. */
export interface OpeningCue {
  readonly shuffle: Shuffle;
  /** The seed of the acting. It is public, and has no part in the wall. */
  readonly decoy: string;
  readonly onEnd: () => void;
}

interface TableScreenProps extends Pick<Screen, "hasRack" | "panel"> {
  readonly view: HandView;
  /** The latest, as the viewer may know them. Those that were not there before are acted and announced. */
  readonly events: readonly HandEvent[];
  /** The seat at the bottom. */
  readonly viewer: Wind;
  readonly handNumber: number;
  /** By seat. */
  readonly labels: readonly SeatLabel[];
  /** Stretches all motion. */
  readonly tempo?: number;
  /** Present while the viewer may discard. */
  readonly onDiscard?: (tile: Tile) => void;
  readonly marks?: ReadonlyMap<Tile, TileMark>;
  /** The discard that the coach would make. */
  readonly suggested?: Tile;
  readonly claimable?: readonly Tile[];
  readonly opening?: OpeningCue;
  readonly moment: WinMoment;
  /** Is given the tile of the viewer's hand that is lifted out, and whether a finger lifted it. */
  readonly children?: (chosen: Tile | undefined, byTouch: boolean) => ComponentChildren;
}

/** The whole window as a table: the Phaser scene, with names and the hand's keyboard controls over it. */
export function TableScreen(props: TableScreenProps): JSX.Element {
  const { view, events, viewer, handNumber, hasRack, panel, claimable, opening, moment, tempo = 1 } = props;
  const holder = useRef<HTMLDivElement>(null);
  const loaded = useScene(holder);
  const scene = loaded === "failed" ? undefined : loaded;
  const { width, height, density } = useTableSize(holder);
  const { labels: labelled } = usePreferences();
  const geometry = useMemo(
    () => geometryFor({ width, height, hasRack, panel }),
    [width, height, hasRack, panel],
  );
  const tiles = useMemo(() => layOut(view, viewer, geometry), [view, viewer, geometry]);
  const labels = props.labels.map((label, seat) => ({
    ...label,
    score: label.score - (moment.unpaid[seat] ?? 0),
  }));

  const hand = tiles.filter(
    ({ role, seat, face }) => role === "hand" && seat === viewer && face !== undefined,
  );
  // Nothing is played on a table that cannot be seen, or by a click or key that was meant to skip the opening.
  const unseen = useLingering(opening !== undefined, REACTION_MS) || !scene;
  const onDiscard = unseen ? undefined : props.onDiscard;
  const discard = onDiscard && (({ face }: Placed): void => void (face !== undefined && onDiscard(face)));
  const { pointed, raised, byTouch, point, handlers } = usePointer(
    geometry,
    opening ? [] : tiles,
    hand,
    discard,
  );

  const isDealt = view.turn !== undefined;
  const acted = useMemo(
    () => opening && openingOf(opening.shuffle, opening.decoy, view, viewer, geometry),
    [opening?.decoy, isDealt, geometry],
  );
  const startedAt = useMemo(
    () => (opening && scene && isDealt ? performance.now() : undefined),
    [opening?.decoy, scene, isDealt],
  );
  const press = (event: PointerEvent): void => {
    opening?.onEnd();
    handlers.onPointerDown(event);
  };

  useLayoutEffect(() => {
    scene?.show({
      geometry,
      density,
      labelled,
      events,
      wall: view.wall,
      tiles: emphasise(tiles, viewer, {
        raised: raised?.key,
        lit: pointed?.face,
        claimable,
        fan: moment.lit,
      }),
      tempo: mayAnimate() && !opening ? tempo : 0,
      film: acted && { tracks: acted.tracks, startedAt, tempo },
    });
  });

  const { stacked, small, rack } = geometry;
  const classes = [stacked ? "stacked" : "beside", small && "small", rack.rows === 2 && "narrow"];
  return (
    <main class={`table-screen ${classes.filter(Boolean).join(" ")}`} style={geometryStyle(geometry)}>
      <h1 class="unseen">{t.round(handNumber)}</h1>
      <div ref={holder} class={`scene ${raised ? "pointing" : ""}`} {...handlers} onPointerDown={press} />
      {scene && !opening && (
        <Centre view={view} viewer={viewer} handNumber={handNumber} labels={labels} geometry={geometry} />
      )}
      <Plates view={view} viewer={viewer} labels={labels} geometry={geometry} />
      <HandKeys
        geometry={geometry}
        hand={hand}
        marks={opening ? undefined : props.marks}
        suggested={hand.findLast(({ face }) => face === props.suggested)}
        onPoint={point}
        onDiscard={
          discard &&
          ((tile) => {
            point();
            discard(tile);
          })
        }
      />
      {opening && acted && (
        <OpeningCaption
          key={opening.decoy}
          {...opening}
          opening={acted}
          dice={view.dice}
          startedAt={startedAt}
          tempo={tempo}
        />
      )}
      {props.children?.(raised?.face, byTouch)}
      <WinEffects view={view} viewer={viewer} geometry={geometry} moment={moment} />
      <Commentary events={events} viewer={viewer} labels={labels} geometry={geometry} tempo={tempo} />
      <TableInWords view={view} labels={props.labels} />
      {loaded === "failed" && (
        <div class="paused stack" role="alert">
          <p>{t.table.notLoaded}</p>
          <button type="button" class="primary" onClick={() => location.reload()}>
            {t.table.tryAgain}
          </button>
        </div>
      )}
    </main>
  );
}
