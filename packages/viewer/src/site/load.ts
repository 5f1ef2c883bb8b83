import { useLayoutEffect, useState } from "preact/hooks";
import { DATA_CALLBACK, type MatchRow } from "../data/pages";
import type { Field } from "./field";

const received = new WeakMap<object, unknown[]>();

/** Runs a data file, since a page on disk may not fetch one. @returns What it passed to the callback, call by call. */
function load(path: string): Promise<unknown[]> {
  const collect = (part: unknown): unknown => received.get(document.currentScript ?? {})?.push(part);
  Object.assign(globalThis, { [DATA_CALLBACK]: collect });
  const script = document.createElement("script");
  const parts: unknown[] = [];
  received.set(script, parts);
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(parts);
    };
    script.src = path;
    document.head.append(script);
  });
}

/** A data file's content: neither field while it loads. */
export interface Loaded<Part> {
  parts?: Part[];
  problem?: string;
}

export function useData<Part>(path: string): Loaded<Part> {
  const [loaded, setLoaded] = useState<{ path: string; parts: Part[] }>();
  useLayoutEffect(() => {
    let wanted = true;
    load(path).then((parts) => wanted && setLoaded({ path, parts: parts as Part[] }));
    return () => {
      wanted = false;
    };
  }, [path]);
  if (loaded?.path !== path) return {};
  if (loaded.parts.length > 0) return loaded;
  const file = path.split("?")[0];
  return { problem: `the file ${file} is missing or damaged. Copy the folder "site" along with index.html.` };
}

/** A bot's forfeits, and its matches against the bots placed below it. */
export function useMatches(field: Field, bot: number): { rows?: MatchRow[]; problem?: string } {
  const { parts, problem } = useData<MatchRow[]>(`site/matches/${bot}.js?${field.data.version}`);
  return { rows: parts?.flat(), problem };
}
