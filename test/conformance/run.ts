// npm run conformance -- FOLDER: checks the product against a folder of answer keys.

import { sum } from "../../shared/base/lists.ts";
import { checkFolder, checkGames } from "./checks.ts";
import { checkHands } from "./hands.ts";
import { checkImports } from "./imports.ts";

const folder = process.argv[2] ?? "test/fixtures";
const results = [
  ...checkFolder(folder),
  ...checkHands(folder),
  ...(await checkGames(folder)),
  ...(await checkImports(folder)),
];
if (results.length === 0) {
  console.error(`No answer keys in the scoring, walls, games or imports folders of ${folder}.`);
  process.exit(2);
}
for (const { file, cases, failures } of results) {
  console.log(`${file}: ${cases - failures.length} of ${cases} match`);
  for (const failure of failures.slice(0, 10)) console.log(`  ${failure}`);
}
const failed = sum(results.map(({ failures }) => failures.length));
console.log(`conformance: ${sum(results.map(({ cases }) => cases)) - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
