import { useEffect, useState } from "preact/hooks";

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
