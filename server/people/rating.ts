// Ratings, by openskill's Plackett-Luce model. docs/people.md has the method, and what was measured.
import { at, sum } from "../../shared/base/lists.ts";
import type { BotName } from "../../shared/bots/names.ts";
import { type Finisher, placeOf } from "../../shared/game/match.ts";

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface RatedSeat extends Skill, Finisher {
  readonly isBot: boolean;
}

export const NEW_SKILL: Skill = { mu: 1500, sigma: 150 };

/** `npm run bench -- ratings` measures it. */
export const RATING_PER_POINT = 27;

/**
 * By how many points a hand each beats `greedy`, two against two. Halved, they lie within the intervals in docs/bots.md.
 * `xipai rebuild` rates past games by them, so a change would move ratings that people already have.
 */
const BOT_LEADS: Readonly<Record<BotName, number>> = { greedy: 0, lookahead: 3.8, learned: 4.18 };

export const botRating = (bot: BotName): number =>
  Math.round(NEW_SKILL.mu + RATING_PER_POINT * BOT_LEADS[bot]);

export const isProvisional = ({ sigma }: Skill): boolean => sigma > 90;

/** A table of bots says nothing of someone who is further above them than this. */
const MOST_ABOVE_BOTS = 100;
/** One hand's luck. With it, 400 points are odds of ten to one over 16 hands. */
const HAND_BETA = 800 / Math.LN10;
/** How far skill may drift in one hand. */
const HAND_TAU = 1.5;

/** Each seat's skill after a game of so many hands. A bot's never changes. */
export async function rateGame(seats: readonly RatedSeat[], hands: number): Promise<Skill[]> {
  // Its modules take a fifth of a second to load, which a server with no rated games need not pay.
  const { rate } = await import("openskill");
  // With the default gamma, which is made for games of little luck, a deviation would hardly ever shrink.
  const options = { beta: HAND_BETA / Math.sqrt(hands), tau: HAND_TAU * Math.sqrt(hands), gamma: () => 1 };
  const teams = seats.map(({ mu, sigma }) => [{ mu, sigma }]);
  return seats.map((seat, player) => {
    const before = { mu: seat.mu, sigma: seat.sigma };
    const others = seats.filter((other) => other !== seat);
    // The weakest bot takes over from whoever leaves, so a made-up person who does is worth no more than that.
    const ceiling = others.every(({ isBot, left }) => isBot || left)
      ? sum(others.map(({ mu, left }) => (left ? botRating("greedy") : mu))) / others.length + MOST_ABOVE_BOTS
      : Infinity;
    // Only among real bots: someone else's leaving must not cancel a loss.
    const saysNothing = seat.mu > ceiling && !seat.left && others.every(({ isBot }) => isBot);
    if (seat.isBot || saysNothing) return before;
    // Each who left is last alone, however many did.
    const rank = seats.map((other) =>
      other === seat && seat.left ? seats.length + 1 : placeOf(other, seats),
    );
    const { mu, sigma } = at(at(rate(teams, { ...options, rank }), player), 0);
    return { mu: Math.min(mu, Math.max(seat.mu, ceiling)), sigma };
  });
}
