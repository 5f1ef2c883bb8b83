import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { RootContext } from "../basics";
import { readAddress } from "./address";

/** How the reader left a page. It is that page's state in the browser's history, so Back and reload find it. */
interface KeptPlace {
  /** The address that led here. */
  from: string | null;
  /** What the parts remember. */
  memory: Record<string, unknown>;
  /** The window's offsets, then those of each part that scrolls by itself. */
  scrolls: [left: number, top: number][];
}

/** One arrival at an address. */
export interface Visit {
  number: number;
  hash: string;
  address: URLSearchParams;
  place: KeptPlace;
}

function arrive(number: number, from: string | null): Visit {
  const place = history.state ?? { from, memory: {}, scrolls: [] };
  return { number, hash: location.hash, address: readAddress(), place };
}

export function useVisit(): Visit {
  const [visit, setVisit] = useState(() => arrive(0, null));
  useLayoutEffect(() => {
    // The browser would scroll before the page has its content.
    history.scrollRestoration = "manual";
    const follow = ({ oldURL }: HashChangeEvent): void =>
      setVisit(({ number }) => arrive(number + 1, new URL(oldURL).hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return visit;
}

/** Once the page is `complete`, scrolls it to where it was left, and from then on keeps its place in the history. */
export function useKeptPlace({ hash, place }: Visit, complete: boolean): void {
  const { root } = useContext(RootContext);
  useLayoutEffect(() => {
    if (!complete) return;
    const scrollers = () => [document.documentElement, ...root.querySelectorAll(".scroller")];
    for (const [index, scroller] of scrollers().entries())
      scroller.scrollTo(...(place.scrolls[index] ?? [0, 0]));
    const keep = (): void => {
      // The reader may have gone elsewhere, with the event that says so still on its way.
      if (location.hash !== hash) return;
      place.scrolls = scrollers().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
      history.replaceState(place, "");
    };
    const listening = new AbortController();
    for (const event of ["click", "scrollend", "beforeunload"]) {
      addEventListener(event, keep, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [root, hash, place, complete]);
}
