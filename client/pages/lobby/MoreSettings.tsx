import type { ComponentChildren, JSX } from "preact";
import type { Settings } from "../../../shared/protocol/settings.ts";
import { t } from "../../i18n/index.ts";
import { describeRules } from "../../ui/format.ts";
import { Tags } from "../../ui/Tags.tsx";

/** Fields that are folded away, with what they come to shown in their place. */
export function MoreSettings({
  settings,
  children,
}: {
  settings: Settings;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="more-settings">
      <details>
        <summary>{t.settings.more}</summary>
        <div class="stack">{children}</div>
      </details>
      <Tags tags={describeRules(settings)} />
    </div>
  );
}
