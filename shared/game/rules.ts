import type { Scoring } from "../scoring/reading.ts";
import type { Wind } from "../tiles/tile.ts";
import { refusal } from "./reasons.ts";
import type { HandSetup } from "./state.ts";

/** Goes up whenever the same actions on the same wall could give another result. */
export const RULES_VERSION = 2;

/** What the table chose. The version says what those choices meant when it played. */
export interface HandRules {
  readonly version: number;
  readonly prevalent: Wind;
  readonly scoring: Scoring;
  /** Each seat draws from its own part of the wall. */
  readonly duplicate?: boolean;
}

type EngineRules = Omit<HandSetup, "wall">;

const present = ({ prevalent, scoring, duplicate }: HandRules): EngineRules => ({
  prevalent,
  scoring: duplicate && scoring === "standard" ? "competition" : scoring,
  duplicate,
});

/** A released version stays as it is, so that its hands keep their results. */
const VERSIONS: Readonly<Record<number, (rules: HandRules) => EngineRules>> = {
  1: (rules) => present(rules.scoring === "green-book" ? { ...rules, scoring: "green-book-1" } : rules),
  2: present,
};

export function engineRules(rules: HandRules): EngineRules {
  const select = VERSIONS[rules.version];
  if (!select) throw refusal("bad-record", "newer-rules", { version: rules.version });
  return select(rules);
}
