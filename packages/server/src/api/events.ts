import type { ServerResponse } from "node:http";
import type { AccountTables } from "../accounts/queries";
import type { Viewer } from "../core/account";
import type { Change, Topic } from "../core/changes";
import { Refusal } from "../core/refusal";
import type { Services } from "../core/services";
import { sightOf } from "../core/sight";

const MAX_VISITORS = 1000;
const MAX_A_PERSON = 100;
/** Proxies end a connection that says nothing. */
const HEARTBEAT_MS = 25_000;
/** A page asks for something after each event, so the more pages there are, the less often each is told. */
const PAUSES = {
  own: { leastMs: 200, eachPageMs: 0 },
  urgent: { leastMs: 200, eachPageMs: 5 },
  usual: { leastMs: 1000, eachPageMs: 20 },
};

interface Listener {
  response: ServerResponse;
  viewer: Viewer | null;
  token: string | undefined;
  waiting: Set<Topic>;
  timer?: NodeJS.Timeout;
  dueAt: number;
}

/** Tells open pages what has changed, as server-sent events. */
export class Events {
  readonly #listeners = new Set<Listener>();
  readonly #heartbeat = setInterval(() => {
    // One that has news waiting keeps its own moment, or else every page would ask at once.
    for (const listener of this.#listeners) if (listener.waiting.size === 0) this.#send(listener);
  }, HEARTBEAT_MS).unref();

  /** @param present - Where tokens are kept, whichever season these are the events of. */
  constructor(
    private readonly services: Services,
    private readonly present: AccountTables,
  ) {
    services.changes.listen((change) => this.#pass(change));
  }

  open(response: ServerResponse, viewer: Viewer | null, token: string | undefined): void {
    const open = [...this.#listeners].filter(
      (listener) => listener.viewer?.person.id === viewer?.person.id,
    ).length;
    if (open >= (viewer ? MAX_A_PERSON : MAX_VISITORS))
      throw new Refusal("too-often", "Too many pages are open. Close some.", 30);
    const listener: Listener = { response, viewer, token, waiting: new Set(), dueAt: Infinity };
    this.#listeners.add(listener);
    response.on("close", () => this.#drop(listener));
    // The last of these keeps nginx from holding events back.
    response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
    response.write("retry: 2000\n\n");
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const listener of this.#listeners) this.#drop(listener);
  }

  #pass(change: Change): void {
    if (this.#listeners.size === 0) return;
    const state = this.services.store.state.get();
    const isUrgent = change.topic === "contest" || state.finals === "done";
    const pause = change.topic === "versions" ? PAUSES.own : isUrgent ? PAUSES.urgent : PAUSES.usual;
    const pauseMs = Math.max(pause.leastMs, pause.eachPageMs * this.#listeners.size);
    for (const listener of this.#listeners) {
      if (!sightOf(listener.viewer, state).hears(change)) continue;
      listener.waiting.add(change.topic);
      const now = performance.now();
      if (listener.dueAt <= now + pauseMs * 1.5) continue;
      // Chance spreads the pages' requests out.
      const delayMs = pauseMs * (0.5 + Math.random());
      listener.dueAt = now + delayMs;
      clearTimeout(listener.timer);
      listener.timer = setTimeout(() => this.#send(listener), delayMs);
    }
  }

  #send(listener: Listener): void {
    const { response, viewer, token, waiting } = listener;
    const current = viewer && this.present.people.withToken(token ?? "");
    if (current === undefined || response.writableNeedDrain) {
      this.#drop(listener);
      return;
    }
    listener.viewer = current;
    // Somebody who has changed team is told nothing more of the old one.
    const topics = current?.id === viewer?.id ? [...waiting] : ["contest"];
    response.write(topics.map((topic) => `event: ${topic}\ndata: {}\n\n`).join("") || ":\n\n");
    waiting.clear();
    clearTimeout(listener.timer);
    listener.dueAt = Infinity;
  }

  #drop(listener: Listener): void {
    clearTimeout(listener.timer);
    this.#listeners.delete(listener);
    listener.response.end();
  }
}
