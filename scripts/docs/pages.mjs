// Which Markdown files the site has, and how the README groups them.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { LIBRARIES, ROOT } from "../npm.mjs";

/** Paths here start from the repository's top, and have forward slashes. */
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export const titleOf = (path) => /^# (.+)/m.exec(read(path))?.[1].replaceAll("`", "") ?? path;

/** A page's address in the site, without its ending. */
export const addressOf = (path) =>
  `documents/${path.replace(/^docs\/|(\/README)?\.md$/g, "").replaceAll("/", "-")}`;

/**
 * The manual's index, as `{ task, paths }`. It is in the README: each section before the one on installing is a task,
 * and ends with a list that links to its pages.
 */
export function readContents() {
  const [tasks] = read("README.md").split(/^## Installing/m);
  return [...tasks.matchAll(/^## (.+)[\s\S]*?^(- [\s\S]*?)(?:\r?\n){2}/gm)].map(([, task, list]) => ({
    task,
    paths: list.match(/(?<=\]\()docs\/[\w-]+\.md/g),
  }));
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
