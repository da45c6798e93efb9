import { useEffect, useMemo, useState } from "preact/hooks";
import type { Receipt } from "../../../shared/checker/receipt.ts";
import type { Holder } from "../../../shared/checker/sentences.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { GameChecker, type GameProof } from "../../net/game-checker.ts";
import { SeenHands } from "../../storage/seen-hands.ts";
import { useApi } from "../../ui/hooks.ts";

export interface StoredGame {
  readonly game?: GameRecord;
  readonly error?: string;
  /** It comes a moment after the game, so that the page is drawn first. */
  readonly proof?: GameProof;
  readonly holder?: Holder;
  readonly receipt: () => Receipt;
}

const withRecord = (json: unknown): { json: unknown; game: GameRecord } => ({
  json,
  game: parseRecord(json),
});

/** A game of this server, checked unasked. It is fetched again when `query` changes. */
export function useStoredGame(id: string, query = ""): StoredGame {
  const { data, error } = useApi(`/games/${id}${query}`, { parse: withRecord });
  const [proof, setProof] = useState<GameProof>();
  const seen = useMemo(() => new SeenHands(id), [id]);
  const checker = useMemo(() => new GameChecker(seen, setProof), [seen]);
  useEffect(() => {
    seen.reload();
    if (data) checker.take(data.json);
    return () => checker.stop();
  }, [data, checker]);
  const holder = seen.all.length > 0 ? "you" : undefined;
  return { game: data?.game, error, proof, holder, receipt: () => checker.receipt() };
}
