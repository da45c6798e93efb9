// The rooms and events of a day. Each is drawn from its label, and so from the seed.
import { range } from "../../shared/base/lists.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { keyOf, pick, randomOf } from "../support/seeded.ts";
import { PATIENCE_MS, waitFor } from "./waiting.ts";

const SHUFFLES = [{ mode: "rng" }, { mode: "wash", strokes: 20 }, { mode: "hand-cut", from: "last-hand" }];
const REPORT_MS = 250;

/** The first of each lane is short and rated, so that even a short run ends soon and has ratings. */
function settingsOf(random, number, lengths) {
  const rated = number % 3 === 0;
  return {
    hands: number === 0 ? 1 : pick(random, lengths),
    clock: "relaxed",
    rated,
    shuffle: pick(random, rated ? SHUFFLES.slice(0, 1) : SHUFFLES),
  };
}

function somePeople({ people }, random, count) {
  const first = random.below(people.length);
  return range(count).map((offset) => people[(first + offset) % people.length]);
}

/** Only its host can be a guest: another's token is lost if a fault strikes as they sit down. */
const roomWith = (bots, lengths) => async (day, label, number) => {
  const random = randomOf(label);
  const settings = {
    ...settingsOf(random, number, lengths),
    visibility: pick(random, ["public", "private"]),
  };
  const [person, ...others] = somePeople(day, random, 4 - bots.length);
  const { name, key } = settings.rated || random.below(2) ? person : { name: "Guest" };
  const { roomId, token } = await day.site.ask("/rooms", { key, body: { name, settings } });
  await day.playTable({ label, roomId, people: 4 - bots.length, bots }, [{ name, key, token }, ...others]);
};

const eventOf = (duplicate) => async (day, label, number) => {
  const { site } = day;
  const random = randomOf(label);
  const settings = { ...settingsOf(random, number, [1, 1, 4]), duplicate };
  if (duplicate) settings.shuffle = SHUFFLES[0];
  const rounds = settings.hands === 1 && number > 0 ? 3 : 2;
  const { eventId, token } = await site.ask("/events", { body: { title: "Bad luck", rounds, settings } });
  const path = `/events/${eventId}`;
  const entrants = [];
  for (const person of somePeople(day, random, 5)) {
    const { name, key } = settings.rated || random.below(2) ? person : { name: `Guest ${entrants.length}` };
    entrants.push({ name, key, ...(await site.ask(`${path}/enter`, { key, body: { name } })) });
  }
  day.events.push({ label, path, entrants: entrants.length });
  // Now and then one never comes, and a stand-in plays.
  const present = entrants.slice(number % 4 === 3 ? 1 : 0);
  for (const round of range(rounds, 1)) {
    const { tables } = await startRound(site, { path, token, round }, duplicate ? present : []);
    await Promise.all(
      tables.map(({ roomId, gameId, lineup }, index) =>
        day.playTable(
          { label: `${label}, round ${round}, table ${index + 1}`, roomId, gameId },
          present.filter(({ number }) => lineup.includes(number)),
        ),
      ),
    );
    const isOver = async () => (await site.ask(path)).status !== "playing";
    if (!(await waitFor(isOver, 2 * PATIENCE_MS, REPORT_MS)))
      throw new Error(`Round ${round} of "${label}" is stuck: its players have finished`);
  }
};

/** `contributors` add their values to a duplicate round's boards. Any step may come too late, and be refused. */
async function startRound(site, { path, token, round }, contributors) {
  const fromAll = (step, bodyOf) =>
    Promise.all(
      contributors.map((entrant) =>
        site.attempt(`${path}/${step}`, { body: { token: entrant.token, round, ...bodyOf?.(entrant) } }),
      ),
    );
  const valueFrom = (entrant) => keyOf(`${entrant.token} ${round}`).toString("hex");
  const seated = async () => {
    const { played, ceremony } = await site.ask(path);
    if (ceremony?.promises) await fromAll("reveal", (entrant) => ({ value: valueFrom(entrant) }));
    else if (ceremony) {
      const terms = { game: ceremony.event, hand: ceremony.board };
      await fromAll("commit", (entrant) => ({
        commitment: playerCommitment(terms, entrant.number, valueFrom(entrant)),
      }));
    }
    return played[round - 1];
  };
  await fromAll("attend");
  // A second try is refused if the first got through, so the report has the last word.
  const [answer, started] = await Promise.all([
    site.attempt(`${path}/rounds`, { body: { token, round } }),
    waitFor(seated, 2 * PATIENCE_MS, REPORT_MS),
  ]);
  if (!started) throw new Error(`Round ${round} of ${path} never started: ${answer.message}`);
  return started;
}

/** Games with a thinking bot are short: on a busy machine each of its moves takes its whole deadline. */
export const LANES = {
  "four people": roomWith([], [1, 4]),
  "two people and bots": roomWith(["lookahead", "greedy"], [1]),
  "one person and bots": roomWith(["lookahead", "greedy", "greedy"], [1]),
  event: eventOf(false),
  "duplicate event": eventOf(true),
};
