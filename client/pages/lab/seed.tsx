import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";

/** The field may have changed since the run, so a result names its own seed. */
export function SeedNote({ used, typed }: { used: string; typed: string }): JSX.Element {
  return (
    <p class={used === typed ? "hint" : "caution"}>
      {t.lab.fromSeed(used)} {used !== typed && t.lab.otherSeed}
    </p>
  );
}

/** A file's name, without its ending. */
export function withSeed(name: string, seed: string): string {
  return `${name}-seed-${seed.replace(/[^\p{L}\p{N}-]/gu, "_").slice(0, 60)}`;
}
