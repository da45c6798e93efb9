import { at } from "../../shared/base/lists.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type { TableState } from "../../shared/protocol/state.ts";
import type { EventPlace, TableView } from "../../shared/protocol/table-view.ts";
import type { Table } from "../table/table.ts";
import { mirror } from "./mirror.ts";

/** Keeps a room's state equal to its table's view. After a move, it looks at the hand alone. */
export class ShownTable {
  readonly #state: TableState;
  readonly #place: EventPlace | undefined;
  #view: TableView | undefined;
  #onlyMoved = false;

  constructor(state: TableState, place?: EventPlace) {
    this.#state = state;
    this.#place = place;
  }

  /** What clients have been shown. */
  get view(): TableView | undefined {
    return this.#view;
  }

  /** Something other than a move has happened, so the next `show` looks at everything. */
  tableChanged(): void {
    this.#onlyMoved = false;
  }

  show(table: Table): void {
    if (this.#onlyMoved && this.#showMove(table)) return;
    const { endsAt, pausedAt, lastHand, version } = table.orders;
    const event = this.#place && { ...this.#place, endsAt, pausedAt, lastHand, news: version || undefined };
    this.#showWhole({ event, ...table.view() });
    this.#onlyMoved = true;
  }

  /** The one thing that clients are told without its being stored. */
  showStall(): void {
    if (this.#view) this.#showWhole({ ...this.#view, paused: "storage" });
    this.tableChanged();
  }

  #showWhole(view: TableView): void {
    mirror(this.#state, view, this.#view);
    this.#view = view;
  }

  /** False if no hand is on show. The view is this class's own, so it is brought up to date in place. */
  #showMove(table: Table): boolean {
    const [hand, target, shown] = [table.handView, this.#state.game?.hand, this.#view];
    if (!hand || !target || !shown?.game) return false;
    if (hand === shown.game.hand) return true;
    mirror(target, hand, shown.game.hand);
    Object.assign(shown.game, { hand });
    for (const player of PLAYERS) {
      const [own, chair] = [table.ownView(player), at(shown.players, player)];
      if (own === chair.own) continue;
      mirror(at(this.#state.players, player), { own }, { own: chair.own });
      Object.assign(chair, { own });
    }
    return true;
  }
}
