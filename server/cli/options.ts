import { InvalidArgumentError, Option } from "commander";
import { WIND_WORDS } from "../../shared/scoring/hand-input.ts";

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^[1-9]\d*$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`It must be a whole number from 1 to ${max}.`);
    return Number(text);
  };
}

export function positiveNumber(max: number): (text: string) => number {
  return (text) => {
    if (!(Number(text) > 0 && Number(text) <= max))
      throw new InvalidArgumentError(`It must be more than 0, and at most ${max}.`);
    return Number(text);
  };
}

export const dataOption = (): Option =>
  new Option("--data <folder>", "where games are kept").env("XIPAI_DATA").default("data");
export const seedOption = (): Option =>
  new Option("--seed <text>", "the same seed gives the same walls").default("1");
export const jobsOption = (): Option =>
  new Option("--jobs <count>", "processes to use (default: one for each core)").argParser(wholeNumber(256));

/** Botzone allows its slowest languages six seconds. */
export const timeLimitOption = (): Option =>
  new Option("--time-limit <seconds>", "for each answer of a program, and twice that for its first")
    .default(6)
    .argParser(positiveNumber(600));

export const windOption = (flags: string, meaning: string): Option =>
  new Option(flags, `${meaning}: ${WIND_WORDS.join(", ")} (default: east)`).argParser((word) =>
    word.toLowerCase(),
  );
