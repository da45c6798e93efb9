import { randomUUID } from "node:crypto";
import { expect } from "vitest";

export function succeeded(answer) {
  expect(answer.message).toBeUndefined();
  return answer;
}

/** A club of `clientAt` clients, with one season. The first is its organiser. */
export async function foundClub([organiser, ...members], name = `Club ${randomUUID().slice(0, 8)}`) {
  const { id, invite } = succeeded(await organiser.post("/clubs", { name }));
  for (const member of members) succeeded(await member.post(`/invites/${invite}`));
  const path = `/clubs/${id}`;
  const season = succeeded(await organiser.post(`${path}/seasons`, { title: "Spring" }));
  const listed = (await organiser.get(path)).members;
  return {
    id,
    invite,
    path,
    seasonId: season.id,
    season: `/seasons/${season.id}`,
    member: (person) => `${path}/members/${listed.find(({ profile }) => profile === person.id).id}`,
  };
}

/** What one host does at an event. */
export function deskOf(host, eventId) {
  const path = `/events/${eventId}`;
  const act = async (act) => succeeded(await host.post(`${path}/acts`, { id: randomUUID(), act }));
  const result = async (round, scores) => {
    for (const [index, { lineup }] of (await host.get(path)).played[round - 1].tables.entries())
      await act({ type: "result", round, table: index + 1, scores: scores(lineup) });
  };
  return {
    eventId,
    path,
    act,
    /** `scores` are by entrant's number, and each table's must sum to zero. */
    result: (round, scores) => result(round, (lineup) => lineup.map((number) => scores[number])),
    resultByPlayer: (round, scores) => result(round, scores),
    /** A name is typed in by the host, and a client enters by itself. */
    async enter(...entrants) {
      for (const entrant of entrants) {
        if (typeof entrant === "string") await act({ type: "add", name: entrant });
        else succeeded(await entrant.post(`${path}/enter`, { name: entrant.name }));
      }
    },
    async startWithRealTiles(round, tables = 1) {
      await act({ type: "draw", round, method: "random" });
      for (let table = 1; table <= tables; table++) await act({ type: "real-table", round, table });
      succeeded(await host.post(`${path}/rounds`, { round }));
    },
  };
}

/** One round at one table with real tiles. */
export async function playNight(host, season, settings, entrants, scores) {
  const desk = deskOf(host, succeeded(await host.post(`${season}/nights`, settings)).eventId);
  await desk.enter(...entrants);
  await desk.startWithRealTiles(1);
  await desk.result(1, scores);
  return desk;
}
