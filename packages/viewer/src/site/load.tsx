import { Problem } from "@arena/ui";
import type { Recording } from "@arena/ui/player";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DATA_CALLBACK, type MatchListPart } from "../page-data";
import { type Match, type Tournament, unpackMatch } from "./tournament";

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

/** A data file's parts. There are none if it is missing, and the answer is undefined while it loads. */
function useData<Part>(path: string | null): Part[] | undefined {
  const [loaded, setLoaded] = useState<{ path: string; parts: Part[] }>();
  useLayoutEffect(() => {
    let wanted = true;
    if (path) load(path).then((parts) => wanted && setLoaded({ path, parts: parts as Part[] }));
    return () => {
      wanted = false;
    };
  }, [path]);
  return loaded?.path === path ? loaded.parts : undefined;
}

function describeMissing(file: string): string {
  return `the file ${file} is missing or damaged. Copy the folder "site" along with index.html.`;
}

/** A list of matches, which is empty if there is a problem. */
export interface MatchList {
  matches: Match[];
  problem?: string;
  /** Whether the problem is that the site has been written again since this page was opened. */
  outdated?: boolean;
}

/** A bot's forfeits, and its matches against the bots placed below it. It is undefined while they load. */
export function useMatches({ names, version }: Tournament, bot: string | undefined): MatchList | undefined {
  const file = `site/matches/${names.indexOf(bot ?? "")}.js`;
  const parts = useData<MatchListPart>(bot === undefined ? null : `${file}?${version}`);
  return useMemo(() => {
    if (!parts) return undefined;
    const written = parts.at(-1);
    if (typeof written !== "string") return { matches: [], problem: describeMissing(file) };
    if (written !== version) {
      return { matches: [], problem: "the results have changed since this page was opened.", outdated: true };
    }
    const rows = parts.filter((part) => typeof part !== "string").flat();
    return { matches: rows.map((row) => unpackMatch(row, names)) };
  }, [parts, file, names, version]);
}

/** One of the site's replays, or undefined while it loads. `name` becomes part of a script's path. */
export function useRecording(name: string): Recording | undefined {
  const file = `site/replays/${name}.js`;
  const parts = useData<Recording>(file);
  return useMemo(() => parts && (parts[0] ?? { problem: describeMissing(file) }), [parts, file]);
}

/** Why a list of matches cannot be shown, if it cannot. */
export function ListProblem({ title, list }: { title: string; list: MatchList | undefined }) {
  if (!list?.problem) return null;
  return (
    <>
      <Problem title={title} causes={[list.problem]} />
      {list.outdated && (
        <button type="button" class="pill main more" onClick={() => location.reload()}>
          Reload the page
        </button>
      )}
    </>
  );
}
