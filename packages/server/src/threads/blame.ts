import { InputError } from "@arena/game";
import { isDiskFull } from "../storage/folder";
import { Interrupted } from "./job-thread";

/** Whether a job failed because of the machine or its set-up. After any other failure, a bot may be the cause. */
export function isMachinesFault(error: unknown): boolean {
  return error instanceof Interrupted || error instanceof InputError || isDiskFull(error);
}
