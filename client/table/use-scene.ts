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
