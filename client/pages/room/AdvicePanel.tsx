import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";

/** Beside the table, for notices and the coach. */
export function AdvicePanel({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="side-panel night" aria-label={t.table.advice} tabIndex={0}>
      {children}
    </section>
  );
}
