import { type Advice, advise } from "../../../shared/bots/coach.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { PlayerView } from "../../../shared/game/view.ts";

/** One seat's view is all that the worker is ever given. */
export interface Question {
  readonly view: PlayerView;
  readonly options: readonly Move[];
}

const TASKS = {
  advise: ({ view, options }: Question): Advice => advise(view, options),
  choose: (questions: readonly Question[]): Move[] =>
    questions.map(({ view, options }) => lookahead(view, options)),
};
export type Tasks = typeof TASKS;

addEventListener(
  "message",
  ({ data: { id, task, input } }: MessageEvent<{ id: number; task: keyof Tasks; input: never }>) =>
    postMessage({ id, result: TASKS[task](input) }),
);
