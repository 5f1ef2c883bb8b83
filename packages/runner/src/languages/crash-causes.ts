// Pool processes explain crashes. This list is apart from the drivers, since loading those there makes a match start a
// tenth more slowly.

import { describeError, readPythonCrash } from "@arena/support/crashes";
import { describeExit } from "../system/exits";
import type { BuiltBot, Crash, CrashReader } from "./driver";
import { readJavaCrash } from "./java/crash";
import { readNodeCrash } from "./javascript/crash";
import { readNativeCrash } from "./native";
import { readRustCrash } from "./rust/crash";

const ENDED_BY_PANIC = 2;
/** A function of the package main, and on the next line its place. */
const OWN_FRAME = /^main\..*\r?\n\t(?:.*\/)?(.+\.go:\d+)/m;

/** Reads the panic of a Go program, which comes as a bot.toml or ready built. */
function readGoCrash({ log, exit }: Crash): string | undefined {
  const panic = /^(?:panic|fatal error): (.+)/m.exec(log);
  if (!panic || exit.code !== ENDED_BY_PANIC) return undefined;
  return `It panicked: ${describeError(panic[1], OWN_FRAME.exec(log.slice(panic.index))?.[1])}.`;
}

/** The status of a WebAssembly bot's own process after a trap, whose cause is then the last line of its log. */
export const ENDED_BY_TRAP = 70;

/** By the name of a driver. The first that has an answer explains a crash. */
const READERS: Record<string, CrashReader[] | undefined> = {
  javascript: [readNodeCrash],
  cpp: [readNativeCrash],
  python: [readPythonCrash],
  java: [readJavaCrash],
  rust: [readRustCrash, readNativeCrash],
};

/** For a program that may be in any language. What holds for any compiled one says least, and so comes last. */
const ALL_READERS = [
  readNodeCrash,
  readPythonCrash,
  readJavaCrash,
  readRustCrash,
  readGoCrash,
  readNativeCrash,
];

/**
 * A fault's message, with the cause in its first sentence: standings and a published site have no log to show.
 *
 * @param seen - What could be seen from outside, such as "it exited with status 1 before answering."
 */
export function causeFirst({ driver, gameName, wasm }: BuiltBot, crash: Crash, seen: string): string {
  const isTrap = wasm !== undefined && crash.exit.code === ENDED_BY_TRAP;
  const message = isTrap ? crash.log.trimEnd().replace(/^.*\n/s, "") : seen;
  const causes = (READERS[driver] ?? ALL_READERS).map((read) => read(crash, gameName));
  const cause = causes.find(Boolean)?.replace(/^It\b/, "it");
  if (!cause) return message;
  return cause.includes(describeExit(crash.exit)) ? cause : `${cause} ${message.replace(/^it\b/, "It")}`;
}
