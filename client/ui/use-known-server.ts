import { useLayoutEffect, useState } from "preact/hooks";
import { type KnownServer, knownServer, watchKnownServer } from "../storage/known-server.ts";

export function useKnownServer(): KnownServer {
  const [known, setKnown] = useState(knownServer);
  useLayoutEffect(() => watchKnownServer(() => setKnown(knownServer())), []);
  return known;
}
