// What a client could do with its hand events and its views alone. It shares no code with `eventsOf`.
import { ascending } from "../../shared/base/lists.ts";
import { meldTiles } from "../../shared/tiles/meld.ts";
import { without } from "../../shared/tiles/tile.ts";

/** As it would arrive over a socket. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

const held = ({ concealed, drawn }) =>
  [...concealed, ...(drawn === undefined ? [] : [drawn])].sort(ascending);

/** The view after one more event. It changes `view`, which is undefined before the deal. */
export function viewAfter(view, event) {
  if (event.type === "dealt") {
    const { type: _, flowers, hands, ...table } = structuredClone(event);
    const seats = flowers.map((flowers, seat) => ({
      tileCount: seat === 0 ? 14 : 13,
      shown: [],
      melds: [],
      discards: [],
      flowers,
    }));
    return { ...table, seats, turn: { seat: 0, drew: true, afterKong: false }, own: hands[0] };
  }
  const { seat, tile } = event;
  const [actor, own] = [view.seats[seat], view.own?.seat === seat ? view.own : undefined];
  const giveUp = (count, tiles) => {
    actor.tileCount -= count;
    if (own) Object.assign(own, { concealed: without(held(own), tiles()), drawn: undefined });
  };
  const setKong = ({ melds }, added) =>
    Object.assign(
      melds.find((meld) => meld.kind !== "chow" && meld.tile === tile),
      { kind: added ? "kong" : "pung", added },
    );
  const takeDiscard = () => {
    view.seats[event.from].discards.pop();
    if (view.offer.wasDrawn) view.seats[event.from].drawnDiscards.pop();
  };
  const takeFromWall = ({ wall }) => {
    if (wall.subWalls) wall.subWalls[seat]--;
    wall[event.end === "back" && !wall.subWalls ? "takenFromBack" : "takenFromFront"]++;
  };
  switch (event.type) {
    case "flower":
      takeFromWall(view);
      actor.flowers.push(tile);
      return { ...view, turn: { seat, afterFlower: true } };
    case "drew": {
      takeFromWall(view);
      actor.tileCount++;
      if (own) own.drawn = tile;
      const afterKong = event.end === "back" && !view.turn?.afterFlower;
      return { ...view, offer: undefined, turn: { seat, drew: true, afterKong } };
    }
    case "discarded":
      giveUp(1, () => [tile]);
      if (event.wasDrawn) actor.drawnDiscards = [...(actor.drawnDiscards ?? []), actor.discards.length];
      actor.discards.push(tile);
      return {
        ...view,
        turn: undefined,
        offer: { seat, tile, fromKong: false, wasDrawn: event.wasDrawn || undefined },
      };
    case "added-kong":
      giveUp(1, () => [tile]);
      setKong(actor, true);
      return { ...view, turn: undefined, offer: { seat, tile, fromKong: true } };
    case "concealed-kong":
      giveUp(4, () => [tile, tile, tile, tile]);
      actor.melds.push({ kind: "concealed-kong" });
      own?.concealedKongs.push(tile);
      return view;
    case "claimed": {
      const fromHand = without(meldTiles(event.meld), [tile]);
      giveUp(fromHand.length, () => fromHand);
      takeDiscard();
      actor.melds.push({ ...event.meld, from: event.from, claimed: tile });
      return { ...view, offer: undefined, turn: { seat, drew: false, afterKong: false } };
    }
    case "won":
      if (view.offer?.fromKong) setKong(view.seats[event.from], false);
      else if (view.offer) takeDiscard();
      if (view.offer) actor.tileCount++;
      return view;
    case "ended":
      for (const hand of event.hands) {
        const kongs = [...hand.concealedKongs];
        view.seats[hand.seat].shown = held(hand);
        for (const meld of view.seats[hand.seat].melds) meld.tile ??= kongs.shift();
      }
      return {
        ...view,
        turn: undefined,
        offer: undefined,
        result: event.result,
        own: view.own && event.hands[view.own.seat],
      };
  }
  throw new Error(`Unknown event ${event.type}`);
}

/** The events that someone who saw nothing but these two views could write down. */
export function eventsBetween(before, after) {
  const { prevalent, scoring, dice, wall, seats, own, turn, offer, result } = after;
  if (!before) {
    const flowers = seats.map(({ flowers }) => flowers);
    return [{ type: "dealt", prevalent, scoring, dice, wall, flowers, hands: own ? [own] : [] }];
  }
  const events = [];
  const ifOwn = (seat, pick) => (own?.seat === seat ? pick() : undefined);
  if (offer && !before.offer) {
    const { seat, tile, fromKong, wasDrawn = false } = offer;
    events.push(fromKong ? { type: "added-kong", seat, tile } : { type: "discarded", seat, tile, wasDrawn });
  }
  let kong = before.offer?.fromKong;
  seats.forEach(({ melds }, seat) => {
    for (const { kind, tile, from, claimed } of melds.slice(before.seats[seat].melds.length)) {
      kong = kind.endsWith("kong");
      if (from !== undefined)
        events.push({ type: "claimed", seat, from, tile: claimed, meld: { kind, tile } });
      else events.push({ type: "concealed-kong", seat, tile: ifOwn(seat, () => own.concealedKongs.at(-1)) });
    }
  });
  if (JSON.stringify(wall) !== JSON.stringify(before.wall)) {
    const { seat } = turn;
    const flowers = seats[seat].flowers.slice(before.seats[seat].flowers.length);
    const endOf = (earlier) => (kong || earlier > 0 ? "back" : "front");
    events.push(...flowers.map((tile, earlier) => ({ type: "flower", seat, end: endOf(earlier), tile })));
    events.push({ type: "drew", seat, end: endOf(flowers.length), tile: ifOwn(seat, () => own.drawn) });
  }
  if (result?.win) events.push({ type: "won", ...result.win });
  if (result) {
    const hands = seats.map(({ shown, melds }, seat) => ({
      seat,
      concealed: shown,
      concealedKongs: melds.filter(({ kind }) => kind === "concealed-kong").map(({ tile }) => tile),
    }));
    events.push({ type: "ended", result, hands });
  }
  return events;
}
