// Recognises a folder of Rust, and gathers a Cargo project's files. What its manifests mean is left to Cargo.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { isFile, isInside, portablePath } from "@arena/support/files";
import { decodeText } from "@arena/support/text";
import { gamesWithKits, readKit } from "../../games/kits";
import { broughtProgram } from "../brought-program";
import type { Collected, Project, ProjectFolder, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { readSource } from "../file-set";
import { addKit, usesKitOf } from "../kit-sources";
import { BOTS_FILE, CARGO_FILE } from "./cargo";
import { filesNamed, isRust } from "./sources";

const BUILD_TOOLS = /cargo|rustc/;
/** In each crate that `cargo vendor` has copied, the hashes of its files. */
const CHECKSUMS_FILE = ".cargo-checksum.json";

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

/** A Cargo project, or the program that a folder of Rust sources brings ready built. */
export function findRustProject(folder: ProjectFolder): Project | undefined {
  if (isCargoProject(folder)) {
    const project = broughtByCargo(folder) ?? { main: CARGO_FILE, reason: "Cargo builds the bot from it" };
    return { ...project, ownsSubfolders: true };
  }
  const { sources, programs, builtPrograms } = folder.list("");
  if (!folder.isOneBot || !sources.every(isRust) || programs.length + builtPrograms.length === 0)
    return undefined;
  const own = sourcesBelow(folder.path).filter((path) => isRust(path) && /^(src\/|[^/]+$)/.test(path));
  return own.length > 0
    ? broughtProgram(folder, [...programs, ...builtPrograms], own, BUILD_TOOLS)
    : undefined;
}

/** Puts the official kit wherever a source looks for it, or its author keeps a copy. Says if it is used. */
function supplyKit(bot: UnreadBot, sources: readonly (readonly [path: string, text: string])[]): boolean {
  const { game, files } = bot;
  const wanted = sources.flatMap(([path, text]) =>
    filesNamed(text).map((name) => resolve(dirname(path), name)),
  );
  const isWanted = (name: string): boolean => wanted.some((path) => basename(path) === `${name}.rs`);
  const kit = [...readKit(game, "rust").keys()].filter(isRust);
  const places = [
    ...wanted.filter((path) => kit.includes(basename(path))).map(dirname),
    ...files.folders().filter((folder) => existsSync(join(folder, `${game.name}.rs`))),
  ];
  for (const folder of new Set(places)) {
    if (isInside(folder, files.folder)) addKit({ ...bot, main: join(folder, CARGO_FILE) }, "rust");
  }
  return usesKitOf(game, gamesWithKits(game).filter(isWanted));
}

export function collectCargoProject(bot: UnreadBot): Collected {
  const { main, files, ownsFolder } = bot;
  if (!ownsFolder)
    throw brokenBot(
      `a ${CARGO_FILE} describes its folder. Give that whole folder as the bot, or a zip of it.`,
    );
  for (const [path, content] of files.entries()) {
    if (basename(path) === CARGO_FILE) files.set(path, Buffer.from(decodeText(content)));
    // The copy lacks a crate's hidden files, and has its sources with one kind of line ending.
    if (basename(path) === CHECKSUMS_FILE)
      files.set(path, Buffer.from(content.toString().replace(/"files"\s*:\s*\{[^{}]*\}/, '"files":{}')));
  }
  const sources = files
    .entries()
    .flatMap(([path, content]) => (isRust(path) ? [[path, content.toString()] as const] : []));
  const bots = bot.sortBots();
  const [starters, own] = [bots.starters, bots.own].map((paths) =>
    paths.map((path) => portablePath(dirname(main), path)),
  );
  files.set(join(dirname(main), BOTS_FILE), Buffer.from(JSON.stringify({ starters, own })));
  return { main, usesKit: supplyKit(bot, sources), readsNeighbours: false };
}
