import { unlessAborted } from "@arena/support/async";
import { Redis } from "ioredis";
import { pause, TICK_MS } from "../waiting";
import type { Address, ClientOptions } from "./address";

const CONNECT_MS = 4000;
const MAX_UNANSWERED_PINGS = 10;
const RETRY_MS = 500;
const REMINDER_MS = 60_000;
/** BullMQ is built on streams, which came with this release of Redis. */
const OLDEST_VERSION = 5;

const timedOut = (): Error => new Error("ETIMEDOUT");
const ignore = (): void => {};

/**
 * An ioredis client that a failing socket cannot crash. ioredis listens for a socket's first error only, and a TLS
 * socket may emit a second, which would end the process.
 */
function createClient(options: ClientOptions): Redis {
  const client = new Redis(options);
  // The socket is made a few ticks after this event.
  client.on("connecting", () => setImmediate(() => client.stream?.on("error", ignore)));
  client.on("error", ignore);
  // BullMQ makes its blocking connection with `duplicate`.
  const duplicate = (changes?: ClientOptions): Redis => createClient({ ...options, ...changes });
  return Object.assign(client, { duplicate });
}

/**
 * Clients of Redis that live and die together, and never reconnect. After a break nobody knows what the
 * server still holds or which replies were lost, so the owner starts afresh on a new connection. That one path serves
 * a restart, a failover and a cut cable alike.
 */
export class Connection {
  readonly commands: Redis;
  readonly subscriber: Redis;
  /** For commands that block. */
  readonly reader: Redis;
  readonly #broken = new AbortController();
  #pinger: NodeJS.Timeout | undefined;

  private constructor(readonly address: Address) {
    this.commands = this.#addClient();
    this.subscriber = this.#addClient();
    this.reader = this.#addClient();
  }

  /** Connects, and runs `setUp`. If either fails, or `signal` is aborted first, the connection is closed. */
  static async open<T>(
    address: Address,
    signal: AbortSignal | undefined,
    setUp: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    const connection = new Connection(address);
    try {
      const ready = connection.#connect().then(() => setUp(connection));
      return await unlessAborted(unlessAborted(ready, connection.broken), signal);
    } catch (error) {
      connection.close(error);
      throw connection.broken.reason;
    }
  }

  /** Aborted, with the first cause, when the connection fails or is closed. */
  get broken(): AbortSignal {
    return this.#broken.signal;
  }

  readonly close = (cause?: unknown): void => {
    if (this.broken.aborted) return;
    this.#broken.abort(cause);
    clearInterval(this.#pinger);
    for (const client of [this.commands, this.subscriber, this.reader]) client.disconnect();
  };

  #addClient(): Redis {
    const client = createClient({
      ...this.address.options,
      lazyConnect: true,
      protocol: 2,
      retryStrategy: null,
      maxRetriesPerRequest: null,
      connectTimeout: CONNECT_MS,
      disconnectTimeout: 50,
    });
    // ioredis reports a database that does not exist only by this event, and goes on in database 0.
    client.on("error", this.close);
    return client.on("end", () => this.close(new Error("Connection is closed")));
  }

  async #connect(): Promise<void> {
    // `connectTimeout` does not cover a server that accepts and then says nothing.
    const timer = setTimeout(() => this.close(timedOut()), CONNECT_MS);
    const connecting = Promise.all([this.commands.connect(), this.subscriber.connect()])
      // A user who may not run scripts would otherwise find out only at the first batch.
      .then(() => this.commands.eval("return 1", 0));
    await unlessAborted(connecting, this.broken).finally(() => clearTimeout(timer));
    let unanswered = 0;
    // Pings go where no large value can be ahead of them.
    this.#pinger = setInterval(() => {
      if (++unanswered > MAX_UNANSWERED_PINGS) return this.close(timedOut());
      this.subscriber.ping().then(() => unanswered--, this.close);
    }, TICK_MS);
  }
}

/** Tries `open` until it works, and says so meanwhile. Gives undefined if `signal` is aborted first. */
export async function reopen<T>(
  lost: Connection,
  open: () => Promise<T>,
  signal: AbortSignal | undefined,
  { onNotice, onStall = onNotice }: { onNotice(message: string): void; onStall?(reason: string): void },
): Promise<T | undefined> {
  if (signal?.aborted) return undefined;
  const { address } = lost;
  onStall(`Lost the queue at ${address.shown}: ${address.explain(lost.broken.reason)}. Trying again.`);
  let remindAtMs = performance.now() + REMINDER_MS / 10;
  for (await pause(RETRY_MS, signal); !signal?.aborted; await pause(RETRY_MS, signal)) {
    try {
      const opened = await open();
      onNotice("The queue is back.");
      return opened;
    } catch (error) {
      if (signal?.aborted || performance.now() < remindAtMs) continue;
      remindAtMs = performance.now() + REMINDER_MS;
      onStall(`Still waiting for the queue at ${address.shown}: ${address.explain(error)}.`);
    }
  }
  return undefined;
}

/**
 * Refuses a server that is too old, and gives a warning if it throws keys away when its memory is full. BullMQ
 * would check both, but prints its findings itself.
 */
export async function checkServer({ commands, address }: Connection): Promise<string | undefined> {
  const info = await commands.info();
  const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? "";
  if (Number.parseInt(version, 10) < OLDEST_VERSION)
    throw new Error(`it is Redis ${version}, and ${OLDEST_VERSION} or later is needed`);
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
  if (policy === "noeviction") return undefined;
  return `The queue at ${address.shown} has the eviction policy ${policy}, so it may lose matches, which must then be played again. Set maxmemory-policy to noeviction.`;
}
