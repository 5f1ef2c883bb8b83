import { createContext } from "preact";
import { TOPICS, type Topic } from "../../core/changes";
import { inSeason } from "../addresses";
import { forVisitor } from "./request";

const RETRY_MS = 1500;

type Listener = (topic: Topic) => void;

/** Hears from the server what has changed, and keeps the last answers so that a page that comes back is whole at once. */
export class Feed {
  /** The last answer from each address. */
  readonly answers = new Map<string, unknown>();
  readonly #listeners = new Set<Listener>();
  #season: number | undefined;

  /** @param asVisitor - Whether the page is to see only what a visitor may, whoever is signed in. */
  constructor(readonly asVisitor: boolean) {}

  /** @returns How to stop. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Forgets what another season answered, but for the contest's facts and who is signed in. */
  noteSeason(season: number): void {
    if (this.#season !== undefined && this.#season !== season)
      for (const address of this.answers.keys())
        if (!["/api/contest", "/api/me"].includes(address)) this.answers.delete(address);
    this.#season = season;
  }

  /** Has everything on the page asked for again. */
  refresh(): void {
    this.#tell("contest");
  }

  /**
   * Stays connected while the page is in view. A hidden page lets go, since a browser has only six connections for
   * all its pages of one server.
   *
   * @returns How to stop.
   */
  connect(onStatus: (isConnected: boolean) => void): () => void {
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const close = (): void => {
      clearTimeout(timer);
      source?.close();
    };
    const open = (): void => {
      close();
      if (document.hidden) return;
      let wasOpen = false;
      const address = inSeason("/api/events");
      source = new EventSource(this.asVisitor ? forVisitor(address) : address);
      for (const topic of TOPICS) source.addEventListener(topic, () => this.#tell(topic));
      source.onopen = () => {
        wasOpen = true;
        onStatus(true);
        this.refresh();
      };
      // An EventSource gives up for good at an error page, such as a proxy's during a restart.
      source.onerror = () => {
        close();
        if (!wasOpen) onStatus(false);
        // The server also ends the stream of somebody who is no longer signed in.
        this.refresh();
        timer = setTimeout(open, RETRY_MS * (0.5 + Math.random()));
      };
    };
    open();
    // A stream takes minutes to notice by itself that the network has gone.
    const listening = new AbortController();
    for (const event of ["visibilitychange", "offline", "online"])
      addEventListener(event, open, { signal: listening.signal });
    return () => {
      close();
      listening.abort();
      // A page that wants no stream does not lack one.
      onStatus(true);
    };
  }

  #tell(topic: Topic): void {
    for (const listener of this.#listeners) listener(topic);
  }
}

export const FeedContext = createContext<Feed>(undefined as never);
