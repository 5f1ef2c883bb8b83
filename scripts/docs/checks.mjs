// What a reader needs of the built site. Each check returns its complaints.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateSync } from "node:zlib";
import { MANIFESTS } from "@arena/games";
import { addressOf, manualPages, titleOf } from "./pages.mjs";

const htmlOf = (site, page) => readFileSync(join(site, page), "utf8");

/** What one of TypeDoc's scripts hands to the browser: JSON, deflated, in base64. */
function dataOf(site, script) {
  const [, packed] = /"(.+)"/.exec(readFileSync(join(site, "assets", script), "utf8"));
  return JSON.parse(inflateSync(Buffer.from(packed, "base64")));
}

/** TypeDoc checks only the links that it resolves. */
function checkLinks(site, pages) {
  return pages.flatMap((page) =>
    [...htmlOf(site, page).matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^":]+)"/g)].flatMap(([, link]) => {
      const [path, anchor] = decodeURIComponent(link).split("#");
      const target = path ? join(dirname(page), path) : page;
      if (path.endsWith(".md")) return `${page}: ${link} opens as raw Markdown.`;
      const isThere =
        existsSync(join(site, target)) && (!anchor || htmlOf(site, target).includes(`id="${anchor}"`));
      return isThere ? [] : `${page}: the link ${link} is broken.`;
    }),
  );
}

function checkSidebar(site) {
  const items = dataOf(site, "navigation.js").flatMap(({ children }) => children ?? []);
  const missingPages = manualPages()
    .filter(
      (page) => !items.some(({ text, path }) => text === titleOf(page) && path === `${addressOf(page)}.html`),
    )
    .map((page) => `${page} is in no group of the sidebar. Link to it in one of the README's lists.`);
  const missingModules = readdirSync(join(site, "modules"))
    .filter((name) => !items.some(({ path }) => path === `modules/${name}`))
    .map((name) => `modules/${name} is not in the sidebar.`);
  return [...missingPages, ...missingModules];
}

function checkSearch(site) {
  const { rows, index } = dataOf(site, "search.js");
  const postings = new Map(index.invertedIndex);
  return Object.entries({ swiss: "formats", sandbox: "security", deadline: "hosting" })
    .filter(([word, page]) => {
      const found = Object.keys(postings.get(word)?.document ?? {}).map((row) => rows[row].url);
      return !found.includes(`documents/${page}.html`);
    })
    .map(([word, page]) => `A search for "${word}" does not find docs/${page}.md.`);
}

function checkTutorials(site) {
  return manualPages()
    .filter((page) => page.includes("first-bot-"))
    .flatMap((page) =>
      MANIFESTS.flatMap(({ api }) => api.match(/\w+View\b/) ?? [])
        .filter((type) => !htmlOf(site, `${addressOf(page)}.html`).includes(`.${type}.html"`))
        .map((type) => `${page} does not link to ${type}.`),
    );
}

/** @param pages - The HTML files that TypeDoc wrote, as paths in `site`. */
export function checkSite(site, pages) {
  return [checkLinks, checkSidebar, checkSearch, checkTutorials].flatMap((check) => check(site, pages));
}
