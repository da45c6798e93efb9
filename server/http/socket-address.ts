import type { IncomingHttpHeaders } from "node:http";
import { isLocalUrl } from "./addresses.ts";

/**
 * Where this client is to open its socket, given the `PUBLIC_ADDRESS` of the room's server. For a page, any path is on
 * the page's own host, since its content security policy allows no other. For a program, a path alone is on the public
 * URL's host, since a proxy may have rewritten the one that it asked.
 */
export function socketAddress(
  publicAddress: string,
  { origin, host = "" }: IncomingHttpHeaders,
  publicUrl?: string,
): string {
  const pathStart = publicAddress.indexOf("/");
  const pageHost = origin && URL.canParse(origin) ? new URL(origin).host : undefined;
  if (pathStart < 0 || (pathStart > 0 && !pageHost)) return publicAddress;
  const publicHost = publicUrl && !isLocalUrl(publicUrl) ? new URL(publicUrl).host : host;
  return `${pageHost ?? publicHost}${publicAddress.slice(pathStart)}`;
}
