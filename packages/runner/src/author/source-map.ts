import { pathToFileURL } from "node:url";
import type { Bundle } from "../entries/bundle";

/** A bundle that leads stack traces and debuggers to the sources in `folder`, wherever it is saved. */
export function withInlineMap({ code, map }: Bundle, folder: string): string {
  const rooted = JSON.stringify({ ...JSON.parse(map), sourceRoot: `${pathToFileURL(folder).href}/` });
  return `${code}//# ${"sourceMappingURL"}=data:application/json;base64,${Buffer.from(rooted).toString("base64")}\n`;
}
