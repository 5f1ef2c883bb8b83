import { readFileSync } from "node:fs";

/** A built page with a title and JSON put into it, both as text that cannot end its element. */
export function fillPage(path: string, title: string, json: string): string {
  const safeTitle = title.replace(/\p{Cc}/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  // Replacer functions, because "$&" in a replacement string would have a meaning.
  return readFileSync(path, "utf8")
    .replace('id="arena-data">null<', () => `id="arena-data">${escapeJson(json)}<`)
    .replace(/<title>.*?<\/title>/, () => `<title>${safeTitle}</title>`);
}

/** The same JSON with no "<" in it. */
export function escapeJson(json: string): string {
  return json.replaceAll("<", "\\u003c");
}
