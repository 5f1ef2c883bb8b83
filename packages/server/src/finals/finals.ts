import { rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { bySeat } from "@arena/game/internal";
import { MAX_BOTS } from "@arena/runner/internal";
import { formatCount } from "@arena/support/text";
import { planShow } from "@arena/ui/show-plan";
import { Interrupted } from "../core/failures";
import { Refusal } from "../core/refusal";
import { mayPlay, type Schedule } from "../core/schedule";
import { randomKey, sha256 } from "../core/secrets";
import type { Services, Store } from "../core/services";
import { type Discard, NOTHING_REVEALED, type Show, showOf } from "../core/state";
import { warnOfPictures } from "../matches/transcripts";
import { LAYOUT } from "../storage/folder";
import type { News } from "../threads/messages";
import { passOnNews, Thread } from "../threads/thread";
import type { LostUploads } from "../versions/lost-uploads";
import type { ActiveVersion, UploadedVersion } from "../versions/queries";
import type { Uploads } from "../versions/uploads";
import { divide, planFields, withOwnSeed } from "./fields";
import type * as jobs from "./jobs";
import type { FinalsOutcome } from "./jobs";
import { FINALS_LAYOUT, type Finalist, type FinalsRecord, type FinalsTables, finalistsOf } from "./record";
import { type Move, moveShow } from "./reveal";
import type { FinalsFormat } from "./routes";

const tooFew = (byGroup: boolean): string =>
  `The finals need at least two entrants with a working bot${byGroup ? " in one group" : ""}.`;

/** Stores a played field in one step: its matches, its standings and its show. The last one ends the finals. */
function storeOutcome(
  store: Store & FinalsTables,
  record: FinalsRecord,
  index: number,
  run: FinalsOutcome,
): FinalsRecord {
  const [{ result, matches }, field] = [run, record.fields[index]];
  const byName = new Map(field.finalists.map((finalist) => [finalist.name, finalist]));
  return store.transaction(() => {
    const ids = matches.map((match) => {
      const players = bySeat((seat) => byName.get(match.names[seat]) as Finalist);
      const id = store.matches.add({ ...match, kind: "finals", players });
      store.replays.add(
        id,
        posix.join(LAYOUT.finals, field.folder, FINALS_LAYOUT.results, `${match.replay}`),
        null,
      );
      return id;
    });
    const steps = planShow(
      result,
      matches.map((match, at) => ({ ...match, replay: String(ids[at]) })),
    );
    const range: Show["range"] = [ids[0] ?? 0, ids.at(-1) ?? 0];
    const outcome = { standings: result.standings, steps, range };
    const fields = record.fields.with(index, { ...field, matches: result.matches.total, outcome });
    store.finals.set({ fields });
    if (fields.every((one) => one.outcome)) store.state.update({ finals: "done" });
    return { fields };
  });
}

/** Runs the finals: waits for the last checks, fixes the field, plays it, and reveals the result. */
export class Finals {
  /** As it is stored. */
  record: FinalsRecord | undefined;
  /** Of the field that is being played. */
  progress = { done: 0, total: 0 };
  /** Why finalists of the fields so far did not start. */
  #unfit: string[] = [];
  readonly #thread: Thread<typeof jobs>;
  /** A run, or the clearing away of one. Only one of them may touch the folder at a time. */
  #work: Promise<void> | undefined;

  constructor(
    private readonly services: Services<FinalsTables>,
    private readonly schedule: Schedule,
    private readonly uploads: Uploads,
    private readonly lost: LostUploads,
  ) {
    this.record = services.store.finals.find();
    this.#thread = new Thread(services, (news) => this.#hear(news));
    this.#reportLost();
  }

  /** Who would play if the field were fixed now. */
  candidates(): ActiveVersion[] {
    return this.services.store.versions.active().filter(({ isHouse, isFinalist }) => !isHouse && isFinalist);
  }

  /**
   * The names of the candidates whose files are missing or damaged just now.
   *
   * @param most - Of a larger field, it goes by the last look that the server took.
   */
  async findLost(candidates = this.candidates(), most = Number.POSITIVE_INFINITY): Promise<string[]> {
    if (candidates.length <= most) await this.lost.lookAt(candidates.map(({ version }) => version));
    return candidates.filter(({ version }) => this.lost.has(version)).map(({ name }) => name);
  }

  /** Finals that have begun already are left as they are. */
  start(format?: FinalsFormat, byGroup = false): void {
    const { store, changes, alerts } = this.services;
    if (store.state.get().finals !== "none") return;
    const entrants = [...this.candidates(), ...store.versions.contending()].map(({ account }) => account);
    const entries = [...new Set(entrants)].flatMap((id) => store.accounts.get(id) ?? []);
    const sizes = divide(entries, byGroup).map(([, members]) => members.length);
    if (sizes.length === 0) throw new Refusal("no-bot", tooFew(byGroup));
    if (Math.max(...sizes) > MAX_BOTS) {
      const problem = `At most ${MAX_BOTS} finalists can play each other, and there are ${formatCount(Math.max(...sizes))}.`;
      throw new Refusal("too-large", `${problem} Give each group finals of its own, or leave some out.`);
    }
    store.transaction(() => {
      this.schedule.close();
      store.challenges.dropWaiting();
      // A pause that was meant for the ladder would keep the room waiting for nothing.
      store.state.update({
        finals: "running",
        finalsFormat: format,
        finalsByGroup: byGroup,
        isPaused: false,
      });
    });
    alerts.clear("finalists");
    changes.tell("matches");
    changes.tell("finals");
  }

  /** @param field - Its index. */
  reveal(field: number, move: Move): void {
    const { store, changes } = this.services;
    const state = store.state.get();
    if (!this.record || state.finals !== "done")
      throw new Refusal("wrong-time", "The finals have not been played yet.");
    const reveal = moveShow(state, this.record, field, move);
    if (!reveal) return;
    store.state.update({ reveal });
    this.schedule.tick();
    // A group's podium gives its entrants their places, though the phase may stay.
    if (reveal.shows[field].isComplete && !showOf(state, field).isComplete) changes.tell("contest");
    changes.tell("finals");
  }

  async discard(): Promise<void> {
    const { store, changes, alerts } = this.services;
    const { finals, finalsSeed, discards = [] } = store.state.get();
    if (finals === "none") return;
    const progress = finals === "done" ? "played" : this.record ? "playing" : "unplayed";
    const discard: Discard = { at: Date.now(), seedHash: sha256(finalsSeed), progress };
    store.transaction(() => {
      store.finals.remove();
      store.matches.removeFinals();
      store.state.update({
        finals: "none",
        reveal: NOTHING_REVEALED,
        finalsSeed: randomKey(),
        discards: [...discards, discard],
      });
    });
    this.record = undefined;
    this.#unfit = [];
    this.progress = { done: 0, total: 0 };
    alerts.clear("finals");
    alerts.clear("finalists");
    this.#reportLost();
    changes.tell("finals");
    await this.#occupy(Promise.all([this.#work, this.#thread.end()]).then(() => this.#removeFolder()));
  }

  tick(): void {
    const { store, alerts } = this.services;
    if (store.state.get().finals !== "running") return;
    if (!mayPlay(this.services)) void this.#thread.end();
    else if (!this.#work && !alerts.isHeldBack("finals")) {
      if (this.record || !this.uploads.areUndecided) void this.#occupy(this.#play());
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#work, this.#thread.close()]);
  }

  async #occupy(work: Promise<void>): Promise<void> {
    this.#work = work;
    await work.finally(() => {
      if (this.#work === work) this.#work = undefined;
    });
  }

  #removeFolder(): Promise<void> {
    return rm(join(this.services.store.folder, LAYOUT.finals), { recursive: true, force: true });
  }

  #fixFinalists(): void {
    const { store, config, changes, alerts } = this.services;
    const { finals, finalsSeed, finalsFormat, finalsByGroup = false } = store.state.get();
    if (finals !== "running") return;
    const options = { ...config.finals, format: finalsFormat ?? config.finals.format };
    const fields = planFields(this.candidates(), finalsByGroup, options).map((field) =>
      withOwnSeed(field, finalsSeed),
    );
    if (fields.length === 0) {
      store.state.update({ finals: "none" });
      alerts.raise("finalists", `The finals did not start. ${tooFew(finalsByGroup)}`);
    } else {
      store.finals.set({ fields });
      this.record = { fields };
    }
    changes.tell("finals");
  }

  async #play(): Promise<void> {
    const { store, changes, alerts } = this.services;
    try {
      if (!this.record) {
        // A crash may have left the folder of finals that were discarded.
        await this.#removeFolder();
        this.#fixFinalists();
        return;
      }
      const index = this.record.fields.findIndex(({ outcome }) => !outcome);
      const waiting = this.record.fields[index];
      const uploads = waiting.finalists.map(({ version }) => store.versions.get(version) as UploadedVersion);
      const field = { ...waiting, finalists: await this.#thread.call("copyFinalists", waiting, uploads) };
      const record = { fields: this.record.fields.with(index, field) };
      store.finals.set(record);
      this.record = record;
      this.#reportLost();
      const lost = field.finalists.filter(({ isLost }) => isLost);
      for (const { account } of lost) changes.tell("versions", account);
      const seed = field.seed ?? store.state.get().finalsSeed;
      const outcome = await this.#thread.call("playFinals", field, seed);
      this.record = storeOutcome(store, this.record, index, outcome);
      this.progress = { done: 0, total: 0 };
      alerts.clear("finals");
      if (outcome.drawingFault) warnOfPictures(alerts, outcome.drawingFault);
      const unfit = outcome.result.forfeits.filter(
        ({ name, fault }) => fault.turn < 0 && !lost.some((one) => one.name === name),
      );
      const causes = unfit.map(({ name, fault }) => `${name}: ${fault.message}`);
      const lead = "These finalists did not start in some matches, and forfeited them.";
      this.#unfit.push(...causes);
      if (causes.length > 0) alerts.raise("finalists", [lead, ...this.#unfit].join("\n"));
      changes.tell("finals");
    } catch (error) {
      if (!(error instanceof Interrupted)) alerts.fail("finals", error);
    } finally {
      await this.#thread.end();
    }
  }

  #reportLost(): void {
    const names = finalistsOf(this.record).flatMap(({ name, isLost }) => (isLost ? name : []));
    const lines = [
      "These finalists forfeit every match, since the server had lost their files when the finals began.",
      ...names,
      "Getting the files back does not change that by itself. For them to play, also discard the finals and start them again.",
    ];
    this.services.alerts.set("lost-finalists", names.length > 0 && lines.join("\n"));
  }

  #hear(news: News): void {
    const { changes, alerts } = this.services;
    passOnNews(this.services, news);
    // A run that goes on counts its stored matches again.
    if (news.kind !== "progress" || news.done <= this.progress.done) return;
    this.progress = { done: news.done, total: news.total };
    alerts.clear("finals");
    changes.tell("finals");
  }
}
