import { Callbacks, Decoder, Reflection } from "@colyseus/schema";
import { expect, onTestFinished, test, vi } from "vitest";
import { ClientCopy, joiningSerializer } from "../../../server/rooms/client-copy.ts";
import { ShownTable } from "../../../server/rooms/shown-table.ts";
import { TableState } from "../../../shared/protocol/state.ts";
import { plain } from "../../support/event-reader.ts";
import { sameJson } from "../../support/same-json.ts";
import { pick, randomOf } from "../../support/seeded.ts";
import { contribute, openTable } from "../../support/table.ts";

const ownOf = (table, player) => (player === undefined ? undefined : table.ownView(player));

/** A client that reads frames with Colyseus's own decoder. */
function joinedClient(table, shown, player) {
  const [copy, state] = [new ClientCopy(), new TableState()];
  const decoder = new Decoder(state);
  const read = (frame) => frame && decoder.decode(frame, { offset: 1 });
  copy.update(Buffer.alloc(0), player, ownOf(table, player));
  read(copy.whole(shown.view));
  return { copy, state, read, player };
}

const viewFor = (table, viewer) => {
  const view = table.view();
  const players = view.players.map((chair, player) =>
    player === viewer ? { ...chair, own: table.ownView(player) } : chair,
  );
  return plain({ ...view, players });
};

test("Colyseus's decoder arrives at each viewer's own view, whenever they join or change seats", () => {
  const complaints = ["warn", "error"].map((level) => vi.spyOn(console, level));
  onTestFinished(() => vi.restoreAllMocks());
  const { table, clock, events, entries } = openTable({ people: 1, settings: { hands: 4 } });
  const [shown, random, viewers] = [new ShownTable(), randomOf("patches"), [0, 1, 2, 3, undefined]];
  const clients = [];
  let steps = 0;
  for (; events.hands.length < 4; steps++) {
    if (entries.splice(0).some(({ type }) => type !== "action")) shown.tableChanged();
    const patch = shown.show(table);
    if (random.below(10) === 0 && clients.length > 0) pick(random, clients).player = pick(random, viewers);
    for (const { copy, read, player } of clients) read(copy.update(patch, player, ownOf(table, player)));
    if (steps % 20 === 0) clients[(steps / 20) % 3] = joinedClient(table, shown, pick(random, viewers));
    for (const { state, player } of clients)
      if (!sameJson(state.toJSON(), viewFor(table, player)))
        expect(state.toJSON()).toEqual(viewFor(table, player));
    answerPrompt(table, random);
    clock.advance(random.below(3) * 300);
  }
  expect(steps).toBeGreaterThan(300);
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});

test("a program that only follows callbacks knows its tiles and every discard, through a rematch", () => {
  const { table, clock, events } = openTable({ people: 1, until: "seated", settings: { hands: 1 } });
  const [shown, copy, random] = [new ShownTable(), new ClientCopy(), randomOf("callbacks")];
  // As the SDK does when it is given no class.
  const decoder = Reflection.decode(joiningSerializer().handshake());
  const callbacks = Callbacks.get(decoder);
  const known = { chairs: 0, games: [], concealed: [], discards: [] };
  const follow = (holder, field) => {
    const items = [];
    callbacks.onAdd(holder, field, (item, index) => (items[index] = item));
    callbacks.onChange(holder, field, (index, item) => {
      if (item !== undefined) items[index] = item;
    });
    callbacks.onRemove(holder, field, () => items.pop());
    return items;
  };
  callbacks.onAdd("players", (chair) => {
    known.chairs++;
    callbacks.listen(chair, "own", (own) => {
      known.concealed = own ? follow(own, "concealed") : [];
    });
  });
  callbacks.listen("game", (game) => {
    if (!game) return;
    callbacks.listen(game, "id", (id) => known.games.push(id));
    callbacks.listen(game, "hand", (hand) => {
      known.discards = [];
      if (hand) callbacks.onAdd(hand, "seats", (seat) => known.discards.push(follow(seat, "discards")));
    });
  });

  decoder.decode(copy.update(shown.show(table), 0), { offset: 1 });
  table.handle(0, { type: "start" });
  while (events.hands.length < 2) {
    shown.tableChanged();
    const frame = copy.update(shown.show(table), 0, table.ownView(0));
    if (frame) decoder.decode(frame, { offset: 1 });
    const discards = table.handView?.seats.map((seat) => seat.discards) ?? [];
    expect(plain([known.concealed, ...known.discards])).toEqual(
      plain([table.ownView(0)?.concealed ?? [], ...discards]),
    );
    if (table.view().phase === "finished") table.handle(0, { type: "ready", ready: true });
    else answerPrompt(table, random);
    clock.advance(400);
  }
  expect([known.chairs, known.games.length]).toEqual([4, 2]);
});

function answerPrompt(table, random) {
  const prompt = table.promptFor(0);
  if (prompt?.type === "move")
    table.handle(0, { type: "move", prompt: prompt.id, move: pick(random, prompt.options) });
  else if (prompt?.type === "continue") table.handle(0, { type: "continue", prompt: prompt.id });
  else if (prompt) contribute(table, 0);
}
