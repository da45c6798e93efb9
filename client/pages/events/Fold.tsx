import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** A card that is drawn, and fetches, only while it is open. `open` holds until the reader chooses. */
export function Fold({
  title,
  open = false,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? open;
  return (
    <details
      class="card fold"
      open={isOpen}
      onToggle={({ currentTarget }) => currentTarget.open !== isOpen && setChosen(currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
