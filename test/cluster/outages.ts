import { onTestFinished } from "vitest";
import { startRelay } from "../support/relay.ts";

/** Another way to a service. After `silence`, as after a failover, only new connections work. */
export async function relayTo(service) {
  const relay = await startRelay(service);
  onTestFinished(relay.close);
  const url = Object.assign(new URL(service), { port: new URL(relay.url).port });
  return { ...relay, url: url.href };
}

/** The status of an answer, and the reason if it is a refusal. */
export async function outcomeOf(request) {
  const response = await request;
  return [response.status, (await response.json()).reason].join(" ").trim();
}
