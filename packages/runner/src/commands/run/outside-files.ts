// A bot's hash covers its snapshot. But it may also take headers, modules and data from elsewhere on this machine, and
// its stored matches hold only while those are unchanged. So the results folder remembers what each bot really read.

import { relative } from "node:path";
import { isInside } from "@arena/support/files";
import { compareText } from "@arena/support/text";
import { confines } from "../../execute/limits";
import type { PlannedMatch } from "../../results/match";
import type { ResultsStore } from "../../results/store/store";
import { type Fingerprints, findChanged, fingerprintOf } from "../../system/hash";
import type { Entrant } from "./check-bots";
import { changedAt, fingerprintNamedFiles } from "./named-files";
import { notify, type RunOptions } from "./options";
import type { Run } from "./prepare";

/** What a folder knows of one bot, as plain JSON. */
interface ReadRecord {
  revision: number;
  settings: string[];
  /** Where its relative paths started. */
  cwd: string;
  files: Fingerprints;
  startsPrograms: boolean;
  /** For a bot whose reading cannot be seen, the files that its code names. */
  named?: Fingerprints;
}

interface WatchedBot {
  bot: Entrant;
  known: ReadRecord;
  /** When each of its named files was last written, as this run first saw it. */
  writtenAt: Map<string, number | undefined>;
}

/** Why what a bot did before no longer holds, to finish a sentence. */
function findChange(before: ReadRecord, now: ReadRecord): string | undefined {
  const read = { ...before.files, ...before.named };
  const file = findChanged(read) ?? Object.keys(now.files).find((path) => !(path in before.files));
  if (file !== undefined)
    return `${isInside(file, now.cwd) ? relative(now.cwd, file) || "." : file} has changed`;
  if (String(before.settings) !== String(now.settings)) return "it is built or started differently";
  const readsFromCwd = Object.keys(read).some((path) => isInside(path, before.cwd));
  return readsFromCwd && before.cwd !== now.cwd ? "it now runs in another folder" : undefined;
}

/** Keeps one run's record of what its bots read from outside their snapshots. */
export class OutsideFiles {
  /** The run's bots. One whose outside files have changed has a new revision, and so no stored matches. */
  readonly groups: Entrant[][];
  readonly #watched = new Map<string, WatchedBot>();
  readonly #takenOnTrust = new Set<string>();
  /** Whether bots can reach this machine's files, which they cannot in the sandbox or on workers. */
  readonly #isOpen: boolean;

  constructor(
    private readonly run: Run,
    private readonly store: ResultsStore,
    private readonly options: RunOptions,
  ) {
    this.#isOpen = !confines(run.config.isolation) && !options.executor;
    for (const bot of run.groups.flat()) {
      if (bot.location.kind === "house" || this.#watched.has(bot.hash)) continue;
      const watched = { bot, known: this.#recall(bot), writtenAt: new Map() };
      this.#watched.set(bot.hash, watched);
      this.#noteReads(watched);
    }
    this.groups = run.groups.map((group) =>
      group.map((bot) => ({ ...bot, revision: this.#watched.get(bot.hash)?.known.revision })),
    );
  }

  /** Call it before a match is stored, so that no stored match has read more than the folder knows. */
  played({ players }: PlannedMatch): void {
    for (const { hash } of players) {
      const watched = this.#watched.get(hash);
      if (watched) this.#noteReads(watched);
    }
  }

  reused({ players }: PlannedMatch): void {
    for (const { hash, name } of players) {
      const watched = this.#watched.get(hash);
      if (watched && this.#isOpen && this.#mayReadUnseen(watched)) this.#takenOnTrust.add(name);
    }
  }

  /** Names the bots whose matches were reused although their files cannot be known. */
  announce(): void {
    const names = [...this.#takenOnTrust].sort(compareText);
    if (names.length === 0) return;
    const [reads, code] = names.length === 1 ? ["it reads", "its code"] : ["they read", "their code"];
    notify(
      this.options,
      "reads-unknown",
      `Stored matches of ${names.join(", ")} were reused. Arena cannot see which files ${reads}, so it has checked only those that ${code} names.`,
    );
  }

  /** A bot that is a folder runs in its copy, and is expected to keep to it. */
  #mayReadUnseen({ bot, known }: WatchedBot): boolean {
    return known.startsPrograms || !(bot.snapshot.ownsFolder || bot.build.outside?.reportsReads);
  }

  #factOf({ hash }: Entrant): string {
    return `outside ${this.run.conditions} ${hash}`;
  }

  #recall(bot: Entrant): ReadRecord {
    const { cwd = "" } = this.run.config;
    const { settings = [], buildInputs = {} } = bot.build.outside ?? {};
    const now: ReadRecord = { revision: 0, settings, cwd, files: { ...buildInputs }, startsPrograms: false };
    const before = this.store.fact<ReadRecord>(this.#factOf(bot));
    const change = before && findChange(before, now);
    if (before && !change) return before;
    if (before) {
      now.revision = before.revision + 1;
      this.options.onNotice?.(`The matches of ${bot.name} are played again, since ${change}.`);
    }
    this.store.setFact(this.#factOf(bot), now);
    return now;
  }

  #noteReads(watched: WatchedBot): void {
    const { bot, known } = watched;
    const reads = this.#isOpen ? bot.build.copy.newReads() : [];
    const unknown = reads.filter((path) => (path === null ? !known.startsPrograms : !(path in known.files)));
    for (const path of unknown) {
      if (path === null) known.startsPrograms = true;
      else known.files[path] = fingerprintOf(path);
    }
    const hasNewNames = this.#isOpen && this.#mayReadUnseen(watched) && this.#noteNames(watched);
    if (unknown.length > 0 || hasNewNames) this.store.setFact(this.#factOf(bot), known);
  }

  /** @returns Whether the record changed. */
  #noteNames({ bot, known, writtenAt }: WatchedBot): boolean {
    const isNew = !known.named;
    known.named ??= fingerprintNamedFiles(bot.snapshot, known.cwd, this.store.folder);
    // What changes while the bot plays is its own output, such as a log, and would keep every match from being reused.
    const outputs = Object.keys(known.named).filter((path) => {
      const time = changedAt(path);
      if (!writtenAt.has(path)) writtenAt.set(path, time);
      return writtenAt.get(path) !== time;
    });
    for (const path of outputs) delete known.named[path];
    return isNew || outputs.length > 0;
  }
}
