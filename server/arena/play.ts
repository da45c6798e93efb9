import { at } from "../../shared/base/lists.ts";
import { type Answer, referee } from "../../shared/botzone/referee.ts";
import { BotzoneSeat } from "../../shared/botzone/seat.ts";
import type { Seating } from "../../shared/contest/tournament.ts";
import type { Deal, Hand } from "../../shared/game/hand.ts";
import { loadBot } from "../bots/built-in.ts";
import type { Entrant } from "./entrants.ts";
import { Program } from "./program.ts";

export interface BoardJob {
  readonly board: Deal;
  readonly entrants: readonly Entrant[];
  readonly seatings: readonly Seating[];
}

/** An entrant's own draws, and the time that it took over all its answers, the start of a program included. */
export interface Thinking {
  turns: number;
  milliseconds: number;
}

export interface PlayedBoard {
  /** One for each seating. */
  readonly hands: readonly Hand[];
  /** By entrant. */
  readonly thinking: readonly Thinking[];
}

interface Responder {
  answer(request: string): Promise<Answer>;
  close(): void;
}

/** Built-in bots go through the protocol too, and so know no more than any other entrant. */
async function seat(entrant: Entrant): Promise<Responder> {
  if ("program" in entrant) return new Program(entrant.program);
  const [think, memory] = [await loadBot(entrant.bot, entrant.model), new BotzoneSeat()];
  return {
    answer(request) {
      memory.hear(request);
      return memory.answer(think);
    },
    close() {},
  };
}

export async function playBoard(
  { board, entrants, seatings }: BoardJob,
  handDone?: () => void,
): Promise<PlayedBoard> {
  const thinking = entrants.map(() => ({ turns: 0, milliseconds: 0 }));
  const hands: Hand[] = [];
  for (const seating of seatings) {
    const responders = await Promise.all(seating.map((entrant) => seat(at(entrants, entrant))));
    try {
      hands.push(
        await refereeHand(
          { ...board, seats: seating.map((entrant) => ({ name: at(entrants, entrant).name })) },
          responders,
          seating.map((entrant) => at(thinking, entrant)),
        ),
      );
    } finally {
      for (const responder of responders) responder.close();
    }
    handDone?.();
  }
  return { hands, thinking };
}

async function refereeHand(
  board: Deal,
  responders: readonly Responder[],
  thinking: readonly Thinking[],
): Promise<Hand> {
  const judge = referee(board);
  for (let step = judge.next(); ; ) {
    if (step.done) return step.value;
    const answers: Answer[] = [];
    // One at a time, so that each has a core to itself while its clock runs.
    for (const [seat, request] of step.value.entries()) {
      const start = performance.now();
      answers.push(await at(responders, seat).answer(request));
      if (request.startsWith("2 ")) at(thinking, seat).turns++;
      at(thinking, seat).milliseconds += performance.now() - start;
    }
    step = judge.next(answers);
  }
}
