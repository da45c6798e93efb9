import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";

/** `name` is for a file that the server does not name. */
export function FileLink({ href, label, name }: { href: string; label: string; name?: string }): JSX.Element {
  return (
    <a class="button small" href={href} download={name}>
      <Icon name="download" />
      {label}
    </a>
  );
}
