import type { JSX } from "preact";

interface TabsProps<Name extends string> {
  readonly label: string;
  readonly pages: readonly (readonly [path: string, name: Name])[];
  readonly titles: Readonly<Record<NoInfer<Name>, string>>;
  readonly current?: Name;
}

/** Links between the pages of one section. */
export function Tabs<Name extends string>({ label, pages, titles, current }: TabsProps<Name>): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {pages.map(([path, name]) => (
        <a key={path} href={path} aria-current={name === current ? "page" : undefined}>
          {titles[name]}
        </a>
      ))}
    </nav>
  );
}
