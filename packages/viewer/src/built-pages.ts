import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of the empty replay page: one self-contained file that opens a replay by drag and drop or a file picker. */
export const viewerPage: string = fileURLToPath(new URL("../dist/viewer.html", import.meta.url));

/** The path of the results site's page, before a result is put into it. */
export const sitePage: string = fileURLToPath(new URL("../dist/site.html", import.meta.url));

/** A built page with a title and JSON put into it, both as text that cannot end its element. */
export function fillPage(path: string, title: string, json: string): string {
  const safeTitle = escapeHtml(title.replace(/\p{Cc}/gu, " "));
  // Replacer functions, because "$&" in a replacement string would have a meaning.
  return readFileSync(path, "utf8")
    .replace('id="arena-data">null<', () => `id="arena-data">${escapeJson(json)}<`)
    .replace(/<title>.*?<\/title>/, () => `<title>${safeTitle}</title>`);
}

/** The same JSON with no "<" in it. */
export function escapeJson(json: string): string {
  return json.replaceAll("<", "\\u003c");
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
