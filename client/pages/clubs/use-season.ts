import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import { useApi } from "../../ui/hooks.ts";

const REFRESH_MS = 10_000;

export const useSeason = (id: string): ReturnType<typeof useApi<SeasonReport>> =>
  useApi(`/seasons/${id}`, { refreshMs: REFRESH_MS });
