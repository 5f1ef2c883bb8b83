import { describeError } from "./crashes";
import type { Crash } from "./driver";

const ENDED_BY_PANIC = 2;
/** A function of the package main, and on the next line its place. */
const OWN_FRAME = /^main\..*\r?\n\t(?:.*\/)?(.+\.go:\d+)/m;

/** Reads the panic of a Go program, which comes as a bot.toml or ready built. */
export function readGoCrash({ log, exit }: Crash): string | undefined {
  const panic = /^(?:panic|fatal error): (.+)/m.exec(log);
  if (!panic || exit.code !== ENDED_BY_PANIC) return undefined;
  return `It panicked: ${describeError(panic[1], OWN_FRAME.exec(log.slice(panic.index))?.[1])}.`;
}
