import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";

interface DropBoxProps {
  readonly label: string;
  /** In the order of their names, with 2 before 10. */
  readonly onFiles: (files: File[]) => void;
  /** Leaves room for what is shown under it. */
  readonly compact?: boolean;
}

const BY_NAME = new Intl.Collator("en", { numeric: true });

export function DropBox({ label, onFiles, compact }: DropBoxProps): JSX.Element {
  const [over, setOver] = useState(false);
  const take = (files?: FileList | null): void => {
    if (files?.length) onFiles([...files].sort((a, b) => BY_NAME.compare(a.name, b.name)));
  };
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files);
  };
  return (
    <label
      class={`drop-box ${over ? "over" : ""} ${compact ? "compact" : ""}`}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <Icon name="upload" />
      {label}
      {/* Emptied first, so that choosing the same file again after mending it is noticed. */}
      <input
        type="file"
        multiple
        class="unseen"
        onClick={({ currentTarget }) => Object.assign(currentTarget, { value: "" })}
        onChange={({ currentTarget }) => take(currentTarget.files)}
      />
    </label>
  );
}
