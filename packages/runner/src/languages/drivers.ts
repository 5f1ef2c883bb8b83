import { basename } from "node:path";
import { InputError } from "@arena/game";
import { endingOf } from "@arena/support/files";
import { botToml } from "./bot-toml";
import { command } from "./command";
import { cpp } from "./cpp/driver";
import type { Driver, LanguageDriver, Toolset } from "./driver";
import { brokenBot } from "./errors";
import { executable } from "./executable";
import { java } from "./java/driver";
import { BUNDLE, javascript } from "./javascript/driver";
import { python } from "./python/driver";
import { rust } from "./rust/driver";
import { makeSnapshot, type Snapshot, textOf } from "./snapshot";
import { wasmModule } from "./wasm-module";

/** Every language whose sources Arena can build. Add a new one here. The first to recognise a project gets it. */
export const LANGUAGES: readonly LanguageDriver[] = [botToml, javascript, cpp, python, java, rust];

export const USUAL_ENDINGS = LANGUAGES.flatMap(({ usualEndings, endings }) => usualEndings ?? endings[0]);
/** Those as a message lists them. */
export const SOURCE_ENDINGS = `${USUAL_ENDINGS.slice(0, -1).join(", ")} or ${USUAL_ENDINGS.at(-1)}`;

/** The language of a file that can be a bot's main source. */
export function languageOf(path: string): LanguageDriver | undefined {
  return LANGUAGES.find(({ endings }) => endings.includes(endingOf(path)));
}

/** The driver of a file that has been chosen as a bot's main one, unless it is a program. */
export function driverOfMain(path: string): LanguageDriver | undefined {
  const name = basename(path).toLowerCase();
  return languageOf(path) ?? LANGUAGES.find(({ mainFileName }) => mainFileName?.toLowerCase() === name);
}

export function isBuildOutput(path: string): boolean {
  return LANGUAGES.some((language) => language.isBuildOutput?.(path));
}

/** The language in which a file is source text, whether a main file or a helper. */
export function sourceLanguageOf(path: string): LanguageDriver | undefined {
  return LANGUAGES.find(({ endings, helperEndings = [] }) =>
    [...endings, ...helperEndings].includes(endingOf(path)),
  );
}

export function isSource(path: string): boolean {
  return sourceLanguageOf(path) !== undefined;
}

export function driverNamed(name: string): Driver {
  const driver = [...LANGUAGES, executable, wasmModule, command].find((one) => one.name === name);
  if (driver) return driver;
  throw brokenBot(`it is written in ${name}, which this release of Arena cannot build.`);
}

/** What the bots of a driver's language get here. Undefined if this machine cannot run them, or it is no language. */
export async function describeLanguage(name: string, isolation: string): Promise<Toolset | undefined> {
  const driver = LANGUAGES.find((one) => one.name === name);
  try {
    return await (isolation === "wasm" ? driver?.describeForWasm?.() : driver?.describe?.());
  } catch (error) {
    if (error instanceof InputError && error.code === "missing-program") return undefined;
    throw error;
  }
}

/** Whether a snapshot is the one that {@link snapshotHouseBot} makes of this code, whatever hash it claims. */
export function isSnapshotOf({ language, main, files, usesKit }: Snapshot, code: string): boolean {
  return language === javascript.name && usesKit && main === BUNDLE && textOf(files[main]) === code;
}

/** A house bot is a JavaScript bot that comes bundled. */
export function snapshotHouseBot(code: string, map?: string): Snapshot {
  const files = { [BUNDLE]: Buffer.from(code), ...(map && { [`${BUNDLE}.map`]: Buffer.from(map) }) };
  return makeSnapshot(javascript.name, { main: BUNDLE, files, ownsFolder: false, usesKit: true }, []);
}
