import { at } from "../../base/lists.ts";
import { isLastTurn } from "../../game/live-wall.ts";
import { ownMelds, type PlayerView, scoringOf, tilesOnShow } from "../../game/view.ts";
import { paymentsFor } from "../../game/win.ts";
import { scoreHand } from "../../scoring/score.ts";
import { COPIES, copiesIn } from "../../tiles/tile.ts";

/** What the viewer is paid for winning on the tile just drawn or on offer, which must complete its hand. */
export function pointsOfWinning(view: PlayerView): number {
  const { own, offer, turn, seats, prevalent } = view;
  const { seat, concealed } = own;
  const tile = offer?.tile ?? own.drawn;
  const score =
    tile !== undefined &&
    scoreHand({
      concealed,
      melds: ownMelds(view),
      win: tile,
      selfDrawn: !offer,
      seat,
      prevalent,
      flowers: at(seats, seat).flowers.length,
      lastOfKind: copiesIn(tilesOnShow(view), tile) === COPIES - Number(!offer),
      lastOfWall: isLastTurn(view.wall, offer?.seat ?? seat),
      kongWin: offer?.fromKong ?? turn?.afterKong ?? false,
      scoring: scoringOf(view),
    });
  if (!score) throw new Error("A win was offered for a hand that is not complete");
  return at(paymentsFor({ seat, from: offer?.seat, tile, total: score.total, fan: score.fan }), seat);
}
