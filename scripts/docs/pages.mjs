// Which Markdown files the site has, and how the README's table groups them.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { LIBRARIES, ROOT } from "../npm.mjs";

/** Paths here start from the repository's top, and have forward slashes. */
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export const titleOf = (path) => /^# (.+)/m.exec(read(path))?.[1].replaceAll("`", "") ?? path;

/** A page's address in the site, without its ending. */
export const addressOf = (path) =>
  `documents/${path.replace(/^docs\/|(\/README)?\.md$/g, "").replaceAll("/", "-")}`;

/** The README's table of the manual, as `{ task, paths }`. A row with an empty first cell continues its group. */
export function readContents() {
  const groups = [];
  const table = read("README.md").split(/^## The manual/m)[1];
  for (const [, task, path] of table.matchAll(/^\|([^|]*)\|.*\]\((docs\/[\w-]+\.md)\)/gm)) {
    if (task.trim()) groups.push({ task: task.trim(), paths: [] });
    groups.at(-1).paths.push(path);
  }
  return groups;
}

export const manualPages = () =>
  readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`);

/** The manual, the packages' READMEs, and every Markdown file that those lead to. */
export function findPages() {
  const readmes = LIBRARIES.map((folder) => `${folder}/README.md`);
  const pages = new Set(["README.md", ...manualPages(), ...readmes]);
  for (const page of pages) {
    for (const [, link] of read(page).matchAll(/\]\(([^):#]+\.md)[)#]/g))
      pages.add(posix.join(posix.dirname(page), link));
  }
  pages.delete("README.md");
  return [...pages];
}
