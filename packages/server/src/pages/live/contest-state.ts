import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { ContestInfo } from "../../about/routes";
import type { Me } from "../../accounts/routes";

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
