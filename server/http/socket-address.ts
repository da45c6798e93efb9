import type { IncomingHttpHeaders } from "node:http";

/**
 * Where this client is to open its socket, given the `PUBLIC_ADDRESS` of the room's server. A path alone is on the host
 * that the client asked. So is any path, for a page: its content security policy allows no other host.
 */
export function socketAddress(publicAddress: string, { origin, host = "" }: IncomingHttpHeaders): string {
  const pathStart = publicAddress.indexOf("/");
  const pageHost = origin && URL.canParse(origin) ? new URL(origin).host : undefined;
  if (pathStart < 0 || (pathStart > 0 && !pageHost)) return publicAddress;
  return `${pageHost ?? host}${publicAddress.slice(pathStart)}`;
}
