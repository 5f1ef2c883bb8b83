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

/** The innermost place in the author's own source that an error passed through. */
export function sourceLine(thrown: unknown, bundle: string): string | undefined {
  if (!existsSync(`${bundle}.map`)) return undefined;
  const map = new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, "utf8")));
  for (const frame of String(Object(thrown).stack).split(`${bundle}:`).slice(1)) {
    const [line, column] = frame.split(/\D/, 2).map(Number);
    const entry = map.findEntry(line - 1, column - 1);
    if ("originalSource" in entry && !entry.originalSource.includes(SDK_SOURCE)) {
      // A source map holds URLs.
      return `${percentDecode(entry.originalSource)}:${entry.originalLine + 1}`;
    }
  }
  return undefined;
}

/** A bundle that leads stack traces and debuggers to the sources in `folder`, wherever it is saved. */
export function withInlineMap({ code, map }: Bundle, folder: string): string {
  const rooted = JSON.stringify({ ...JSON.parse(map), sourceRoot: `${pathToFileURL(folder).href}/` });
  return `${code}//# ${"sourceMappingURL"}=data:application/json;base64,${Buffer.from(rooted).toString("base64")}\n`;
}
