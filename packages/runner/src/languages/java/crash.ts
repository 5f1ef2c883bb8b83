import { describeError, outOfMemory } from "@arena/support/crashes";
import type { Crash } from "../driver";

const UNCAUGHT = 'Exception in thread "main" ';
/** It misses a frame of Java's own, which starts with its module, as in java.base/java.util.ArrayList.get. */
const FRAME = /^\tat [^/(\n]+\((.+:\d+)\)/gm;

/** The innermost place in a trace that is in neither of the kit's files: ArenaKit, and the one named after the game. */
function ownPlace(trace: string, gameName: string): string | undefined {
  const kitFiles = ["arenakit", `${gameName.replace(/[-_]/g, "")}bot`];
  const places = Array.from(trace.matchAll(FRAME), ([, place]) => place);
  return places.find((place) => !kitFiles.includes(place.split(".")[0].toLowerCase()));
}

/** Reads the last uncaught exception of a log: its first cause, and the innermost line of the bot's own. */
export function readJavaCrash({ log, memoryMb }: Crash, gameName: string): string | undefined {
  const start = log.lastIndexOf(UNCAUGHT);
  if (start < 0) return undefined;
  const causes = log
    .slice(start + UNCAUGHT.length)
    .split(/^Caused by: /m)
    .reverse();
  if (/^java\.lang\.OutOfMemoryError(?!: unable to create)/.test(causes[0])) return outOfMemory(memoryMb);
  const error = causes[0].split(/\r?\n/)[0].replace(/^([a-z]\w*\.)+/, "");
  const place = causes.map((cause) => ownPlace(cause, gameName)).find(Boolean);
  return `It threw ${describeError(error, place)}.`;
}
