import type { Explanation, Refusal } from "../../../shared/base/errors.ts";
import { formatPlace } from "../../../shared/formats/place.ts";
import { FILE_REASONS } from "../../../shared/formats/reasons.ts";
import { PROOF_REASONS } from "../../../shared/proof/reasons.ts";
import { HAND_REASONS } from "../../../shared/scoring/reasons.ts";
import { inEnglish, WITH_TILES } from "./errors.ts";
import { files } from "./files.ts";
import { proof } from "./proof.ts";

const SENTENCES = { ...WITH_TILES, ...HAND_REASONS, ...PROOF_REASONS, ...FILE_REASONS };

export const checks = {
  describe: (refusal: Refusal) => inEnglish(refusal, SENTENCES),
  /** What follows the headline of a finding. */
  detail: (why: Explanation) => ` (${inEnglish(why, SENTENCES)})`,
  proof,
  files,
  place: formatPlace,
  stopped: "The work stopped unexpectedly. Reload the page and try again.",
};
