import type { Services } from "../core/services";
import type { Examiner } from "../versions/examiner";
import { type ActiveVersion, sourceOf, type VersionTables } from "../versions/queries";

function groupsBy(versions: readonly ActiveVersion[], key: "textHash" | "movesHash"): ActiveVersion[][] {
  const groups = new Map<string, ActiveVersion[]>();
  for (const version of versions) {
    const hash = version[key];
    if (hash !== null) groups.set(hash, [...(groups.get(hash) ?? []), version]);
  }
  return [...groups.values()].filter((group) => group.length > 1 && group.some(({ isHouse }) => !isHouse));
}

/** Finds active versions that may be copies. It is a hint for a person, and decides nothing. */
export class LookalikeSearch {
  #examining: Promise<void> | undefined;

  constructor(
    private readonly services: Services<VersionTables>,
    private readonly examiner: Examiner,
  ) {}

  async find(): Promise<{ reason: "text" | "moves"; members: ActiveVersion[] }[]> {
    this.#examining ??= this.#examineHouseBots().finally(() => {
      this.#examining = undefined;
    });
    await this.#examining;
    const versions = this.services.store.versions.active();
    const differInText = (group: ActiveVersion[]): boolean =>
      group.some(({ textHash }) => textHash === null || textHash !== group[0].textHash);
    return [
      ...groupsBy(versions, "textHash").map((members) => ({ reason: "text" as const, members })),
      ...groupsBy(versions, "movesHash")
        .filter(differInText)
        .map((members) => ({ reason: "moves" as const, members })),
    ];
  }

  /** House bots get their trial only when somebody asks, so that the server starts sooner. */
  async #examineHouseBots(): Promise<void> {
    const { versions } = this.services.store;
    for (const bot of versions.active()) {
      if (!bot.isHouse || bot.movesHash !== null) continue;
      const verdict = await this.examiner.examine(bot.version, sourceOf(bot));
      if (verdict.ok) versions.judge(bot.version, verdict);
    }
  }
}
