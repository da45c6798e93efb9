import type { JSX } from "preact";
import { at, range } from "../../shared/base/lists.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { HandView } from "../../shared/game/view.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { signed } from "../ui/format.ts";
import { mainFan } from "../ui/main-fan.ts";
import { type Point, project } from "./layout/camera.ts";
import type { Geometry } from "./layout/geometry.ts";
import { onSide } from "./layout/piece.ts";
import type { WinMoment } from "./use-win-moment.ts";
import { gradeOf } from "./win-grade.ts";

interface EffectsProps {
  readonly view: HandView;
  readonly viewer: Wind;
  readonly geometry: Geometry;
  readonly moment: WinMoment;
}

/** By grade. */
const SPARKS = [0, 10, 22, 40];
const GOLDEN_ANGLE = 137.5;

/** What passes over the table when a hand is won: its name, with sparks for a big one, and the points on their way. */
export function WinEffects({
  view: { result },
  viewer,
  geometry,
  moment: { stage },
}: EffectsProps): JSX.Element | null {
  const win = result?.win;
  if (!win) return null;
  const main = mainFan(win);
  if (stage === "look" && main) {
    return (
      <div class={`win-banner grade-${gradeOf(win)}`} aria-hidden="true">
        {range(at(SPARKS, gradeOf(win))).map((spark) => (
          <i
            key={spark}
            style={{
              "--angle": `${spark * GOLDEN_ANGLE}deg`,
              "--reach": String(5 + (spark % 7)),
              "--lag": `${(spark % 5) * 110}ms`,
            }}
          />
        ))}
        <p>
          <b>{t.fanName(main.id)}</b>
        </p>
      </div>
    );
  }
  if (stage !== "pay") return null;
  const before = (seat: Wind): Point => {
    const side = turnsAfter(viewer, seat);
    return project(geometry.camera, onSide(side, 0, at(geometry.board.lanes, side).wall));
  };
  const to = before(win.seat);
  return (
    <div aria-hidden="true">
      {WINDS.map((seat) => {
        const { x, y } = before(seat);
        const style = {
          left: `${x}px`,
          top: `${y}px`,
          "--across": `${to.x - x}px`,
          "--down": `${to.y - y}px`,
        };
        return (
          <b key={seat} class={`payment ${seat === win.seat ? "gained" : "paid"}`} style={style}>
            {signed(at(result.payments, seat))}
          </b>
        );
      })}
    </div>
  );
}
