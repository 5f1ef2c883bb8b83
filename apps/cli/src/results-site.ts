import { type Game, InputError } from "@arena/game";
import type { StoredResults } from "@arena/runner";
import { isDiskFull } from "@arena/support/files";
import { noticingPictureFaults } from "./games";

function* untilAborted<T>(items: Iterable<T>, signal: AbortSignal | undefined): Generator<T> {
  for (const item of items) {
    signal?.throwIfAborted();
    yield item;
  }
}

/** Writes the site of the results in `folder`. @returns The path of its first page. */
export async function writeResultsSite(
  folder: string,
  stored: StoredResults,
  { out = folder, logs, game, signal }: { out?: string; logs?: boolean; game?: Game; signal?: AbortSignal },
): Promise<string> {
  const { writeSite } = await import("@arena/viewer/node");
  try {
    const matches = untilAborted(stored.matches, signal);
    return await writeSite(out, { ...stored, matches, game: game && noticingPictureFaults(game), logs });
  } catch (error) {
    const { code, syscall } = Object(error);
    if (!syscall) throw error;
    const isFull = isDiskFull(error);
    const cause = isFull ? "the disk is full" : "the system refused";
    const advice = isFull
      ? "Free some space and run the same command"
      : "Choose another folder with arena report --out";
    throw new InputError(
      `cannot write the results site in ${out}: ${cause} (${code}). The results are kept. ${advice}.`,
    );
  }
}
