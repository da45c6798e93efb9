import { useEffect, useState } from "preact/hooks";
import { loadScript } from "../net/load-script.ts";
import type { MountedScene } from "./scene/mount.ts";

/** Undefined while it loads. */
export function useScene(holder: { current: HTMLElement | null }): MountedScene | "failed" | undefined {
  const [scene, setScene] = useState<MountedScene | "failed">();
  useEffect(() => {
    const parent = holder.current;
    if (!parent) return;
    const mounting = loadScript(() => import("./scene/mount.ts")).then(({ mountScene }) =>
      mountScene(parent),
    );
    mounting.then(setScene, () => setScene("failed"));
    return () =>
      void mounting.then(
        (mounted) => mounted.destroy(),
        () => {},
      );
  }, [holder]);
  return scene;
}

export function useWindowSize(): { width: number; height: number; density: number } {
  const measure = () => ({ width: innerWidth, height: innerHeight, density: Math.min(3, devicePixelRatio) });
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = (): void => setSize(measure());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  return size;
}

/** Whether anything should move: not in a hidden tab, and not for someone who has asked for less motion. */
export const mayAnimate = (): boolean =>
  !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
