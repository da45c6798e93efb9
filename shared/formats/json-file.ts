import { XipaiError } from "../base/errors.ts";
import { type Line, MAX_LINE_LENGTH, prepend } from "./lines.ts";

export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One value on each line, or a single one over many lines. `json` is undefined for one that is broken. */
export async function* readJson(
  lines: AsyncGenerator<Line>,
): AsyncGenerator<{ number: number; json: unknown }> {
  const head: Line[] = [];
  let length = 0;
  // If the first or second line is a whole value by itself, each line is taken to be one.
  for (let next = await lines.next(); !next.done; next = await lines.next()) {
    const { text, number } = next.value;
    head.push(next.value);
    length += text.length;
    if (
      head.length <= 2 &&
      /^[[{]/.test(text) &&
      !/^[[{]$/.test(head[0]?.text ?? "") &&
      tryJson(text) !== undefined
    ) {
      for await (const { number, text } of prepend(head, lines))
        if (!text.startsWith("#")) yield { number, json: tryJson(text) };
      return;
    }
    if (length > MAX_LINE_LENGTH)
      throw new XipaiError(
        "bad-input",
        `By line ${number}, one JSON value is longer than ${MAX_LINE_LENGTH} characters. Put one match on each line.`,
      );
  }
  if (head[0]) yield { number: head[0].number, json: tryJson(head.map(({ text }) => text).join("")) };
}
