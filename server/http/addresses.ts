import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export interface Addresses {
  /** What to open on this machine. */
  readonly url: string;
  /** What other devices can open. Absent when the server listens on loopback only. */
  readonly networkUrl?: string;
}

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun|tap)/;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/;

/** As a public URL, this says that the server cannot tell its own address: in a container, it sees only the bridge. */
export const isLocalUrl = (url?: string): boolean =>
  url !== undefined && LOOPBACK.test(new URL(url).hostname);

export function addressesOf(host: string, port: number, interfaces = networkInterfaces()): Addresses {
  const urlFor = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (LOOPBACK.test(host)) return { url: urlFor(host) };
  if (host !== "0.0.0.0" && host !== "::") return { url: urlFor(host), networkUrl: urlFor(host) };

  // Container bridges and tunnels are not where the friends on the sofa are.
  const [outward] = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    );
  return { url: urlFor("127.0.0.1"), networkUrl: outward && urlFor(outward.address) };
}
