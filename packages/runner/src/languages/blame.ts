// The one place that decides whose fault an exception is, when a bot is read or built.
import { sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@arena/game";
import { describeFileError, isMachineTrouble, throwIfMachineTrouble } from "@arena/support/files";
import { brokenBot, isBotsFault } from "./errors";

/** Arena itself writes all that a build reads, so it is not the bot that has taken a file away or locked it. */
const LOST_FILE = ["ENOENT", "EACCES", "EPERM"];

/** Text with paths counted from these folders, whose own places mean nothing to a bot's author. */
export function withoutFolders(text: string, folders: readonly string[]): string {
  return folders.reduce((rest, folder) => rest.replaceAll(folder + sep, "").replaceAll(folder, "."), text);
}

/**
 * The error for a bot that could not be read. Whatever its content makes Arena throw, foreseen or not, leaves out that
 * bot and no other.
 *
 * @throws If the trouble is with the machine, the game or the options.
 */
export function blameReading(error: unknown): InputError {
  if (isBotsFault(error)) return error;
  if (error instanceof InputError) throw error;
  throwIfMachineTrouble(error);
  if (Object(error).syscall) return brokenBot(`cannot read it: ${describeFileError(error)}.`);
  return brokenBot(`something in its files is more than Arena can read (${String(error)}).`);
}

/**
 * The same for a bot that could not be built. The session then tries a bot that is known to be sound, before it
 * believes this.
 *
 * @param folders - Where it was built, innermost first.
 */
export function blameBuilding(error: unknown, folders: readonly string[]): InputError {
  const { code, errno, syscall, path = "" } = Object(error);
  const because = (reason: string): InputError => brokenBot(withoutFolders(reason, folders));
  if (isBotsFault(error)) return because(error.message);
  if (error instanceof InputError || isMachineTrouble(error) || LOST_FILE.includes(code)) throw error;
  if (!syscall) return because(`something in its files is more than Arena can build (${String(error)}).`);
  const { dest = path } = Object(error);
  const [, cause = code] = getSystemErrorMap().get(errno) ?? [];
  return because(`the name ${dest} gets in the way of its build (${cause}). Rename it, or leave it out.`);
}
