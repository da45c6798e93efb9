/** Whether anything should move: not in a hidden tab, and not for someone who has asked for less motion. */
export const mayAnimate = (): boolean =>
  !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
