import { BaseSequencer, type TestSpecification } from "vitest/node";

/** They are short to read and long to run. Vitest goes by a file's size until it has timed it. */
const LONGEST =
  /\/(release\/|cli\/learning|store\/crash|rooms\/(whole-games|arbitrary-input|duplicate-room))/;

/** So that no core is left with a long file after the others have finished. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}
