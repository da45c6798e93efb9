import { greedy } from "../../shared/bots/greedy.ts";
import { seatOf } from "../../shared/game/match.ts";
import { formatAction } from "../../shared/game/move.ts";
import { Guest } from "../support/guest.ts";
import { eagerMove, randomOf } from "../support/seeded.ts";
import { markOf } from "./sightings.ts";
import { hangUp } from "./site.ts";

const PING_MS = 1000;
const TICK_MS = 100;

/** Plays one game to its end, comes back whenever the socket closes or falls silent, and notes all that it is shown. */
export class Player {
  sightings = [];
  joins = 0;
  /** It matters only once tiles have been shown, and is then known. */
  player = 0;
  #day;
  #table;
  #who;
  #label;
  /** What its values for the walls are made from. */
  #secret;
  #leaving = false;

  /** `who` has a `name`, and a seat's `token` or a person's `key`. */
  constructor(day, table, who) {
    this.#day = day;
    this.#table = table;
    this.#who = who;
    this.#label = `${table.label} ${who.name}`;
    this.#secret = this.#label;
  }

  async play() {
    for (;;) {
      const { room, refusal } = await this.#day.site.join(this.#table.roomId, this.#who);
      // Whether a room was right to close is for the checks to say.
      if (refusal?.code === "not-found" || (refusal && this.#leaving)) return;
      if (refusal) throw new Error(`${this.#label} cannot return: ${refusal.message}`);
      this.joins++;
      const guest = new Guest(room, this.#secret);
      const done = await this.#stay(guest);
      this.#secret = guest.token;
      hangUp(room);
      if (done) return;
    }
  }

  /** Resolves with true when there is no more to do here, and with false when the socket is lost. */
  #stay(guest) {
    const { promise, resolve } = withResolvers();
    guest.room.onStateChange(() => this.#note(guest));
    const stopAnswering = this.#answerPrompts(guest);
    let answered = true;
    const watchdog = setInterval(() => {
      if (!answered) resolve(false);
      answered = false;
      guest.room.ping(() => {
        answered = true;
      });
    }, PING_MS);
    // Going by the state, and not by what it has sent, it takes up wherever a fault left things.
    const ticker = setInterval(() => {
      if (!guest.greeted || !guest.table) return;
      if (guest.table.phase === "waiting" && !guest.table.event) this.#getSeated(guest);
      if (guest.table.phase !== "finished") return;
      if (guest.table.event || guest.player === undefined) return resolve(true);
      this.#leaving = true;
      guest.room.send("leave");
    }, TICK_MS);
    guest.room.onLeave(() => resolve(false));
    return promise.finally(() => {
      clearInterval(watchdog);
      clearInterval(ticker);
      stopAnswering();
    });
  }

  #getSeated({ room, player, table: { host, players } }) {
    const { people, bots } = this.#table;
    if (player === undefined) return room.send("sit", { name: this.#who.name });
    if (player !== host) return room.send("ready", { ready: true });
    const seated = players.filter(({ name }) => name).length;
    const empty = players.findIndex(({ name }) => !name);
    if (empty < 0) room.send("start");
    else if (seated >= people) room.send("add-bot", { player: empty, bot: bots[seated - people] });
  }

  #note(guest) {
    const { game, players } = guest.table;
    const player = players.findIndex(({ own }) => own);
    if (!game || (game.hand && player < 0)) return;
    this.#table.gameId ??= game.id;
    if (player >= 0) this.player = player;
    const mark = markOf(game.commitment, game.hand && { ...game.hand, own: players[player].own });
    if (mark !== this.sightings.at(-1)?.mark) this.sightings.push({ hand: game.handNumber, mark });
  }

  #answerPrompts(guest) {
    let thinking;
    let sent;
    guest.room.onMessage("prompt", (prompt) => {
      // A prompt that closes with no refusal and no pause was answered.
      if (sent && guest.errors.length === sent.errors && !guest.table.paused) this.#acknowledge(sent);
      sent = undefined;
      clearTimeout(thinking);
      if (prompt?.type === "continue") guest.room.send("continue", { prompt: prompt.id });
      if (prompt?.type !== "move") return;
      thinking = setTimeout(() => {
        sent = this.#move(guest, prompt);
      }, this.#day.thinkMs);
    });
    return () => clearTimeout(thinking);
  }

  /** Gives what was sent, unless it is a claim: that may be outranked, and if not, the next view shows it. */
  #move(guest, { id, options }) {
    // A prompt that a pause took away comes back with its id, and the first answer may still count.
    const random = randomOf(`${this.#label} ${id}`);
    const move = random.below(8) > 0 ? greedy(guest.view, options) : eagerMove(random, options);
    guest.room.send("move", { prompt: id, move });
    if (guest.view.offer && move.type !== "pass") return undefined;
    const { hand, mark } = this.sightings.at(-1);
    const sighting = { hand, mark, action: formatAction({ seat: seatOf(guest.player, hand), move }) };
    return { sighting, place: this.sightings.length, errors: guest.errors.length, at: performance.now() };
  }

  /** The view that shows its result has come first. */
  #acknowledge({ sighting, place, at }) {
    this.sightings.splice(place, 0, sighting);
    this.#table.movedAt = at;
    this.#day.moves++;
  }
}

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
