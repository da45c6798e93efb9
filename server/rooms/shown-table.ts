import type { EventPlace, TableView } from "../../shared/protocol/table-view.ts";
import type { Table } from "../table/table.ts";
import { tablePatch } from "./state-patch.ts";

/** A table as it last stood stored, which is all that clients are shown. Each step gives the patch for everyone. */
export class ShownTable {
  readonly #place: EventPlace | undefined;
  #view: TableView | undefined;
  #onlyMoved = false;

  constructor(place?: EventPlace) {
    this.#place = place;
  }

  get view(): TableView | undefined {
    return this.#view;
  }

  /** Something other than a move has happened, so the next `show` looks at more than the hand. */
  tableChanged(): void {
    this.#onlyMoved = false;
  }

  show(table: Table): Buffer {
    const [before, hand] = [this.#view, table.handView];
    const view =
      this.#onlyMoved && before?.game ? { ...before, game: { ...before.game, hand } } : this.#whole(table);
    this.#onlyMoved = true;
    return this.#change(view);
  }

  /** The one thing that clients are told without its being stored. */
  showStall(): Buffer {
    this.tableChanged();
    return this.#view ? this.#change({ ...this.#view, paused: "storage" }) : Buffer.alloc(0);
  }

  #whole(table: Table): TableView {
    const { endsAt, pausedAt, lastHand, version } = table.orders;
    const event = this.#place && { ...this.#place, endsAt, pausedAt, lastHand, news: version || undefined };
    return { event, ...table.view() };
  }

  #change(view: TableView): Buffer {
    const patch = tablePatch(view, this.#view);
    this.#view = view;
    return patch;
  }
}
