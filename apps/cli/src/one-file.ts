// The whole command as one file, which starter kits carry. src/handout.ts is its entry.
import { join } from "node:path";
import { InputError } from "@arena/game";

/** What a starter kit of a built-in game gets besides the game's own files: each one's name, and where it is now. */
export async function handoutFiles(): Promise<Record<string, string>> {
  const { viewerPage } = await import("@arena/viewer/node");
  // In a handout, the one-file runner is the file that is running.
  return {
    "arena.cjs": process.env.ARENA_HANDOUT ?? join(__dirname, "handout.cjs"),
    "viewer.html": viewerPage,
  };
}

/** The one-file runner with a bundler inside, which only a kit for TypeScript needs. It is four times the size. */
export const TYPESCRIPT_RUNNER = join(__dirname, "handout-typescript.cjs");

/** @param part - What the one-file runner does not carry. */
export function refuseInHandout(part: string): void {
  if (!process.env.ARENA_HANDOUT) return;
  throw new InputError(
    `this one-file runner leaves out ${part}, to stay small. Install the full arena command.`,
  );
}
