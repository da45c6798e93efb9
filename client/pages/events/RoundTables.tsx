import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { everyoneAt } from "../../../shared/contest/lineup.ts";
import type { EventReport, EventTable } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { useStoredGame } from "../proof/use-stored-game.ts";
import { Verdict } from "../proof/Verdict.tsx";
import { BoardComparison } from "./BoardComparison.tsx";
import { ownNumber } from "./event-view.ts";
import { TableResults } from "./TableResults.tsx";

/** This visitor's own comes first. */
export function RoundTables({ event, round }: { event: EventReport; round: number }): JSX.Element {
  const { tables } = at(event.played, round - 1);
  const { duplicate } = event.settings;
  const isOwn = (table: EventTable): boolean => everyoneAt(table).includes(ownNumber(event) ?? -1);
  const own = tables.find(isOwn);
  const unequal = duplicate && new Set(tables.map(({ payments }) => payments.length)).size > 1;
  return (
    <>
      {duplicate && tables.some(({ finished }) => !finished) && <p class="hint">{t.events.sealedScores}</p>}
      {duplicate && <BoardComparison event={event} tables={tables} />}
      {duplicate && own && !own.real && own.payments.length > 0 && (
        <OwnChecks gameId={own.gameId} hands={own.payments.length} />
      )}
      {unequal && <p class="hint">{night.boards.unequal}</p>}
      <div class="columns round-tables">
        {[...tables.entries()]
          .sort(([, a], [, b]) => Number(b === own) - Number(a === own))
          .map(([index, table]) => (
            <TableResults
              key={index}
              event={event}
              table={table}
              round={round}
              number={index + 1}
              sums={!unequal}
            />
          ))}
      </div>
    </>
  );
}

/** A board may be revealed only after this browser has left its table, so it is checked here too. */
function OwnChecks({ gameId, hands }: { gameId: string; hands: number }): JSX.Element | null {
  const { proof, holder } = useStoredGame(gameId, `?hands=${hands}`);
  return proof && holder ? <Verdict proof={proof} holder={holder} /> : null;
}
