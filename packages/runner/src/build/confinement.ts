import { type Command, cleanEnvironment } from "../system/processes";

/** A program to run on a bot's behalf, with all that it may touch. */
export interface Request {
  words: string[];
  cwd: string;
  env?: Record<string, string>;
  /** The files and folders that it needs, beyond the system's own. */
  reads: string[];
  /** One folder that it may write to. */
  writes?: string;
  memoryMb: number;
  /** Node reserves far more address space than it uses, so its memory is limited another way. */
  isNode?: boolean;
}

/** Decides what a bot's programs can reach. */
export interface Confinement {
  command(request: Request): Command;
}

/** Runs programs with the user's rights. */
export const unconfined: Confinement = {
  command: ({ words, cwd, env }) => ({ words, cwd, env: { ...cleanEnvironment(), ...env } }),
};
