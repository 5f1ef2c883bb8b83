import { InputError, type Parameter } from "@arena/game";
import type { Job } from "../../processes/job";
import { checkParams } from "./check-bots";

/** The parameters that a session's bots have declared, so that no job plays with a value that its bot would ignore. */
export class DeclaredParameters {
  readonly #byHash = new Map<string, { adds: number; parameters?: Parameter[] }>();

  /** @param parameters - Undefined if the bot was not started, and so has declared nothing yet. */
  add(hash: string, parameters: Parameter[] | undefined): void {
    const known = this.#byHash.get(hash);
    this.#byHash.set(hash, { adds: (known?.adds ?? 0) + 1, parameters: parameters ?? known?.parameters });
  }

  drop(hash: string): void {
    const known = this.#byHash.get(hash);
    if (known && --known.adds === 0) this.#byHash.delete(hash);
  }

  *check(jobs: Iterable<Job>): Generator<Job> {
    if (!(Symbol.iterator in Object(jobs))) {
      throw new InputError(
        "play takes a list or a generator of jobs, and not an async one. Call it again for later jobs.",
        "bad-option",
      );
    }
    for (const job of jobs) {
      for (const { name, hash, params } of job.players) {
        const declared = this.#byHash.get(hash)?.parameters;
        const problem = declared && checkParams(params, declared);
        if (problem) throw new InputError(`job ${job.id}, ${name}: ${problem}`, "bad-option");
      }
      yield job;
    }
  }
}
