export interface SeatLabel {
  readonly name: string;
  readonly score: number;
  readonly note?: string;
  /** Shown for a moment, each time that its id changes. */
  readonly bubble?: { readonly text: string; readonly id: number };
}
