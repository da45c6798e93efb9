// Do ratings order players of known strength, and after how many games? Games are drawn from a pool of real hands.
import {
  botRating,
  isProvisional,
  NEW_SKILL,
  RATING_PER_POINT,
  rateGame,
} from "../../server/people/rating.ts";
import { range, sum } from "../../shared/base/lists.ts";
import { pick, randomOf } from "../support/seeded.ts";
import { CLUB, playClubHands, TABLES } from "./club-hands.ts";
import { built } from "./measure.ts";

const CLUBS = 200;
const LOOKS = { 1: [40, 160, 640], 4: [10, 20, 40, 80, 160, 320], 16: [5, 10, 20, 40, 80] };
const MEMBERS = range(CLUB.length);
const mean = (values) => sum(values) / values.length;

/** In points a hand, such that two of one beat two of another by their difference. */
function strengthsIn(pool) {
  const meanOf = (member) =>
    mean(
      TABLES.flatMap((members, table) =>
        members.includes(member) ? pool[table].map((paid) => paid[members.indexOf(member)]) : [],
      ),
    );
  // A payment is a seat's strength less the mean of its table's, its own among them.
  return MEMBERS.map((member) => meanOf(member) / ((3 / 4) * (CLUB.length / (CLUB.length - 1))));
}

/** Everyone's skill each time that they have played one of `looks` games, on average. */
async function playSeason(pool, hands, looks, random) {
  const skills = MEMBERS.map(() => NEW_SKILL);
  const seen = [];
  for (let game = 1; seen.length < looks.length; game++) {
    const table = random.below(TABLES.length);
    const played = range(hands).map(() => pick(random, pool[table]));
    const seats = TABLES[table].map((member, place) => ({
      ...skills[member],
      score: sum(played.map((paid) => paid[place])),
    }));
    for (const [place, skill] of (await rateGame(seats, hands)).entries())
      skills[TABLES[table][place]] = skill;
    if (4 * game >= CLUB.length * looks[seen.length]) seen.push([...skills]);
  }
  return seen;
}

export async function report(pool) {
  const strengths = strengthsIn(pool);
  console.log(
    CLUB.map(([bot, careless], member) => `${bot} ${careless}%: ${strengths[member].toFixed(1)}`).join("; "),
  );
  const pairs = MEMBERS.flatMap((a) => MEMBERS.filter((b) => strengths[a] > strengths[b]).map((b) => [a, b]));
  const neighbours = MEMBERS.slice(1).map((member) => [member - 1, member]);
  for (const [hands, looks] of Object.entries(LOOKS)) {
    const seasons = [];
    for (const club of range(CLUBS))
      seasons.push(await playSeason(pool, Number(hands), looks, randomOf(`club ${club}`)));
    for (const [look, games] of looks.entries()) {
      const clubs = seasons.map((season) => season[look]);
      const percent = (test) => `${(100 * mean(clubs.map(test))).toFixed(0)}%`;
      const inOrder = (some) => percent((skills) => mean(some.map(([a, b]) => skills[a].mu > skills[b].mu)));
      const slope = mean(
        clubs.map((skills) => sum(MEMBERS.map((member) => skills[member].mu * strengths[member]))),
      );
      const figures = [
        `pairs in order ${inOrder(pairs)}`,
        `neighbours ${inOrder(neighbours)}`,
        `whole club ${percent((skills) => neighbours.every(([a, b]) => skills[a].mu > skills[b].mu))}`,
        `provisional ${percent((skills) => mean(skills.map(isProvisional)))}`,
        `deviation ${mean(clubs.flat().map(({ sigma }) => sigma)).toFixed(0)}`,
        `rating for a point ${(slope / sum(strengths.map((strength) => strength ** 2))).toFixed(1)}`,
      ];
      console.log(`${games} games of ${hands} each: ${figures.join("; ")}`);
    }
  }
  console.log(
    `The bots are rated at ${RATING_PER_POINT} for a point: greedy ${botRating("greedy")}, lookahead ${botRating("lookahead")}.`,
  );
}

export async function run() {
  await report(await playClubHands(built, Number(process.env.HANDS ?? 1000)));
}
