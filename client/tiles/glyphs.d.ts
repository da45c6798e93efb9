declare module "virtual:glyphs" {
  /** SVG path data by character, from LXGW WenKai (SIL Open Font Licence). */
  const outlines: Readonly<Record<string, string>>;
  export default outlines;
}
