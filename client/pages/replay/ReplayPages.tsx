import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { readSeatings, type TournamentBoard } from "../../../shared/protocol/tournaments.ts";
import { t } from "../../i18n/index.ts";
import { DropBox } from "../../ui/DropBox.tsx";
import { Findings } from "../../ui/Findings.tsx";
import { describeError, useApi } from "../../ui/hooks.ts";
import { Notice, Page, Problem } from "../../ui/Page.tsx";
import { type OpenedFile, openFile } from "./open-file.ts";
import { Replay } from "./Replay.tsx";
import { gameItems, type ReplayItem, singleItem } from "./sources.tsx";

const LISTED_PROBLEMS = 10;

function Loaded({
  hands,
  hand,
  error,
}: {
  hands?: readonly ReplayItem[];
  hand: number;
  error?: string;
}): JSX.Element {
  if (!hands) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  return hands[hand - 1] ? <Replay hands={hands} firstHand={hand} /> : <Notice title={t.replay.notEnded} />;
}

export function StoredReplay({ id, hand }: { id: string; hand: number }): JSX.Element {
  const { data, error } = useApi(`/games/${id}`, { parse: parseRecord });
  return <Loaded hands={useMemo(() => data && gameItems(data, true), [data])} hand={hand} error={error} />;
}

/** One wall of a tournament, in each of its seatings. */
export function BoardReplay({ board, hand }: { board: string; hand: number }): JSX.Element {
  const { data, error } = useApi<TournamentBoard>(`/tournaments/${board}`);
  const hands = useMemo(
    () =>
      data &&
      readSeatings(data).map((played, index) => {
        const names = played.seats.map(({ name }) => name).join(" · ");
        return singleItem(played, `${index + 1}. ${names}`, `/tournament/${board}/${index + 1}`);
      }),
    [data],
  );
  return <Loaded hands={hands} hand={hand} error={error} />;
}

export function FileReplay(): JSX.Element {
  const [{ hands, problems, failures = [] }, setOpened] = useState<OpenedFile>({ hands: [], problems: [] });
  if (hands.length > 0 && problems.length === 0) return <Replay hands={hands} firstHand={1} />;
  const open = (file: File): void =>
    void openFile(file).then(setOpened, (error) =>
      setOpened({ hands: [], problems: [describeError(error)] }),
    );
  return (
    <Page title={t.replay.open}>
      <p class="hint">{t.tournament.formats}</p>
      <DropBox label={t.lab.drop} onFile={open} />
      {problems.slice(0, LISTED_PROBLEMS).map((problem) => (
        <Problem key={problem} text={problem} />
      ))}
      {failures.length > 0 && <Findings findings={failures} />}
      {hands.length > 0 && (
        <p>
          <button type="button" class="primary" onClick={() => setOpened({ hands, problems: [] })}>
            {t.tournament.playable(hands.length)}
          </button>
        </p>
      )}
    </Page>
  );
}
