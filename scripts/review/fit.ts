// npm run fit:review: refits the review's models to the self-play of `lookahead`. Raise REVIEW_VERSION afterwards.

import { writeFileSync } from "node:fs";
import { range } from "../../shared/base/lists.ts";
import { fitModels } from "./fit-models.ts";
import { HANDS, sampleHand } from "./self-play.ts";

writeFileSync("shared/review/moves/fitted.ts", fitModels(range(HANDS).flatMap(sampleHand), HANDS));
