import type { JSX } from "preact";

/** Strokes in a square of 24. */
const PATHS = {
  light:
    "M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1",
  dark: "M10.5 4a8.2 8.2 0 1 0 9.5 9.8A7.2 7.2 0 0 1 10.5 4",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4.5 20.5a7.5 6 0 0 1 15 0",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  flag: "M6 21V4M6 5h12l-3 4.5l3 4.5H6",
  menu: "M5 7h14M5 12h14M5 17h14",
  cross: "M7 7l10 10M17 7L7 17",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  again: "M5.5 13a6.6 6.6 0 1 0 1.9-5.5L5 10m0-4.5V10h4.5",
} as const;

/** Only a picture: whatever holds it says what it means. */
export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
