/** Where in a file something is. */
export interface Place {
  /** Where several are read together. */
  readonly file?: string;
  /** Its name in a text log, or its number in a file of JSON. */
  readonly match?: string | number;
  readonly line?: number;
  /** In a list of JSON. */
  readonly item?: number;
  /** In a game record. */
  readonly hand?: number;
  /** Botzone's name for a match. */
  readonly id?: string;
}

/** Such as "match 61602cb4…, line 12". */
export function formatPlace(place: Place): string {
  const parts = (["match", "line", "item", "hand"] as const)
    .filter((part) => place[part] !== undefined)
    .map((part) => `${part} ${place[part]}`);
  if (place.file !== undefined) parts.unshift(place.file);
  return `${parts.join(", ")}${place.id === undefined ? "" : ` (${place.id})`}`;
}
