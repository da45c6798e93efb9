import type { PaceName } from "../../../shared/protocol/constants.ts";

/** Factors on the length of all motion, so that it keeps up with the room's pace. */
export const TEMPOS: Record<PaceName, number> = { calm: 1.15, normal: 1, quick: 0.55 };
