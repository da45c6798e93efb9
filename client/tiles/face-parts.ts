// The strokes that tile faces are drawn from, as SVG in a 60 × 80 box.
import outlines from "virtual:glyphs";
import { range } from "../../shared/base/lists.ts";

export const RED = "#c0232c";
export const GREEN = "#12753f";
export const BLUE = "#173a7c";
export const GOLD = "#d38a12";
const IVORY = "#fdfaf0";

export function glyph(
  character: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  weight = 22,
): string {
  const place = `translate(${x} ${y}) scale(${size / 1000})`;
  return `<path d="${outlines[character]}" transform="${place}" fill="${colour}" stroke="${colour}" stroke-width="${weight}" stroke-linejoin="round"/>`;
}

function disc(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
}

export function stroke(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function around(x: number, y: number, count: number, part: string): string {
  const turned = range(count).map((step) => `<g transform="rotate(${(360 * step) / count})">${part}</g>`);
  return `<g transform="translate(${x} ${y})">${turned.join("")}</g>`;
}

export function dot(x: number, y: number, radius: number, colour: string): string {
  return disc(x, y, radius, colour) + disc(x, y, radius * 0.66, IVORY) + disc(x, y, radius * 0.46, colour);
}

export function greatDot(): string {
  const petals = around(30, 40, 12, `<ellipse cy="-17.5" rx="2.6" ry="3.4" fill="${IVORY}"/>`);
  return disc(30, 40, 24, GREEN) + petals + disc(30, 40, 12.5, IVORY) + dot(30, 40, 10.5, RED);
}

export function stick(x: number, y: number, length: number, colour: string, tilt = 0): string {
  const end = length / 2 - 1.6;
  const joints = [-end, 0, end].map((joint) => stroke(`M-2.9 ${joint}h5.8`, colour, 3.2)).join("");
  const grain = stroke(`M0 ${2.8 - end}V-2.8M0 2.8V${end - 2.8}`, IVORY, 1.1);
  return `<g transform="translate(${x} ${y}) rotate(${tilt})">${stroke(`M0 ${1.2 - end}V${end - 1.2}`, colour, 5.6)}${joints}${grain}</g>`;
}

/** The one of bamboo: a peacock with its tail spread. */
export function bird(): string {
  const feather = `<path d="M0 0Q-9-22 0-33Q9-22 0 0" fill="${GREEN}" stroke="${IVORY}" stroke-width=".9"/>${disc(0, -24, 2.9, IVORY)}${disc(0, -24, 1.8, RED)}`;
  const tail = [-52, 52, -26, 26, 0].map(
    (angle) => `<g transform="translate(30 41) rotate(${angle})">${feather}</g>`,
  );
  return `${tail.join("")}${stroke("M27 61l-2 10l-4 2m4-2l3 2M33 61l1 10l-3 2m3-2l4 2", RED, 1.6)}
    <path d="M21 35q1-6 6-5t3 8q-1 4 4 6q9 3 13 12q-9 9-19 7q-11-3-8-14q3-7 1-14z" fill="${BLUE}" stroke="${IVORY}" stroke-width="1.2"/>
    <path d="M21.500 33l-7 3.500l7 1.500z" fill="${RED}"/>${disc(25, 34.5, 1.2, IVORY)}${stroke("M27 50q5 8 14 6M31 49q3 4 8 4", IVORY, 1.1)}`;
}

export function whiteDragon(): string {
  return (
    stroke("M11 13h38v54h-38z", BLUE, 4) +
    stroke("M21 19.500h18l3.500 3.500v34l-3.500 3.500h-18l-3.500-3.500v-34z", BLUE, 1.6)
  );
}

export function blossom(petals: number, colour: string): string {
  const petal = `<ellipse cy="-8" rx="${Math.min(5.2, 24 / petals)}" ry="6" fill="${colour}"/>`;
  const stem = `${stroke("M24 54q6 12 18 20", GREEN, 2)}<path d="M34 68q3-14 17-14q-3 13-17 14" fill="${GREEN}"/>`;
  return stem + around(22, 52, petals, petal) + disc(22, 52, 4, IVORY) + disc(22, 52, 2.6, GOLD);
}

export function bambooShoot(): string {
  const leaf = (angle: number): string =>
    `<path d="M0 0q12-7 26 0q-14 5-26 0" transform="translate(22 54) rotate(${angle})" fill="${GREEN}"/>`;
  return stick(17, 56, 36, GREEN, 6) + [-18, 14, 46].map(leaf).join("");
}

export const SEASON_SIGNS: readonly string[] = [
  `${stroke("M30 73V56", GREEN, 2.6)}<path d="M30 60q-18 1-19-17q18 0 19 17M30 57q1-16 19-15q-1 16-19 15" fill="${GREEN}"/>`,
  disc(30, 56, 8.5, RED) + around(30, 56, 10, stroke("M0-12v-5", GOLD, 2.4)),
  `<path d="M30 39l5 10l9-4l-2 10l7 3l-17 9h-4l-17-9l7-3l-2-10l9 4z" fill="${GOLD}"/>${stroke("M30 50v24", RED, 1.8)}`,
  around(30, 56, 6, stroke("M0 0v-17M-4.500-14l4.500 4l4.500-4", BLUE, 2)),
];
