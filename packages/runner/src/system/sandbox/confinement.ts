import { type Command, cleanEnvironment } from "../child-processes";

/** A program to run on a bot's behalf, with all that it may touch. */
export interface RunRequest {
  words: string[];
  cwd: string;
  env?: Record<string, string>;
  /** The files and folders that it needs, beyond the system's own. */
  reads: string[];
  /** One folder that it may write to. */
  writes?: string;
  /** Whether it builds a bot, and so needs more room than one that plays. It is implied by `writes`. */
  builds?: boolean;
  /** The most memory that its processes may hold together. */
  memoryMb: number;
}

/** Decides what a bot's programs can reach. */
export interface Confinement {
  command(request: RunRequest): Command;
  /** Where a bot could not write in its working directory, gives its command one that it can. `home` is its finished copy. */
  withWritableCwd?(command: Command, home: string): Command;
}

/** Runs programs with the user's rights. */
export const unconfined: Confinement = {
  command: ({ words, cwd, env }) => ({ words, cwd, env: { ...cleanEnvironment(), ...env } }),
};
