import { realpathSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { endingOf, isInside } from "@arena/support/files";
import { snapshotCommand } from "../languages/command";
import { findDataPaths } from "../languages/data-paths";
import type { LanguageDriver } from "../languages/driver";
import {
  driverOfMain,
  isBuildOutput,
  languageOf,
  SOURCE_ENDINGS,
  snapshotHouseBot,
  sourceLanguageOf,
} from "../languages/drivers";
import { brokenBot } from "../languages/errors";
import { executable, looksLikeProgram } from "../languages/executable";
import { FileSet } from "../languages/file-set";
import { makeSnapshot, type Snapshot } from "../languages/snapshot";
import { wasmModule } from "../languages/wasm-module";
import { isClutter, namesOnDisk } from "./clutter";
import type { BotLocation, EntryContext } from "./find";
import { sortBots } from "./starters";

/** The path of the file that a bot starts from, unless it is a house bot or a command. */
export function mainFileOf(location: BotLocation): string | undefined {
  if (location.kind === "folder") return join(location.path, location.main);
  return location.kind === "file" ? location.path : undefined;
}

/** The folder that a bot's own paths start from, unless it is a house bot or a command. */
export function folderOf(location: BotLocation): string | undefined {
  if (location.kind === "file") return dirname(location.path);
  return location.kind === "folder" ? location.path : undefined;
}

function driverFor(main: string, files: FileSet): LanguageDriver {
  const language = driverOfMain(main);
  if (language) return language;
  // Reading it comes first, since that names the cause if it cannot be read.
  files.add(main);
  if (looksLikeProgram(main)) return endingOf(main) === ".wasm" ? wasmModule : executable;
  throw brokenBot(
    `it is neither a ${SOURCE_ENDINGS} source nor a program. Use the file that you wrote the bot in. A script in another language needs a "#!" line.`,
  );
}

/** An empty folder changes how a bot plays only if the bot names it. */
function emptyFoldersUsed(content: Pick<Snapshot, "files" | "main" | "emptyFolders">): string[] {
  if (!content.emptyFolders) return [];
  const used = new Set(findDataPaths(content).values());
  return content.emptyFolders.filter((path) => used.has(path));
}

/** Whether a bot's code spells out the name of any data in a folder. */
function namesDataIn(folder: string, { files, main }: Pick<Snapshot, "files" | "main">): boolean {
  const data = namesOnDisk(folder).map((name) => [posix.join(posix.dirname(main), name), new Uint8Array()]);
  return findDataPaths({ files: { ...Object.fromEntries(data), ...files }, main }).size > 0;
}

/**
 * Reads all of a bot's content now. It runs none of it.
 *
 * @param oldCwd - For an old version, the working directory as it was then.
 */
export async function takeSnapshot(
  location: BotLocation,
  { game, cwd, sandboxed }: EntryContext,
  oldCwd?: string,
): Promise<Snapshot> {
  if (location.kind === "command") return snapshotCommand(location.line, location.words, cwd);
  if (location.kind === "house") {
    const bot = game.houseBots.get(location.name);
    return snapshotHouseBot(bot?.read() ?? "", bot?.map);
  }

  const ownsFolder = location.kind === "folder";
  const [folder, source] = [folderOf(location), mainFileOf(location)] as [string, string];
  const files = new FileSet(folder, sandboxed ? realpathSync(location.path) : undefined, sourceLanguageOf);
  const isLeftOut = (path: string): boolean =>
    isClutter(game.package, path) || (isBuildOutput(path) && !isInside(source, path));
  if (ownsFolder) files.addFolder(folder, isLeftOut);

  const driver = driverFor(source, files);
  if (!ownsFolder && !languageOf(source) && driver.mainFileName)
    throw brokenBot(
      `a ${driver.mainFileName} describes its folder. Give that whole folder as the bot, or a zip of it.`,
    );
  const collected = await driver.collect({
    game: game.package,
    main: source,
    ownsFolder,
    files,
    sortBots: () => sortBots(game.package, files),
  });
  const { main = source, usesKit, readsNeighbours } = collected;
  const origin = readsNeighbours && !ownsFolder && !sandboxed ? folder : undefined;
  const content = { ...files.relativeTo(main), ownsFolder, usesKit, origin };
  if (oldCwd && !ownsFolder && !sandboxed && namesDataIn(oldCwd, content))
    return makeSnapshot(driver.name, { ...content, cwd: oldCwd }, [origin ?? "", oldCwd]);
  // Two copies of one script may well find different things beside them.
  return makeSnapshot(driver.name, content, origin ? [origin] : emptyFoldersUsed(content));
}
