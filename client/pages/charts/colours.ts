// Each follows the theme, and names the colour that a saved picture has in its place.
export const COLOURS = [
  "var(--series-2, #1a7397)",
  "var(--series-1, #ba4629)",
  "var(--series-3, #7a4bb3)",
  "var(--series-0, #96650a)",
  "var(--ink, #16262a)",
];
export const GREEN = "var(--green, #11694a)";
