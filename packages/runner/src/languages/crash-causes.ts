// Every pool process loads this. It is apart from the drivers, which would take longer to load than a match to play.
import { describeExit } from "../system/exits";
import type { Crash } from "./driver";
import { readGoCrash } from "./go-crash";
import { readJavaCrash } from "./java/crash";
import { readNodeCrash } from "./javascript/crash";
import { readNativeCrash } from "./native-crash";
import { readPythonCrash } from "./python/crash";
import { readRustCrash } from "./rust/crash";

/**
 * Says why a bot's process ended, if its last words or its exit tell: the cause in one sentence that starts with
 * "It", and perhaps the next step in another.
 */
type CrashReader = (crash: Crash) => string | undefined;

const BY_DRIVER: Record<string, CrashReader[]> = {
  cpp: [readNativeCrash],
  java: [readJavaCrash],
  javascript: [readNodeCrash],
  python: [readPythonCrash],
  rust: [readRustCrash, readNativeCrash],
};
/** For a program that may be in any language. */
const ALL = [readPythonCrash, readJavaCrash, readRustCrash, readGoCrash, readNodeCrash, readNativeCrash];

/**
 * A fault's message, with the cause in its first sentence: standings and a published site have no log to show.
 *
 * @param message - What could be seen from outside, such as "it exited with status 1 before answering."
 */
export function causeFirst(driverName: string, crash: Crash, message: string): string {
  const causes = (BY_DRIVER[driverName] ?? ALL).map((read) => read(crash));
  const cause = causes.find(Boolean)?.replace(/^It\b/, "it");
  if (!cause) return message;
  return cause.includes(describeExit(crash.exit)) ? cause : `${cause} ${message.replace(/^it\b/, "It")}`;
}
