import type { JSX } from "preact";

export function Tags({ tags }: { tags: readonly string[] }): JSX.Element {
  return (
    <ul class="tags">
      {tags.map((tag) => (
        <li key={tag}>{tag}</li>
      ))}
    </ul>
  );
}
