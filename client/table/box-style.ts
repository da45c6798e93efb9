import type { CSSProperties } from "preact";
import type { Box } from "./layout/camera.ts";
import type { Geometry } from "./layout/geometry.ts";

export const boxStyle = ({ x, y, width, height }: Box): CSSProperties => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** Gives the style sheets the places that the geometry has kept free, each as a value for `inset`. */
export function geometryStyle(geometry: Geometry): CSSProperties {
  const { width, height, camera, corners, strip, switches, panelBox, size } = geometry;
  const inset = (box: Box): string =>
    `${box.y}px ${width - box.x - box.width}px ${height - box.y - box.height}px ${box.x}px`;
  return {
    "--unit": `${camera.zoom}px`,
    "--size": String(size),
    "--middle-x": `${camera.centre.x}px`,
    "--middle-y": `${camera.centre.y}px`,
    "--left-corner": inset(corners[0]),
    "--right-corner": inset(corners[1]),
    "--strip": inset(strip),
    "--switches": inset(switches),
    "--panel": panelBox ? inset(panelBox) : "100%",
  };
}
