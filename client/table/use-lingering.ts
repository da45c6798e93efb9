import { useLayoutEffect, useState } from "preact/hooks";

/** True while `condition` is, and for some milliseconds afterwards. */
export function useLingering(condition: boolean, milliseconds: number): boolean {
  const [lingers, setLingers] = useState(condition);
  useLayoutEffect(() => {
    if (condition) return setLingers(true);
    const timer = setTimeout(() => setLingers(false), milliseconds);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition || lingers;
}
