import { InputError } from "@arena/game";
import type { LeftOut, PassedOver } from "@arena/game/internal/results";
import { isBotsFault } from "../languages/errors";
import { describeFileError } from "../system/files";

export type { LeftOut, PassedOver };

/** Why an entry cannot play. An error that is not the entry's fault is thrown again. */
export function blameEntry(entry: string, error: unknown): LeftOut {
  if (isBotsFault(error)) return { entry, reason: error.message };
  if (typeof Object(error).syscall !== "string") throw error;
  return { entry, reason: `cannot read it: ${describeFileError(error)}.` };
}

export function describeBroken({ entry, reason }: LeftOut): string {
  return `${entry}: ${reason.replaceAll("\n", "\n    ")}`;
}

/**
 * One error that names every broken entry and its cause.
 *
 * @param code - "broken-entries" says that the others could play without them.
 */
export function refuseBroken(
  broken: readonly LeftOut[],
  code: "broken-bot" | "broken-entries" = "broken-bot",
): InputError {
  const lines = [...new Set(broken.map(describeBroken))];
  return new InputError(
    lines.length === 1 ? lines[0] : [`${lines.length} entries cannot play.`, ...lines].join("\n  "),
    code,
  );
}
