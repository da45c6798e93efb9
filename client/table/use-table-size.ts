import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The window, less the strip that the operator's notice takes above `scene`. */
export function useTableSize(scene: RefObject<HTMLElement | null>): {
  width: number;
  height: number;
  density: number;
} {
  const measure = () => ({
    width: innerWidth,
    height: innerHeight - (scene.current?.getBoundingClientRect().top ?? 0),
    density: Math.min(3, devicePixelRatio),
  });
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = (): void => setSize(measure());
    const observer = new ResizeObserver(update);
    if (scene.current) observer.observe(scene.current);
    addEventListener("resize", update);
    return () => {
      observer.disconnect();
      removeEventListener("resize", update);
    };
  }, []);
  return size;
}
