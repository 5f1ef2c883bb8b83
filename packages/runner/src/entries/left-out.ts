import { InputError } from "@arena/game";
import type { LeftOut, PassedOver } from "@arena/game/internal/results";
import { blameReading } from "../languages/blame";

export type { LeftOut, PassedOver };

/** Why an entry cannot play. An error that is not the entry's fault is thrown again. */
export function blameEntry(entry: string, error: unknown): LeftOut {
  return { entry, reason: blameReading(error).message };
}

export function describeBroken({ entry, reason }: LeftOut): string {
  return `${entry}: ${reason.replaceAll("\n", "\n    ")}`;
}

/**
 * One error that names every broken entry and its cause.
 *
 * @param restCanPlay - Whether the others could play without them, which the error's code then says.
 */
export function refuseBroken(broken: readonly LeftOut[], restCanPlay = false): InputError {
  const lines = [...new Set(broken.map(describeBroken))];
  const message =
    lines.length === 1 ? lines[0] : [`${lines.length} entries cannot play.`, ...lines].join("\n  ");
  return new InputError(message, restCanPlay ? "broken-entries" : "broken-bot");
}
