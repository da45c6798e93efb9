// A folder's `reasons.ts` is a table from each of its reasons to the English for it. A language has a table of the same shape.
import { type ErrorCode, type Explanation, XipaiError } from "./errors.ts";

/** Messages write tiles in notation, which is each sentence's default. A page passes their names. */
export type NameTiles = (tiles: readonly number[]) => string;

/** In English. */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export type Sentences = Readonly<Record<string, (values: never, name?: NameTiles) => string>>;

/** The values that a sentence takes, as a list of one or none. */
type ValuesOf<Sentence> = Sentence extends () => string
  ? []
  : Sentence extends (values: infer Values) => string
    ? [values: Values]
    : never;

/** The reasons that take no values. */
export type PlainReason<Table extends Sentences> = {
  [Reason in keyof Table]: Table[Reason] extends () => string ? Reason : never;
}[keyof Table];

/** What another language must supply for a table. */
export type Translation<Table extends Sentences> = {
  readonly [Reason in keyof Table]: (...values: ValuesOf<Table[Reason]>) => string;
};

export interface Reasons<Table extends Sentences> {
  explain<Reason extends keyof Table & string>(
    reason: Reason,
    ...values: ValuesOf<Table[Reason]>
  ): Explanation;
  refusal<Reason extends keyof Table & string>(
    code: ErrorCode,
    reason: Reason,
    ...values: ValuesOf<Table[Reason]>
  ): XipaiError;
}

export function reasonsOf<Table extends Sentences>(table: Table): Reasons<Table> {
  const explain = (reason: keyof Table & string, ...[values = {}]: unknown[]): Explanation => ({
    message: table[reason]?.(values as never) ?? reason,
    reason,
    values: Object(values),
  });
  return { explain, refusal: (code, reason, ...values) => new XipaiError(code, explain(reason, ...values)) };
}

/** Words an explanation afresh, causes first. `otherwise` is asked for a reason that the table lacks. */
export function reword<Unknown extends string | undefined>(
  explanation: Explanation,
  table: Sentences,
  otherwise: (explanation: Explanation) => Unknown,
  name?: NameTiles,
): string | Unknown {
  const { reason = "", values = {} } = explanation;
  const sentence = Object.hasOwn(table, reason) && table[reason];
  if (!sentence) return otherwise(explanation);
  const { cause }: { cause?: Explanation } = values;
  if (!cause) return sentence(values as never, name);
  const message = reword(cause, table, otherwise, name);
  if (message === undefined) return otherwise(explanation);
  return sentence({ ...values, cause: { ...cause, message } } as never, name);
}
