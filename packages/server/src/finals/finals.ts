import { rm } from "node:fs/promises";
import { join } from "node:path";
import { bySeat } from "@arena/game/internal";
import { planShow } from "@arena/ui/show-plan";
import { Interrupted } from "../core/failures";
import { Refusal } from "../core/refusal";
import { mayPlay, type Schedule } from "../core/schedule";
import { randomKey, sha256 } from "../core/secrets";
import type { Services, Store } from "../core/services";
import { type Discard, NOTHING_REVEALED, type Playback } from "../core/state";
import { warnOfPictures } from "../matches/transcripts";
import { LAYOUT } from "../storage/folder";
import type { News } from "../threads/messages";
import { passOnNews, Thread } from "../threads/thread";
import type { LostUploads } from "../versions/lost-uploads";
import type { ActiveVersion, UploadedVersion } from "../versions/queries";
import type { Uploads } from "../versions/uploads";
import type * as jobs from "./jobs";
import type { FinalsOutcome } from "./jobs";
import { planFinals } from "./plan";
import { changePlayback } from "./playback";
import { FINALS_LAYOUT, type Finalist, type FinalsRecord, type FinalsTables } from "./record";
import type { FinalsFormat } from "./routes";

const TOO_FEW = "The finals need at least two entrants with a working bot.";

/** Stores played finals in one step: their matches, their standings and their show. */
function storeOutcome(store: Store & FinalsTables, record: FinalsRecord, run: FinalsOutcome): FinalsRecord {
  const { result, matches } = run;
  const byName = new Map(record.finalists.map((finalist) => [finalist.name, finalist]));
  return store.transaction(() => {
    const withIds = matches.map((match) => {
      const players = bySeat((seat) => byName.get(match.names[seat]) as Finalist);
      const id = store.matches.add({ ...match, kind: "finals", players });
      store.replays.add(id, `${LAYOUT.finals}/${FINALS_LAYOUT.results}/${match.replay}`, null);
      return { ...match, replay: String(id) };
    });
    const outcome = { standings: result.standings, steps: planShow(result, withIds) };
    const played = { ...record, matches: result.matches.total, outcome };
    store.finals.set(played);
    store.state.update({ finals: "done" });
    return played;
  });
}

/** Runs the finals: waits for the last checks, fixes the field, plays it, and reveals the result. */
export class Finals {
  /** As it is stored. */
  record: FinalsRecord | undefined;
  progress = { done: 0, total: 0 };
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

  /** The names of the candidates whose files are missing or damaged just now. */
  async findLost(): Promise<string[]> {
    const candidates = this.candidates();
    await this.lost.lookAt(candidates.map(({ version }) => version));
    return candidates.filter(({ version }) => this.lost.has(version)).map(({ name }) => name);
  }

  /** Finals that have begun already are left as they are. */
  start(format?: FinalsFormat): void {
    const { store, changes, alerts } = this.services;
    if (store.state.get().finals !== "none") return;
    const entrants = [...this.candidates(), ...store.versions.contending()].map(({ account }) => account);
    if (new Set(entrants).size < 2) throw new Refusal("no-bot", TOO_FEW);
    store.transaction(() => {
      this.schedule.close();
      store.challenges.dropWaiting();
      // A pause that was meant for the ladder would keep the room waiting for nothing.
      store.state.update({ finals: "running", finalsFormat: format, isPaused: false });
    });
    alerts.clear("finalists");
    changes.tell("matches");
    changes.tell("finals");
  }

  /**
   * Shows a step, by default the next, or with `playback` controls the match on show. With `from`, it does so only
   * if that step is on show: a page that is behind, or asks twice, then moves nothing.
   */
  reveal({ step, from, playback }: { step?: number; from?: number; playback?: Playback["state"] }): void {
    const { store, changes } = this.services;
    const steps = this.record?.outcome?.steps;
    if (!steps) throw new Refusal("wrong-time", "The finals have not been played yet.");
    const before = store.state.get().reveal;
    if (from !== undefined && from !== before.step) return;
    const shown = Math.min(step ?? before.step + (playback ? 0 : 1), steps.length - 1);
    const matches = steps
      .slice(0, shown + 1)
      .flatMap((one) => (one.kind === "match" ? Number(one.replay) : []));
    // What a room has seen stays known, also after a step back.
    const isComplete = before.isComplete || shown === steps.length - 1;
    const running = shown === before.step ? before.playback : undefined;
    const clock = changePlayback(running, playback ?? running?.state ?? "playing", Date.now());
    store.state.update({ reveal: { step: shown, matches, isComplete, playback: clock } });
    this.schedule.tick();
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
    const finalists = this.candidates().map(({ account, version, name, path }) => {
      return { account, version, name, path: path as string };
    });
    const { finals, finalsFormat: format = config.finals.format } = store.state.get();
    if (finals !== "running") return;
    if (finalists.length < 2) {
      store.state.update({ finals: "none" });
      alerts.raise("finalists", `The finals did not start. ${TOO_FEW}`);
    } else {
      const record = { ...planFinals(finalists.length, { ...config.finals, format }), finalists };
      store.finals.set(record);
      this.record = record;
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
      const uploads = this.record.finalists.map(
        ({ version }) => store.versions.get(version) as UploadedVersion,
      );
      const finalists = await this.#thread.call("copyFinalists", this.record.finalists, uploads);
      store.finals.set({ ...this.record, finalists });
      this.record = { ...this.record, finalists };
      this.#reportLost();
      const lost = finalists.filter(({ isLost }) => isLost);
      for (const { account } of lost) changes.tell("versions", account);
      const outcome = await this.#thread.call("playFinals", this.record, store.state.get().finalsSeed);
      this.record = storeOutcome(store, this.record, outcome);
      alerts.clear("finals");
      if (outcome.drawingFault) warnOfPictures(alerts, outcome.drawingFault);
      const unfit = outcome.result.forfeits.filter(
        ({ name, fault }) => fault.turn < 0 && !lost.some((one) => one.name === name),
      );
      const causes = unfit.map(({ name, fault }) => `${name}: ${fault.message}`);
      const lead = "These finalists did not start in some matches, and forfeited them.";
      if (causes.length > 0) alerts.raise("finalists", [lead, ...causes].join("\n"));
      changes.tell("finals");
    } catch (error) {
      if (!(error instanceof Interrupted)) alerts.fail("finals", error);
    } finally {
      await this.#thread.end();
    }
  }

  #reportLost(): void {
    const names = this.record?.finalists.flatMap(({ name, isLost }) => (isLost ? name : [])) ?? [];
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
