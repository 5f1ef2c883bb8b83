import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { InputError } from "@arena/game";
import type { GameSource } from "@arena/runner";
import { MAX_BOT_BYTES, readFilesToZip } from "@arena/runner/internal";
import { readLimited } from "@arena/support/files";
import { quote, suggest } from "@arena/support/text";
import { nameKey, parseName } from "../accounts/names";
import { Refusal } from "../core/refusal";
import { sha256 } from "../core/secrets";
import type { GameFacts, OwnBot } from "../core/services";
import { zipOf } from "../core/zip";
import { digestOf } from "../versions/hashes";

/** Packs a bot as `arena submit` would. `paths` are the files that it was read from. */
async function readOwnBot(
  name: string,
  path: string,
  source: GameSource,
): Promise<OwnBot & { paths: string[] }> {
  const files = await readFilesToZip(typeof source === "string" ? undefined : source, path);
  if (!files) {
    const content = readLimited(path, "it", MAX_BOT_BYTES);
    return {
      name,
      fileName: basename(path),
      content,
      digest: digestOf([[path, sha256(content)]]),
      paths: [path],
    };
  }
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  return {
    name,
    fileName: `${basename(path)}.zip`,
    content: await zipOf(Object.entries(files)),
    digest: digestOf(Object.entries(files).map(([file, bytes]) => [file, sha256(bytes)])),
    paths: Object.keys(files).map((file) => join(folder, file)),
  };
}

/**
 * Reads the option `houseBots`. Each is the name of one of the game's own, or `NAME=PATH`, or a path alone.
 *
 * @returns All their names, the organiser's own bots, and the files that those were read from.
 */
export async function readHouseBots(
  entries: readonly string[],
  game: GameFacts,
  source: GameSource,
  cwd: string,
) {
  const builtIn = Object.keys(game.houseBots);
  const read = { houseBots: [] as string[], ownBots: [] as OwnBot[], paths: [] as string[] };
  for (const entry of new Set(entries)) {
    if (builtIn.includes(entry)) {
      read.houseBots.push(entry);
      continue;
    }
    const [, typedName, file = entry] = /^([^=]*)=\s*(.+)$/s.exec(entry) ?? [];
    const path = resolve(cwd, file);
    if (!existsSync(path) && !/[=./\\]/.test(entry)) {
      const advice = suggest(entry, builtIn, "house bots");
      throw new InputError(
        `${game.conditions.game} has no house bot ${quote(entry)}. ${advice}`,
        "bad-option",
      );
    }
    try {
      if (!existsSync(path)) throw new InputError(`there is no file ${path}.`);
      const name = parseName(typedName ?? parse(path).name);
      if ([...builtIn, ...read.houseBots].some((other) => nameKey(other) === nameKey(name)))
        throw new InputError(`another house bot is called ${quote(name)}. Write it as "NAME=${file}".`);
      const { paths, ...bot } = await readOwnBot(name, path, source);
      read.houseBots.push(name);
      read.ownBots.push(bot);
      read.paths.push(...paths);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      throw new InputError(`the house bot ${quote(entry)} cannot be added: ${error.message}`, "bad-option");
    }
  }
  return read;
}
