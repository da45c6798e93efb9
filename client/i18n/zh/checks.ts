import type { checks as english } from "../en/checks.ts";
import { describeWith, FROM_SERVER, inChinese } from "./errors.ts";
import { files } from "./files.ts";
import { proof } from "./proof.ts";
import { FILES, placeName } from "./reasons/files.ts";
import { HANDS, NOTATION } from "./reasons/hands.ts";
import { PROOFS } from "./reasons/proofs.ts";

export const SENTENCES = { ...FROM_SERVER, ...NOTATION, ...HANDS, ...PROOFS, ...FILES };

export const checks: typeof english = {
  describe: describeWith(SENTENCES),
  detail: (why) => `。${inChinese(why, SENTENCES) ?? ""}`,
  proof,
  files,
  place: placeName,
  stopped: "处理意外中止，请刷新页面后重试。",
};
