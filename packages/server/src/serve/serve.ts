import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { InputError } from "@arena/game";
import { isDiskFull } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { renderUnicodeCompact } from "uqr";
import { links } from "../about/links";
import { ContestStore } from "../contest/store";
import type { ServerOptions } from "../core/options";
import { seasonOf } from "../core/season";
import { readConfig } from "../options/read-config";
import { explainOpening } from "../storage/folder";
import { Host } from "./host";

/** Longer than the usual proxies keep an idle connection, so that they never use one that has just been closed. */
const KEEP_ALIVE_MS = 125_000;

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

async function listen(server: Server, host: string, port: number): Promise<Addresses> {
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

/** A contest that is being served. */
export interface ContestServer {
  /** The address to give to entrants. */
  url: string;
  /** The address from this machine. */
  localUrl: string;
  /** Other addresses of this machine, one of which may be the room's. */
  otherUrls: string[];
  /** Whether other machines can reach it. */
  isShared: boolean;
  /** The heading of its pages. */
  title: string;
  /** The folder that keeps everything. */
  dir: string;
  /** The number of the season that it started with, from 1. */
  season: number;
  /** Whether this start began that season, by the option `newSeason`. */
  isNewSeason: boolean;
  /** What confines its bots. */
  isolation: NonNullable<ServerOptions["isolation"]>;
  /** What it took to make an account when the server started. */
  joinCode: string;
  /** A QR code for the address and the join code, as lines of block characters in which ink stands for light. */
  joinQr: string;
  /** The one-time link that sets the organiser's password, or null if there is a password. */
  setupUrl: string | null;
  /** The read-only link for the room's screen. */
  projectorUrl: string;
  /** Stops serving and playing. Nothing is lost, and the same options go on from here. */
  close(): Promise<void>;
}

/**
 * Starts a live contest, or goes on with the one in its folder.
 *
 * @throws An `InputError` for a bad option, a sandbox that does not work here, a port that is taken, or a folder that is in
 * use, damaged or another contest's.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { serveContest } from "@arena/server";
 *
 * const server = await serveContest({ game: boulders, port: 0 });
 * console.log(server.url, server.joinCode, server.setupUrl);
 * await server.close();
 * ```
 */
export async function serveContest(options: ServerOptions): Promise<ContestServer> {
  const given = { options, config: await readConfig(options) };
  const { dir, host: address, port, publicUrl } = given.config;
  const host = new Host(given, await ContestStore.open(dir));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    server.close();
    server.closeAllConnections();
    closing ??= host.close();
    return closing;
  }

  try {
    const isNewSeason = await host.prepare();
    const { local, shared } = await listen(server, address, port);
    const url = publicUrl ?? shared[0] ?? local;
    server.on("request", (request, response) => host.answer(request, response));
    host.start(url);

    const { config, store, accounts } = host.present;
    const { joinCode, projectorKey } = store.state.get();
    const { setupKey } = accounts;
    return {
      url,
      localUrl: local,
      otherUrls: config.publicUrl ? [] : shared.slice(1),
      isShared: url !== local || shared.length > 0,
      title: config.title,
      dir: config.dir,
      season: seasonOf(store.state.get()).number,
      isNewSeason,
      isolation: config.isolation,
      joinCode,
      joinQr: renderUnicodeCompact(links.join(url, joinCode), { border: 2 }),
      setupUrl: setupKey && links.setup(config.publicUrl ?? local, setupKey),
      projectorUrl: links.projector(url, projectorKey),
      close,
    };
  } catch (error) {
    await close();
    throw isDiskFull(error) ? explainOpening(error, dir) : error;
  }
}
