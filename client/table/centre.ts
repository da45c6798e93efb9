import type Phaser from "phaser";
import { at } from "../../shared/base/lists.ts";
import { type Geometry, onSide, type Side, WALL_TILE } from "./geometry.ts";

export interface CentreModel {
  /** By side. `left` is the tiles in a seat's own wall, under duplicate rules. */
  readonly seats: readonly { readonly wind: string; readonly score: string; readonly left?: string }[];
  readonly active?: Side;
  readonly round: string;
  readonly tilesLeft: string;
}

/** In units along a side: just past its seventeen stacks. */
const WALL_END = 8.5 * WALL_TILE + 0.6;
const GOLD = 0xffd05a;
const FONT = "system-ui, sans-serif";

/** The box in the middle: winds, scores, the round, the tiles left, and a light before whoever is to play. */
export class Centre {
  readonly #box: Phaser.GameObjects.Graphics;
  readonly #labels: Phaser.GameObjects.Text[];

  constructor(scene: Phaser.Scene) {
    this.#box = scene.add.graphics();
    this.#labels = Array.from({ length: 10 }, () =>
      scene.add.text(0, 0, "", { fontFamily: FONT, fontStyle: "600", align: "center" }).setOrigin(0.5),
    );
  }

  draw({ seats, active, round, tilesLeft }: CentreModel, geometry: Geometry, density: number): void {
    const unit = geometry.unit * density;
    const [x, y] = [geometry.centre.x * density, geometry.centre.y * density];
    const [across, down] = [
      (geometry.centreBox.width * density) / 2,
      (geometry.centreBox.height * density) / 2,
    ];
    const box = this.#box.clear();
    box.fillStyle(0x06261d, 0.86).fillRoundedRect(x - across, y - down, 2 * across, 2 * down, unit * 0.3);

    const label = (
      index: number,
      text: string,
      dx: number,
      dy: number,
      size: number,
      color: string,
    ): void => {
      const fontSize = `${Math.round(Math.max(10 * density, size * unit))}px`;
      const object = at(this.#labels, index).setPosition(Math.round(x + dx), Math.round(y + dy));
      // Restyling repaints the text, so it is done only on a change.
      if (object.style.fontSize !== fontSize) object.setFontSize(fontSize);
      if (object.style.color !== color) object.setColor(color);
      object.setText(text);
    };
    seats.forEach(({ wind, score, left = "" }, side) => {
      const [dx, dy] = [at([0, 1, 0, -1], side), at([1, 0, -1, 0], side)];
      const text = dx === 0 ? `${wind}  ${score}` : `${wind}\n${score}`;
      label(
        side,
        text,
        dx * (across - 0.9 * unit),
        dy * (down - 0.58 * unit),
        0.46,
        side === active ? "#ffd05a" : "#dcebe3",
      );
      // At the right end of the seat's wall, which is the end that is drawn from last.
      const end = onSide(geometry, side, WALL_END, at(geometry.lanes, side).wall + 0.4);
      label(6 + side, left, end.x * density - x, end.y * density - y, 0.55, "#ffd05a");
      if (side !== active) return;
      const [width, height] = dx === 0 ? [2.6 * unit, 0.14 * unit] : [0.14 * unit, 2.6 * unit];
      const [barX, barY] = [x + dx * (across - 0.12 * unit), y + dy * (down - 0.12 * unit)];
      box.fillStyle(GOLD).fillRoundedRect(barX - width / 2, barY - height / 2, width, height, 0.07 * unit);
    });
    const spread = (geometry.portrait ? 1.35 : 0.36) * unit;
    label(4, round, 0, -spread, 0.54, "#ffffff");
    label(5, tilesLeft, 0, spread, 0.46, "#8fdcbc");
  }
}
