import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";

export function DropBox({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const [over, setOver] = useState(false);
  const take = (files?: FileList | null): void => {
    if (files?.[0]) onFile(files[0]);
  };
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files);
  };
  return (
    <label class={`drop-box ${over ? "over" : ""}`} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <Icon name="upload" />
      {label}
      {/* Emptied first, so that choosing the same file again after mending it is noticed. */}
      <input
        type="file"
        class="unseen"
        onClick={({ currentTarget }) => Object.assign(currentTarget, { value: "" })}
        onChange={({ currentTarget }) => take(currentTarget.files)}
      />
    </label>
  );
}
