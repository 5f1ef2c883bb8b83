import pLimit from "p-limit";
import { found } from "../core/refusal";
import type { Services } from "../core/services";
import { Thread } from "../threads/thread";
import type { VersionTables } from "../versions/queries";
import type * as jobs from "./jobs";
import type { ComparisonReply, CopiesInfo } from "./routes";

/** Measures how much code entries share. It is a hint for a person, and decides nothing. */
export class Copies {
  readonly #thread: Thread<typeof jobs>;
  readonly #oneAtATime = pLimit(1);
  #last: { key: string; answer: CopiesInfo } | undefined;

  constructor(private readonly services: Services<VersionTables>) {
    this.#thread = new Thread(services);
  }

  /** Among the versions that play. The answer is kept until one of them changes. */
  find(): Promise<CopiesInfo> {
    return this.#withThread(async () => {
      const versions = this.services.store.versions
        .active()
        .flatMap(({ isHouse, name, version, path, bytes, sha256 }) =>
          isHouse || path === null ? [] : { name, version, path, bytes, sha256 },
        );
      const key = JSON.stringify(versions);
      // A lost file may have been handed in again.
      if (this.#last?.key !== key || this.#last.answer.unread.length > 0)
        this.#last = { key, answer: await this.#thread.call("findCopies", versions) };
      return this.#last.answer;
    });
  }

  /** Any two versions that were handed in. The older comes first, as it does in the list, so the score is the same. */
  compare(ids: readonly number[]): Promise<ComparisonReply> {
    const { versions, accounts } = this.services.store;
    const pair = [Math.min(...ids), Math.max(...ids)].map((version) => {
      const { account, path, bytes, sha256, receivedAt } = found(versions.get(version), "version");
      const { name } = found(accounts.get(account), "version");
      return { name, version, path: found(path, "version"), bytes, sha256, receivedAt };
    });
    return this.#withThread(async () => found(await this.#thread.call("compareVersions", pair), "source"));
  }

  close(): Promise<void> {
    return this.#thread.close(0);
  }

  /** The thread ends each time, which gives its memory back. */
  #withThread<T>(work: () => Promise<T>): Promise<T> {
    return this.#oneAtATime(() => work().finally(() => this.#thread.end(0)));
  }
}
