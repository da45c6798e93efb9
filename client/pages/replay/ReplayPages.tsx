import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { XipaiError } from "../../../shared/base/errors.ts";
import { MAX_LINE_LENGTH, readLines } from "../../../shared/formats/lines.ts";
import { parseRecord, readRecord } from "../../../shared/formats/record-file.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { isFailure, verifyGame } from "../../../shared/game/verify.ts";
import { t } from "../../i18n/index.ts";
import { DropBox } from "../parts/DropBox.tsx";
import { Findings } from "../parts/Findings.tsx";
import { describeError, useApi } from "../parts/hooks.ts";
import { Notice, Page, Problem } from "../parts/Page.tsx";
import { Replay } from "./Replay.tsx";

export function StoredReplay({ id, hand }: { id: string; hand: number }): JSX.Element {
  const { data: game, error } = useApi(`/games/${id}`, { parse: parseRecord });
  if (!game) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  return game.hands[hand - 1] ? (
    <Replay game={game} firstHand={hand} stored />
  ) : (
    <Notice title={t.replay.notEnded} />
  );
}

/** A file can hold anything, so it is verified before it is played. */
export function FileReplay(): JSX.Element {
  const [{ game, problem }, setOpened] = useState<{ game?: GameRecord; problem?: string }>({});
  const failures = game ? verifyGame(game).filter(isFailure) : [];
  if (game?.hands.length && failures.length === 0) return <Replay game={game} firstHand={1} />;
  const open = (file: File): void =>
    void readRecord(readLines(bytesOf(file))).then(
      (game) => setOpened({ game, problem: game.hands.length === 0 ? t.game.noHands : undefined }),
      (error) => setOpened({ problem: describeError(error) }),
    );
  return (
    <Page title={t.replay.open}>
      <DropBox label={t.lab.drop} onFile={open} />
      <Problem text={problem} />
      {failures.length > 0 && <Findings findings={failures} />}
    </Page>
  );
}

async function* bytesOf(file: File): AsyncGenerator<Uint8Array> {
  if (file.size > MAX_LINE_LENGTH)
    throw new XipaiError("bad-record", "This is too large to be a game record.");
  yield new Uint8Array(await file.arrayBuffer());
}
