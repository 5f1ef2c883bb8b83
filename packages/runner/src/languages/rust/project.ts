// Recognises a Cargo project, and gathers its files. What its Cargo.toml means is left to Cargo.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, posix, resolve, sep } from "node:path";
import { isFile, isInside, portablePath } from "@arena/support/files";
import { decodeText } from "@arena/support/text";
import { kitFileOf, readKit } from "../../games/kits";
import { broughtProgram } from "../brought-program";
import type { Project, ProjectFolder, UnreadBot } from "../driver";
import { readSource } from "../file-set";
import { addKit, usesKitOf } from "../kit-sources";
import { BOTS_FILE, CARGO_FILE } from "./cargo";

const BUILD_TOOLS = /cargo|rustc/;
/** In each crate that `cargo vendor` has copied, the hashes of its files. */
const CHECKSUMS_FILE = ".cargo-checksum.json";

const isRust = (name: string): boolean => /\.rs$/i.test(name);

/** The files that a source may bring in, from its own folder or from the one that is named after it. */
export function filesNamed(text: string, path = ""): string[] {
  const modules = [...text.matchAll(/^(?![ \t]*\/\/).*?\bmod\s+(\w+)\s*;/gm)].flatMap(([, name]) => [
    `${name}.rs`,
    `${name}/mod.rs`,
  ]);
  const paths = [...text.matchAll(/(?:#\[path\s*=|\binclude(?:_str|_bytes)?!\s*\()\s*"([^"\n]+)"/g)].map(
    ([, name]) => name,
  );
  return [...modules, ...paths, ...(path ? modules.map((name) => `${parse(path).name}/${name}`) : [])];
}

/** Whether a folder is Cargo's target/, or lies in it. */
export function isCargoOutput(path: string): boolean {
  if (isFile(path)) return false;
  const parts = path.split(sep);
  const at = parts.lastIndexOf("target");
  return at > 0 && isFile([...parts.slice(0, at), CARGO_FILE].join(sep));
}

/** Whether a hidden file or folder is one that Cargo reads, given the names beside it. */
export function isCargoSetting(name: string, siblings: () => readonly string[]): boolean {
  return [".cargo", CHECKSUMS_FILE].includes(name) && siblings().includes(CARGO_FILE);
}

function sourcesBelow(folder: string, below = ""): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(below, entry.name);
    if (entry.name.startsWith(".") || isCargoOutput(join(folder, path))) return [];
    if (entry.isDirectory()) return sourcesBelow(folder, path);
    return entry.isFile() && (isRust(path) || entry.name === CARGO_FILE) ? path : [];
  });
}

function isCargoProject({ path, isOneBot, list }: ProjectFolder): boolean {
  if (!isFile(join(path, CARGO_FILE))) return false;
  const { sources, folders } = list("");
  const foreign = sources.filter((name) => !isRust(name));
  if (foreign.some((name) => !isOneBot || /^(bot|main)\./i.test(name))) return false;
  if (sources.length === 0 || folders.includes("src")) return true;
  // Otherwise it is a stray file among loose sources, unless it speaks of them or of a workspace.
  const text = readSource(join(path, CARGO_FILE), CARGO_FILE);
  return [...sources, "[workspace"].some((word) => text.includes(word));
}

function broughtByCargo(folder: ProjectFolder): Project | undefined {
  for (const place of ["", "target/release", "target/debug"]) {
    if (!statSync(join(folder.path, place), { throwIfNoEntry: false })?.isDirectory()) continue;
    const programs = folder.list(place).programs.map((name) => posix.join(place, name));
    const brought =
      programs.length > 0 && broughtProgram(folder, programs, sourcesBelow(folder.path), BUILD_TOOLS);
    if (brought) return brought;
  }
  return undefined;
}

export function findCargoProject(folder: ProjectFolder): Project | undefined {
  if (!isCargoProject(folder)) return undefined;
  const project = broughtByCargo(folder) ?? { main: CARGO_FILE, reason: "Cargo builds the bot from it" };
  return { ...project, ownsSubfolders: true };
}

/** Puts the official kit wherever a source looks for it, or its author keeps a copy. Says if it is used. */
function supplyKit(bot: UnreadBot): boolean {
  const { game, files } = bot;
  const wanted = files
    .paths()
    .filter(isRust)
    .flatMap((path) => filesNamed(files.add(path).toString()).map((name) => resolve(dirname(path), name)));
  const kit = [...readKit(game, "rust").keys()].filter(isRust);
  const places = [
    ...wanted.filter((path) => kit.includes(basename(path))).map(dirname),
    ...files.folders().filter((folder) => existsSync(join(folder, kitFileOf(game, "rust")))),
  ];
  for (const folder of new Set(places)) {
    if (isInside(folder, files.folder)) addKit({ ...bot, main: join(folder, CARGO_FILE) }, "rust");
  }
  return usesKitOf(game, (name) => wanted.some((path) => basename(path) === kitFileOf(game, "rust", name)));
}

/** Readies a project's files for Cargo. Says if it uses the kit. */
export function collectCargoProject(bot: UnreadBot): boolean {
  const { main, files } = bot;
  for (const [path, content] of files) {
    if (basename(path) === CARGO_FILE) files.set(path, Buffer.from(decodeText(content)));
    // The copy lacks a crate's hidden files, and has its sources with one kind of line ending.
    if (basename(path) === CHECKSUMS_FILE)
      files.set(path, Buffer.from(content.toString().replace(/"files"\s*:\s*\{[^{}]*\}/, '"files":{}')));
  }
  const bots = bot.sortBots();
  const [starters, own] = [bots.starters, bots.own].map((paths) =>
    paths.map((path) => portablePath(dirname(main), path)),
  );
  files.set(join(dirname(main), BOTS_FILE), Buffer.from(JSON.stringify({ starters, own })));
  return supplyKit(bot);
}
