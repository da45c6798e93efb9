// Which person this browser is.
import type { Identity } from "../../shared/protocol/people.ts";
import { forgetReviews } from "./reviews.ts";
import { forgetTokens, load, save, saveName } from "./saved.ts";

export interface SavedIdentity extends Identity {
  /** The server has been shown the tokens that this browser held before. */
  readonly claimed?: boolean;
  /** This browser played games before it was this person. */
  readonly earlierGames?: boolean;
}

export const savedIdentity = (): SavedIdentity | undefined =>
  load<SavedIdentity | undefined>("person", undefined);

export function saveIdentity(identity: SavedIdentity): void {
  save("person", identity);
  save("signedOut", false);
}

/** What it saw of its games stays, since that is evidence, and the server's word must not wipe it. */
export function forgetIdentity(): void {
  save("person", null);
  saveName("");
  forgetTokens();
  forgetReviews();
}

/** By the server, and not from this browser. */
export const wasSignedOut = (): boolean => load("signedOut", false);

export function noteSignOut(key: string): void {
  if (savedIdentity()?.key !== key) return;
  forgetIdentity();
  save("signedOut", true);
}
