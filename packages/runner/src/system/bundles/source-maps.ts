import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { unescape as percentDecode } from "node:querystring";
import { pathToFileURL } from "node:url";

/** In a bundle's source map, the name of the SDK, whose frames mean nothing to an author. */
export const SDK_SOURCE = "arena-sdk";

/** One CommonJS file that needs nothing but Node's own modules, and the map back to its sources. */
export interface Bundle {
  code: string;
  map: string;
}

/** The text of the map that lies beside a bundle, if one does. */
export function readSourceMap(bundle: string): string | undefined {
  return existsSync(`${bundle}.map`) ? readFileSync(`${bundle}.map`, "utf8") : undefined;
}

/** The first of these places in a bundle, counted from 0, that is in the author's own source. */
export function firstSourceLine(map: string, frames: { line: number; column: number }[]): string | undefined {
  const sourceMap = new SourceMap(JSON.parse(map));
  for (const { line, column } of frames) {
    const entry = sourceMap.findEntry(line, column);
    if ("originalSource" in entry && !entry.originalSource.includes(SDK_SOURCE)) {
      // A source map holds URLs.
      return `${percentDecode(entry.originalSource)}:${entry.originalLine + 1}`;
    }
  }
  return undefined;
}

/** The innermost place in the author's own source that an error passed through. */
export function sourceLine(thrown: unknown, bundle: string, map = readSourceMap(bundle)): string | undefined {
  if (!map) return undefined;
  const frames = String(Object(thrown).stack).split(`${bundle}:`).slice(1);
  const places = frames.map((frame) => frame.split(/\D/, 2).map(Number));
  return firstSourceLine(
    map,
    places.map(([line, column]) => ({ line: line - 1, column: column - 1 })),
  );
}

/** A bundle that leads stack traces and debuggers to the sources in `folder`, wherever it is saved. */
export function withInlineMap({ code, map }: Bundle, folder: string): string {
  const rooted = JSON.stringify({ ...JSON.parse(map), sourceRoot: `${pathToFileURL(folder).href}/` });
  return `${code}//# ${"sourceMappingURL"}=data:application/json;base64,${Buffer.from(rooted).toString("base64")}\n`;
}
