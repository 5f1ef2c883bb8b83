import { InputError } from "@arena/game";
import type { Changes } from "./changes";
import { isDiskFull } from "./store/folder";

/** Work that can fail, and is then tried again. */
export type Activity = "checks" | "ladder" | "ratings" | "finals" | "storage";

export type AlertCode =
  Activity | "low-disk" | "queue" | "no-sandbox" | "no-clock" | "sidelined" | "finalists";

const STOP_PLAY: readonly AlertCode[] = ["low-disk", "queue", "ladder", "finals"];
const RETRY_MS = 5000;

const ACTIVITIES: Record<Activity, string> = {
  checks: "Uploads cannot be checked",
  ladder: "The ladder cannot play",
  ratings: "Ratings cannot be updated",
  finals: "The finals cannot go on",
  storage: "The contest cannot be saved",
};

/** An error that is nobody's input is our bug, so its stack is shown. */
export function describeFailure(error: unknown): string {
  if (isDiskFull(error)) return "the disk is full. Free some space.";
  const { message, stack, syscall } = Object(error);
  return error instanceof InputError || syscall ? message : `this is a bug in Arena.\n${stack ?? error}`;
}

/** What the organiser should know. Each is said once in the terminal, and stays on their page while it holds. */
export class Alerts {
  readonly #messages = new Map<AlertCode, string>();
  readonly #failedAt = new Map<Activity, number>();

  constructor(
    private readonly changes: Changes,
    private readonly onNotice: (message: string) => void,
  ) {}

  list(): { code: AlertCode; message: string }[] {
    return [...this.#messages].map(([code, message]) => ({ code, message }));
  }

  has(code: AlertCode): boolean {
    return this.#messages.has(code);
  }

  get stopsPlay(): boolean {
    return STOP_PLAY.some((code) => this.has(code));
  }

  raise(code: AlertCode, message: string): void {
    if (this.#messages.get(code) === message) return;
    this.#messages.set(code, message);
    this.onNotice(message);
    this.#tell(code);
  }

  clear(code: AlertCode): void {
    if (this.#messages.delete(code)) this.#tell(code);
  }

  /** Raises an alert, and holds the activity back for a few seconds. */
  fail(activity: Activity, error: unknown): void {
    this.#failedAt.set(activity, performance.now());
    this.raise(activity, `${ACTIVITIES[activity]}: ${describeFailure(error)}\nArena keeps trying.`);
  }

  isHeldBack(activity: Activity): boolean {
    return performance.now() - (this.#failedAt.get(activity) ?? -RETRY_MS) < RETRY_MS;
  }

  #tell(code: AlertCode): void {
    this.changes.tell(STOP_PLAY.includes(code) ? "contest" : "admin");
  }
}
