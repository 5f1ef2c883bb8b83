import { describeError, outOfMemory } from "@arena/support/crashes";
import type { Crash } from "../driver";

/** Reads what Node prints as it dies. A bot on the SDK reports its own exceptions, but a bare one cannot. */
export function readNodeCrash({ log, memoryMb }: Crash): string | undefined {
  if (/heap out of memory|allocation failed|Fatal .*out of memory|std::bad_alloc/i.test(log))
    return outOfMemory(memoryMb);
  if (!/^Node\.js v\d\S*\s*$/.test(log.trimEnd().split("\n").at(-1) ?? "")) return undefined;
  const [, error, stack] =
    [...log.matchAll(/^(\w*Error\b.*)\n(?:(?! +at ).*\n){0,20}((?: +at .*\n)+)/gm)].at(-1) ?? [];
  if (!error) return undefined;
  // The runner takes a bot's own folder out of its log, so its files are those with relative paths.
  const place = /(?:\(|^ +at (?:async )?)(?:file:\/\/\/?)?((?!node:|file:|\/|\w:)[^()\n]+:\d+):\d+\)?$/m.exec(
    stack,
  )?.[1];
  return `It threw ${describeError(error, place)}.`;
}
