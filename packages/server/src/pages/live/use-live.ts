import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { ContestInfo } from "../../about/routes";
import type { Me } from "../../accounts/routes";
import { type Answer, addressOf, type Call, type Input, type RequestFailure } from "../../client";
import { TOPICS, type Topic } from "../../core/changes";
import { FeedContext } from "./feed";
import { request } from "./request";

const RETRY_MS = 3000;

/** What every page knows. */
export interface ContestState {
  contest: ContestInfo;
  /** Null for a visitor. */
  me: Me | null;
  /** Whether the page may show names, the ladder and matches. */
  isAdmitted: boolean;
  isConnected: boolean;
  /** The time by the server's clock, since the reader's may be wrong. */
  now(): number;
}

export const ContestStateContext = createContext<ContestState>(undefined as never);

export function useContestState(): ContestState {
  return useContext(ContestStateContext);
}

/** Names the browser's tab. */
export function useTitle(page: string): void {
  const { title } = useContestState().contest;
  useLayoutEffect(() => {
    document.title = `${page} · ${title}`;
  }, [page, title]);
}

/** What can change each answer, besides "contest", which can change them all. */
const CHANGED_BY = {
  "GET /api/contest": [],
  "GET /api/rules": [],
  "GET /api/languages": [],
  "GET /api/projector/:key": [],
  "GET /api/me": ["versions"],
  "GET /api/ladder": ["ladder"],
  "GET /api/matches": ["matches"],
  "GET /api/challenges/:id": ["matches"],
  // A frozen ladder never changes, but a version's record does.
  "GET /api/versions": ["versions", "ladder", "matches", "finals"],
  "GET /api/milestones": ["milestones", "versions"],
  "GET /api/milestones/:id/attempts": ["milestones", "versions"],
  "GET /api/attempts/:id/matches": [],
  "GET /api/admin/marks": ["admin", "milestones"],
  "GET /api/finals": ["finals"],
  "GET /api/team": ["versions"],
  "GET /api/seasons": [],
  "GET /api/admin/games": [],
  "GET /api/admin": TOPICS,
  "GET /api/admin/people": ["admin"],
  "GET /api/admin/organisers": ["admin"],
  "GET /api/admin/log": ["admin"],
  "GET /api/admin/house-bots": ["ladder"],
  "GET /api/admin/entrants": ["admin", "versions", "finals"],
  "GET /api/admin/lookalikes": ["versions"],
  // Comparing every entry after each upload would keep a core busy.
  "GET /api/admin/copies": [],
  "GET /api/admin/copies/:id": [],
} satisfies Partial<Record<Call, readonly Topic[]>>;

/** It has neither while it loads. A value stays while the server is out of reach. */
export interface Live<Value> {
  value?: Value;
  failure?: RequestFailure;
}

/** An answer of the server, which is asked for again whenever it may have changed. */
export function useLive<C extends keyof typeof CHANGED_BY>(call: C, input: Input<C>): Live<Answer<C>> {
  const feed = useContext(FeedContext);
  const address = addressOf(call, input);
  const [last, setLast] = useState<{ address: string; failure?: RequestFailure }>();

  useLayoutEffect(() => {
    let [isAsking, isStale, isOver] = [false, false, false];
    let timer: ReturnType<typeof setTimeout> | undefined;
    // One request at a time, so that an older answer never overtakes a newer.
    async function load(): Promise<void> {
      isStale = isAsking;
      if (isAsking || isOver) return;
      isAsking = true;
      clearTimeout(timer);
      let failure: RequestFailure | undefined;
      const value = await request(call, input, feed.asVisitor).catch((error) => {
        failure = error;
      });
      isAsking = false;
      if (isOver) return;
      if (!failure) feed.answers.set(address, value);
      else if (failure.code === "unreachable") timer = setTimeout(load, RETRY_MS);
      else feed.answers.delete(address);
      setLast({ address, failure });
      if (isStale) void load();
    }
    void load();
    const topics: readonly Topic[] = ["contest", ...CHANGED_BY[call]];
    const stopListening = feed.listen((topic) => topics.includes(topic) && load());
    return () => {
      isOver = true;
      stopListening();
    };
  }, [feed, address]);

  return {
    value: feed.answers.get(address) as Answer<C> | undefined,
    failure: last?.address === address ? last.failure : undefined,
  };
}
