import { at } from "../../shared/base/lists.ts";
import type { Board, DuplicateHand } from "../../shared/botzone/duplicate-hand.ts";
import { type Answer, referee } from "../../shared/botzone/referee.ts";
import { BotzoneSeat } from "../../shared/botzone/seat.ts";
import type { Seating } from "../../shared/contest/tournament.ts";
import { loadBot } from "../bots/built-in.ts";
import type { Entrant } from "./entrants.ts";
import { Program } from "./program.ts";

export interface BoardJob {
  readonly board: Board;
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
  readonly hands: readonly DuplicateHand[];
  /** By entrant. */
  readonly thinking: readonly Thinking[];
}

interface Player {
  answer(request: string): Promise<Answer>;
  close(): void;
}

/** Built-in bots go through the protocol too, and so know no more than any other entrant. */
async function seat(entrant: Entrant): Promise<Player> {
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

export async function playBoard({ board, entrants, seatings }: BoardJob): Promise<PlayedBoard> {
  const thinking = entrants.map(() => ({ turns: 0, milliseconds: 0 }));
  const hands: DuplicateHand[] = [];
  for (const seating of seatings) {
    const players = await Promise.all(seating.map((entrant) => seat(at(entrants, entrant))));
    try {
      hands.push(
        await playHand(
          board,
          players,
          seating.map((entrant) => at(thinking, entrant)),
        ),
      );
    } finally {
      for (const player of players) player.close();
    }
  }
  return { hands, thinking };
}

async function playHand(
  board: Board,
  players: readonly Player[],
  thinking: readonly Thinking[],
): Promise<DuplicateHand> {
  const judge = referee(board);
  for (let step = judge.next(); ; ) {
    if (step.done) return step.value;
    const answers: Answer[] = [];
    // One at a time, so that each has a core to itself while its clock runs.
    for (const [seat, request] of step.value.entries()) {
      const start = performance.now();
      answers.push(await at(players, seat).answer(request));
      if (request.startsWith("2 ")) at(thinking, seat).turns++;
      at(thinking, seat).milliseconds += performance.now() - start;
    }
    step = judge.next(answers);
  }
}
