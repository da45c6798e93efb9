// Ways in which a server can cheat at the table. Each changes the built server, in a process of its own.
import { WebSocket } from "ws";
import { Prompter } from "../../dist/server/table/prompter.js";
import { WallCeremony } from "../../dist/server/table/wall-ceremony.js";
import { tablePromise } from "../../dist/shared/proof/promise.js";
import { deriveWall } from "../../dist/shared/wall/origin.js";

const OTHER = "ab".repeat(32);

function wrap({ prototype }, method, around) {
  const inner = prototype[method];
  prototype[method] = function (...args) {
    return around.call(this, inner.bind(this), ...args);
  };
}

export const TRICKS = {
  /** No trick, but the clock plays every move at once, so that a hand takes a moment. */
  hurry() {
    wrap(Prompter, "ask", (ask, player, question) =>
      ask(
        player,
        question.ask.type === "move" ? { ...question, allowance: 0, usesReserve: false } : question,
      ),
    );
  },

  swapWall() {
    wrap(WallCeremony, "wall", (wall) => deriveWall({ ...wall().origin, seed: OTHER }));
  },

  dropValue() {
    wrap(Prompter, "ask", (ask, player, question) =>
      ask(
        player,
        question.ask.type === "reveal" ? { ...question, answered: () => question.answered() } : question,
      ),
    );
  },

  /** Every socket but the first is shown another commitment, with a good signature. */
  showTwoCommitments(signer) {
    const swaps = new Map();
    wrap(WallCeremony, "start", function (start, players) {
      swaps.set(this.commitment, OTHER);
      start(players);
    });
    wrap(WallCeremony, "closeList", function (closeList) {
      closeList();
      const { signature } = signer().sign("promise", tablePromise(this.terms, OTHER, this.list));
      swaps.set(this.promise.value, signature.value);
    });
    let first;
    wrap(WebSocket, "send", function (send, data, ...rest) {
      first ??= this;
      let bytes = Buffer.from(data).toString("latin1");
      for (const [real, shown] of this === first ? [] : swaps) bytes = bytes.replaceAll(real, shown);
      send(Buffer.from(bytes, "latin1"), ...rest);
    });
  },
};
