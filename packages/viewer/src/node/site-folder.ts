import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { remove, replaceFile } from "@arena/support/files";

export const MARKER = "arena-site.txt";
const MARKER_TEXT =
  "Arena writes this folder for ../index.html, and removes anything else that it finds here.\n";

/** Makes `folder/site`, unless that or `index.html` is somebody else's work, which writing would destroy. */
export function claimSite(folder: string): string {
  const site = join(folder, "site");
  if (existsSync(join(site, MARKER))) return site;
  const index = join(folder, "index.html");
  const refuse = (path: string): never => {
    throw new InputError(
      `cannot write the results site: ${path} exists, and Arena did not write it. Move it, or choose another folder.`,
    );
  };
  if (existsSync(site) && readdirSync(site).some((name) => !name.startsWith("."))) refuse(site);
  if (existsSync(index) && !readFileSync(index, "utf8").includes('content="@arena/viewer"')) refuse(index);
  mkdirSync(site, { recursive: true });
  writeFileSync(join(site, MARKER), MARKER_TEXT);
  return site;
}

/** Writes a file whole or not at all, so that a later run can trust any file that it finds. */
export function writeWhole(path: string, content: string): void {
  replaceFile(path, (draft) => writeFileSync(draft, content));
}

export function removeAllBut(folder: string, kept: ReadonlySet<string>): void {
  for (const name of readdirSync(folder)) {
    if (!kept.has(name)) remove(join(folder, name));
  }
}
