// Gives a step's moves to the engine. Passes are not logged reliably, so whoever could claim and did not has passed.
import { at } from "../../base/lists.ts";
import { applyAction, resolveClaims } from "../../game/engine.ts";
import { type Deal, firstState, type HandAction } from "../../game/hand.ts";
import { awaitedSeats, isLegal } from "../../game/legal.ts";
import { type Move, PASS, WIN } from "../../game/move.ts";
import type { HandState } from "../../game/state.ts";
import type { Tile, Wind } from "../../tiles/tile.ts";
import { refusal } from "../reasons.ts";
import type { Deed, Step } from "./step.ts";

export interface Played {
  readonly actions: readonly HandAction[];
  readonly state: HandState;
  /** Whether the last seat to take a tile has yet to move. */
  readonly onDraw: boolean;
}

export function playMoves(deal: Deal, { deeds, ending, falseWinners }: Step): Played {
  const actions: HandAction[] = [];
  let state = firstState(deal);
  /** The seat whose draw the engine has made, until the log has it too. */
  let drawing: Wind | undefined;
  const [replaced, calledFalsely] = [new Set<Tile>(), new Set<Wind>()];
  const act = (seat: Wind, move: Move): void => {
    // The engine's seat has flowers set aside that the log's still holds.
    const isAhead = at(state.seats, seat).flowers.some((flower) => !replaced.has(flower));
    const misshown = isAhead || calledFalsely.has(seat);
    actions.push({ seat, move, by: "unknown", ...(misshown && { misshown }) });
    state = applyAction(state, { seat, move });
  };
  const settle = (): void => {
    if (state.phase.kind !== "claims") return;
    for (const seat of awaitedSeats(state)) act(seat, PASS);
    state = resolveClaims(state);
  };
  const noteDraw = ({ progress }: HandState): void => {
    if (state.progress !== progress && state.phase.kind === "turn") drawing = state.phase.seat;
  };
  const isTrueWin = ({ seat, type }: Deed): boolean => type === "win" && seat === ending.winner;

  for (const deed of deeds) {
    const { seat } = deed;
    const before = state;
    const illegal = (): Error => refusal("bad-record", "illegal-action-in-log", { action: deed.number });
    if (deed.type === "win" && !isTrueWin(deed) && falseWinners.includes(seat)) calledFalsely.add(seat);
    if (deed.type === "flower") {
      replaced.add(deed.flower);
    } else if (deed.type === "draw") {
      settle();
      noteDraw(before);
      if (drawing !== seat) throw illegal();
      drawing = undefined;
    } else if (deed.type === "move") {
      const { move, claimed } = deed;
      const isOnOffer =
        claimed === undefined || (state.phase.kind === "claims" && state.phase.tile === claimed);
      if (drawing !== undefined || !isOnOffer || !isLegal(state, seat, move)) throw illegal();
      act(seat, move);
      if (before.phase.kind === "claims") settle();
      noteDraw(before);
    } else if (drawing === undefined && isLegal(state, seat, WIN)) {
      // Several may call a win on one tile, so the claims stay open.
      if (isTrueWin(deed) || !falseWinners.includes(seat)) act(seat, WIN);
    } else if (isTrueWin(deed) && !hasWon(state, seat)) {
      throw refusal("bad-record", "win-not-allowed", { action: deed.number });
    }
  }
  const onDraw = state.phase.kind === "turn" && drawing === undefined;
  settle();
  return { actions, state, onDraw };
}

function hasWon({ phase }: HandState, seat: Wind): boolean {
  if (phase.kind === "over") return phase.result.win?.seat === seat;
  return phase.kind === "claims" && phase.answers[seat]?.type === "win";
}
