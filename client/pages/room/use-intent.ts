import { useEffect, useRef } from "preact/hooks";
import type { Intent } from "../../../shared/protocol/messages.ts";
import { type Requester, useRequest } from "../../ui/use-request.ts";
import type { RoomContext } from "./room-context.ts";

/** An intent that was lost with its socket is never answered. */
const PATIENCE_MS = 5000;

/** An intent has no reply, so it is pending until `outcome`, the part of the room that it changes, does, or a refusal comes. */
export function useIntent(
  { connection, error }: RoomContext,
  outcome: unknown,
): Pick<Requester, "busy"> & { send(intent: Intent): void } {
  const { busy, run } = useRequest();
  const answer = useRef(() => {});
  useEffect(() => answer.current(), [outcome]);
  useEffect(() => void (error && answer.current()), [error]);
  const send = (intent: Intent): void =>
    run(
      () =>
        new Promise<void>((resolve) => {
          answer.current = resolve;
          setTimeout(resolve, PATIENCE_MS);
          if (intent.type === "sit") void connection.sit(intent.name);
          else connection.send(intent);
        }),
    );
  return { busy, send };
}
