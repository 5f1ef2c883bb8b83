import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { InputError } from "@arena/game";
import { quote } from "@arena/support/text";

/** Where a server can be reached. */
interface Addresses {
  /** From this machine. */
  local: string;
  /** From others, the likeliest first. It is empty if no other machine is let in. */
  shared: string[];
}

const LOOPBACK = /^(127\.|::1$)/;
/** The networks of containers and virtual machines, which no room is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|utun|tailscale)/i;

function ownAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function explain(error: unknown, host: string, port: number): unknown {
  const { code } = Object(error);
  if (code === "EADDRINUSE") return new InputError(`another program is using port ${port}.`, "port-taken");
  if (code === "EACCES") return new InputError(`this user may not listen on port ${port}.`, "port-taken");
  if (!["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EINVAL"].includes(code)) return error;
  return new InputError(
    `${quote(host)} is not an address of this machine. 0.0.0.0 stands for all of them.`,
    "bad-option",
  );
}

export async function listen(server: Server, host: string, port: number): Promise<Addresses> {
  await once(server.listen(port, host), "listening").catch((error) => {
    throw explain(error, host, port);
  });
  const bound = server.address() as AddressInfo;
  const urlOf = (address: string): string =>
    `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`;
  if (["0.0.0.0", "::"].includes(bound.address))
    return { local: urlOf("127.0.0.1"), shared: ownAddresses().map(urlOf) };
  return { local: urlOf(host), shared: LOOPBACK.test(bound.address) ? [] : [urlOf(host)] };
}
