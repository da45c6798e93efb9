import type { CSSProperties, JSX } from "preact";
import { at } from "../../shared/base/lists.ts";
import { tilesLeft } from "../../shared/game/live-wall.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { HandView } from "../../shared/game/view.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { signed } from "../ui/format.ts";
import { boxStyle } from "./box-style.ts";
import { TALL_BOARD } from "./layout/board.ts";
import { project } from "./layout/camera.ts";
import type { Geometry } from "./layout/geometry.ts";
import { TILE_THICKNESS } from "./layout/piece.ts";
import type { SeatLabel } from "./seat-label.ts";

interface CentreProps {
  readonly view: HandView;
  readonly viewer: Wind;
  readonly handNumber: number;
  readonly labels: readonly SeatLabel[];
  readonly geometry: Geometry;
}

/** The box in the middle: winds, scores, the round, the tiles left, and a light before whoever is to play. */
export function Centre({ view, viewer, handNumber, labels, geometry }: CentreProps): JSX.Element {
  const active = view.turn?.seat ?? view.offer?.seat;
  const left = tilesLeft(view.wall);
  return (
    <div
      class={`centre night ${geometry.board === TALL_BOARD ? "upright" : ""}`}
      style={shapeOf(geometry)}
      aria-hidden="true"
    >
      <b>{t.round(handNumber)}</b>
      {!view.result && <span class={left <= 8 ? "left few" : "left"}>{t.table.tilesLeft(left)}</span>}
      {WINDS.map((seat) => (
        <p
          key={seat}
          class={`side-${turnsAfter(viewer, seat)} seat-${seat} ${seat === active ? "active" : ""}`}
        >
          <i>{t.windLetters[seat]}</i>
          <span key={at(labels, seat).score}>{signed(at(labels, seat).score)}</span>
          {view.wall.subWalls && !view.result && <small>{at(view.wall.subWalls, seat)}</small>}
        </p>
      ))}
    </div>
  );
}

/** It lies on the felt, and ends where the viewer's own discards would hide it. */
function shapeOf({ camera, board }: Geometry): CSSProperties {
  const [across, down] = [at(board.lanes, 1).river - 0.16, at(board.lanes, 0).river - 0.12];
  const far = project(camera, { x: across, y: 0, z: -down });
  const near = project(camera, { x: across, y: 0, z: down - TILE_THICKNESS / Math.tan(camera.pitch) });
  const width = 2 * (near.x - camera.centre.x);
  return {
    ...boxStyle({ x: near.x - width, y: far.y, width, height: near.y - far.y }),
    "--taper": `${near.x - far.x}px`,
  };
}
