import type { Changes } from "./changes";
import type { Clock } from "./clock";
import { describeFailure } from "./failures";

/** Work that can fail, and is then tried again. */
type Activity = "ladder" | "ratings" | "finals" | "storage";

type AlertCode =
  | Activity
  | "checks"
  | "lost-uploads"
  | "lost-finalists"
  | "set-aside"
  | "lost-changes"
  | "low-disk"
  | "queue"
  | "no-sandbox"
  | "no-clock"
  | "house-bots"
  | "milestones"
  | "verdicts"
  | "void-matches"
  | "seasons"
  | "sidelined"
  | "rules"
  | "changed-rules"
  | "pictures"
  | "builds"
  | "finalists";

const STOP_PLAY: readonly AlertCode[] = ["low-disk", "queue", "ladder", "finals"];

const ACTIVITIES: Record<Activity, string> = {
  ladder: "The ladder cannot play",
  ratings: "Ratings cannot be updated",
  finals: "The finals cannot go on",
  storage: "The contest cannot be saved",
};

/** What the organiser should know. Each is said once in the terminal, and stays on their page while it holds. */
export class Alerts {
  readonly #messages = new Map<AlertCode, string>();
  readonly #failedAt = new Map<Activity, number>();

  constructor(
    private readonly changes: Changes,
    private readonly onNotice: (message: string) => void,
    private readonly clock: Clock,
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

  /** Raises an alert, or without a message clears it. */
  set(code: AlertCode, message: string | false): void {
    if (message) this.raise(code, message);
    else this.clear(code);
  }

  /** Raises an alert, and holds the activity back for a few seconds. */
  fail(activity: Activity, error: unknown): void {
    this.#failedAt.set(activity, this.clock.now());
    this.raise(activity, `${ACTIVITIES[activity]}: ${describeFailure(error)}\nArena keeps trying.`);
  }

  isHeldBack(activity: Activity): boolean {
    const failedAt = this.#failedAt.get(activity);
    return failedAt !== undefined && this.clock.now() - failedAt < this.clock.timing.retryMs;
  }

  #tell(code: AlertCode): void {
    this.changes.tell(STOP_PLAY.includes(code) ? "contest" : "admin");
  }
}
