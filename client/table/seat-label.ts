export interface SeatLabel {
  readonly name: string;
  readonly score: number;
  readonly note?: string;
  /** The viewer played this hand from this seat. */
  readonly mine?: boolean;
  /** Another person, whose turns are timed in the viewer's sight. */
  readonly timed?: boolean;
  /** Shown for a moment, each time that its id changes. */
  readonly bubble?: { readonly text: string; readonly id: number };
}
