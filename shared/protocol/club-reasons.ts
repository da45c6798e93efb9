// Why a server refuses something about a club. `reasons.ts` takes these in.

type Limit = { limit: number };

export const CLUBS = {
  "no-such-club": () => "There is no club with that id.",
  "no-such-invite": () =>
    "That invite link is wrong, or has been replaced. Ask an organiser for the new one.",
  "no-such-member": () => "That person is not in this club.",
  "no-such-season": () => "There is no season with that id.",
  "organisers-only": () => "Only an organiser of the club can do that.",
  "last-organiser": () => "A club needs an organiser. Make another member one first.",
  "club-full": ({ limit }: Limit) => `A club has ${limit} members at most.`,
  "clubs-per-person": ({ limit }: Limit) => `A person may be in ${limit} clubs at most.`,
  "seasons-per-club": ({ limit }: Limit) => `A club has ${limit} seasons at most.`,
  "nights-per-season": ({ limit }: Limit) => `A season has ${limit} nights at most.`,
  "season-title-taken": () => "Another season of this club has that title.",
  "night-title-taken": () => "Another night of this season has that title.",
  "season-has-nights": () => "Only a season with no nights can be deleted.",
  "in-other-season": () => "That event is in another season. Take it out of that one first.",
  "own-event-only": () => "Only an event's host can do that, and not a co-host.",
};
