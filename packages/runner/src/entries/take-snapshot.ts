import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { decodeText, quote } from "@arena/game/internal/text";
import type { GamePackage } from "../games/game-package";
import { gamesWithKits, HANDOUT_FILES, readKit } from "../games/kits";
import { canRun, findProgram, isFile } from "../system/find-program";
import { compareText } from "../system/paths";
import { IS_WINDOWS } from "../system/processes";
import { bundle } from "./bundle";
import { FileSet } from "./file-set";
import type { Place, Search } from "./find";
import { hashOf } from "./hash";
import { isClutter, looksLikeProgram } from "./listing";
import { companionsOf, cppIncludes, pythonFiles, pythonModules } from "./local-imports";
import type { Snapshot } from "./snapshot";
import { languageOf, MAX_TOTAL_BYTES, readLimited, SOURCE_ENDINGS } from "./sources";

const BUNDLE = "arena-bot.cjs";

function sealed(content: Omit<Snapshot, "hash">, more: (string | Uint8Array)[] = []): Snapshot {
  const files = Object.entries(content.files).sort(([a], [b]) => compareText(a, b));
  return {
    hash: hashOf([content.language, content.main, String(content.ownsFolder), ...files.flat(), ...more]),
    ...content,
  };
}

/** @param kitsUsed - The games whose kits a bot refers to. */
function requireGame(game: GamePackage, kitsUsed: string[]): boolean {
  if (kitsUsed.length > 0 && !kitsUsed.includes(game.name)) {
    throw new InputError(`it is a bot for ${kitsUsed[0]}, not for ${game.name}.`);
  }
  return kitsUsed.length > 0;
}

function snapshotCommand({ line, words }: Extract<Place, { kind: "command" }>, cwd: string): Snapshot {
  if (words.length === 0) throw new InputError("the command is empty.");
  const program = findProgram(words[0], cwd);
  if (!program) {
    const there = isFile(resolve(cwd, words[0]));
    const cause = !there
      ? "there is no such program"
      : /[\\/]/.test(words[0])
        ? "it has no run bit"
        : `write it as ./${words[0]}`;
    throw new InputError(`cannot start ${quote(words[0])}: ${cause}.`);
  }
  // An interpreter that is found on the PATH is part of the machine, not of the bot.
  const files = words.filter((word) => isFile(resolve(cwd, word)));
  const contents = files.map((word) => hashOf([readLimited(resolve(cwd, word), word, MAX_TOTAL_BYTES)]));
  const command = [program, ...words.slice(1)];
  return sealed(
    { language: "command", main: words[0], files: {}, ownsFolder: false, usesKit: false, command },
    [line, ...contents],
  );
}

/** Adds a C++ or Python source, the local files that it uses, and the official kit. Says if it uses the kit. */
function addSources(game: GamePackage, files: FileSet, main: string, language: "cpp" | "python"): boolean {
  const kitNames = new Map(
    gamesWithKits(game).map((name) => [`${name}.${language === "cpp" ? "h" : "py"}`, name]),
  );
  const kitsUsed: string[] = [];
  const queue = new Set([main]);
  for (const path of queue) {
    const text = files.add(path).toString();
    const angled = [...text.matchAll(/^\s*#\s*include\s*<(\w+\.h)>/gm)]
      .map(([, name]) => name)
      .filter((name) => kitNames.has(name));
    const wanted =
      language === "cpp" ? [...cppIncludes(text), ...angled] : pythonModules(text).flatMap(pythonFiles);
    for (const name of wanted) {
      const kit = kitNames.get(name);
      if (kit) kitsUsed.push(kit);
      else {
        const places = [name, ...companionsOf(name)].flatMap((one) =>
          [path, main].map((from) => resolve(dirname(from), one)),
        );
        for (const place of places) if (isFile(place) && files.allows(place)) queue.add(place);
      }
    }
  }
  const usesKit = requireGame(game, kitsUsed);
  for (const [name, content] of usesKit ? readKit(game, language) : []) {
    const path = join(dirname(main), name);
    if (path.toLowerCase() === main.toLowerCase() && !name.startsWith("starter.")) {
      throw new InputError(`${name} is the name of a kit file. Give the bot another.`);
    }
    if (!name.startsWith("starter.") && !HANDOUT_FILES.includes(name)) files.set(path, content);
  }
  return usesKit;
}

/** Adds a program, having checked that the system could start it. Says if it was built with a kit. */
function addProgram(game: GamePackage, files: FileSet, main: string): boolean {
  let content = files.add(main);
  if (!looksLikeProgram(main)) {
    throw new InputError(
      `it is neither a ${SOURCE_ENDINGS} source nor a program. A script needs a "#!" line, or can be run as cmd:COMMAND.`,
    );
  }
  if (!canRun(main)) {
    throw new InputError(
      IS_WINDOWS
        ? "Windows cannot start it. Run it as cmd:COMMAND."
        : `it has no run bit. Set it with: chmod +x ${quote(basename(main))}`,
    );
  }
  const [, interpreter, argument] =
    /^#![ \t]*(\S+)[ \t]*(\S*)/.exec(decodeText(content.subarray(0, 256).toString())) ?? [];
  if (interpreter) {
    const needed = basename(interpreter) === "env" && !argument.startsWith("-") ? argument : interpreter;
    if (!findProgram(needed))
      throw new InputError(`its "#!" line asks for ${quote(needed)}, which is not installed.`);
    // With a byte-order mark or CRLF on its first line, the system would not find the interpreter.
    if (/^(\xef\xbb\xbf|[^\n]*\r\n)/.test(content.toString("latin1", 0, 256)))
      content = Buffer.from(decodeText(content));
    files.set(main, content);
  }
  return requireGame(
    game,
    gamesWithKits(game).filter((name) => content.includes(`arena-kit:${name}\0`)),
  );
}

/** Reads all of a bot's content now. It runs none of it. */
export async function takeSnapshot(place: Place, { game, cwd, sandboxed }: Search): Promise<Snapshot> {
  if (place.kind === "command") return snapshotCommand(place, cwd);
  if (place.kind === "house") {
    const files = { [BUNDLE]: Buffer.from(game.houseBots.get(place.name)?.read() ?? "") };
    return sealed({ language: "javascript", main: BUNDLE, files, ownsFolder: false, usesKit: true });
  }

  const ownsFolder = place.kind === "folder";
  const folder = ownsFolder ? place.path : dirname(place.path);
  let main = ownsFolder ? join(folder, place.main) : place.path;
  const confineTo = sandboxed ? realpathSync(place.path) : undefined;
  const files = new FileSet(folder, confineTo);
  if (ownsFolder) files.addFolder(folder, (path) => isClutter(game.package, path));

  const language = languageOf(main) ?? "executable";
  let usesKit = true;
  let looksAround: boolean;
  if (language === "javascript") {
    const { code, map } = await bundle({ specifier: main, folder, sdk: game.package.sdk, confineTo });
    main = join(dirname(main), BUNDLE);
    files.set(main, Buffer.from(code));
    files.set(`${main}.map`, Buffer.from(map));
    looksAround = /__dirname|__arena\.url/.test(code);
  } else {
    usesKit =
      language === "cpp" || language === "python"
        ? addSources(game.package, files, main, language)
        : addProgram(game.package, files, main);
    looksAround = /^#!|__file__/.test(files.add(main).toString("latin1", 0, 2 ** 20));
  }
  const origin = looksAround && !ownsFolder && !sandboxed ? folder : undefined;
  // Two copies of one script may well find different things beside them.
  return sealed({ language, ...files.relativeTo(main), ownsFolder, usesKit, origin }, origin ? [origin] : []);
}
