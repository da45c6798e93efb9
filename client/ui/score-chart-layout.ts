// Where the score chart's rules and labels go.
import { at, range, sum } from "../../shared/base/lists.ts";

const STEPS = [1, 2, 5, 10];
const LEAST_SPAN = 20;

/** Round numbers, evenly spaced and with 0 among them, that take in every score in about `wanted` steps. */
export function scoreTicks(scores: readonly number[], wanted: number): number[] {
  const [low, high] = [Math.min(0, ...scores), Math.max(0, ...scores)];
  const rough = Math.max(LEAST_SPAN, high - low) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (STEPS.find((size) => size * power >= rough) ?? 1);
  const [first, last] = [Math.min(-1, Math.floor(low / step)), Math.max(1, Math.ceil(high / step))];
  return range(last - first + 1, first).map((index) => index * step);
}

/** Moves labels apart until they are `gap` from each other, in the same order and between `top` and `bottom`. */
export function spreadLabels(wanted: readonly number[], gap: number, top: number, bottom: number): number[] {
  const order = range(wanted.length).sort((a, b) => at(wanted, a) - at(wanted, b));
  // Labels that would touch form a block, which is centred on where they want to be.
  const startOf = (block: readonly number[]): number => {
    const length = (block.length - 1) * gap;
    return Math.max(top, Math.min(bottom - length, sum(block) / block.length - length / 2));
  };
  const blocks: number[][] = [];
  for (const label of order) {
    let block = [at(wanted, label)];
    for (
      let last = blocks.at(-1);
      last && startOf(last) + last.length * gap > startOf(block);
      last = blocks.at(-1)
    ) {
      block = [...last, ...block];
      blocks.pop();
    }
    blocks.push(block);
  }
  const placed = blocks.flatMap((block) => block.map((_, index) => startOf(block) + index * gap));
  return wanted.map((_, label) => at(placed, order.indexOf(label)));
}

/** A guess in ems, on the wide side: a Chinese character or an emoji is square. */
export function textWidth(text: string): number {
  return sum([...text].map((letter) => (/[\u2e80-\u{10ffff}MWmw@]/u.test(letter) ? 1.05 : 0.66)));
}

export function shorten(text: string, ems: number): string {
  if (textWidth(text) <= ems) return text;
  const letters = [...text];
  while (letters.length > 1 && textWidth(`${letters.join("")}…`) > ems) letters.pop();
  return `${letters.join("")}…`;
}
