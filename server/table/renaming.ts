import type { Participant } from "../../shared/game/hand.ts";

/** A new name for one person, whatever they are called, or for everyone who has exactly one name. */
export type Renaming = { readonly to: string } & (
  | { readonly person: string; readonly from?: undefined }
  | { readonly from: string; readonly person?: undefined }
);

export const isRenamed = (
  { person, from, to }: Renaming,
  who: Pick<Participant, "name" | "bot"> & { readonly person?: string | null },
): boolean => !who.bot && who.name !== to && (person ? who.person === person : who.name === from);
