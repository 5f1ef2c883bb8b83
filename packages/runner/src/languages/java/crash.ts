import { describeError, outOfMemory } from "../crashes";
import type { Crash } from "../driver";

const UNCAUGHT = 'Exception in thread "main" ';
/** A frame of Java's own starts with its module, as in java.base/java.util.ArrayList.get. */
const OWN_FRAME = /^\tat [^/(\n]+\((?!ArenaKit\.|BouldersBot\.|ToonSplatBot\.)(.+:\d+)\)/m;

/** Reads the last uncaught exception of a log: its first cause, and the innermost line of the bot's own. */
export function readJavaCrash({ log, memoryMb }: Crash): string | undefined {
  const start = log.lastIndexOf(UNCAUGHT);
  if (start < 0) return undefined;
  const causes = log
    .slice(start + UNCAUGHT.length)
    .split(/^Caused by: /m)
    .reverse();
  if (/^java\.lang\.OutOfMemoryError(?!: unable to create)/.test(causes[0])) return outOfMemory(memoryMb);
  const error = causes[0].split(/\r?\n/)[0].replace(/^([a-z]\w*\.)+/, "");
  const place = causes.map((cause) => OWN_FRAME.exec(cause)?.[1]).find(Boolean);
  return `It threw ${describeError(error, place)}.`;
}
