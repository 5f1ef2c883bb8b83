// The steps that every run begins with: find, read, name and check the bots, and open a session to play them in.
import type { Game } from "@arena/game";
import { compareText } from "@arena/support/text";
import { type EntryGroup, type Findings, findBots, NO_SUCH_FILE } from "../../entries/find";
import { describeBroken, type LeftOut, type PassedOver, refuseBroken } from "../../entries/left-out";
import { withGivenNames, withNames } from "../../entries/names";
import { type ReadBot, readBots, Shelf } from "../../entries/read-entries";
import type { Session, SessionConfig } from "../../execute/executor";
import { confines, resolveConcurrency } from "../../execute/limits";
import { LocalSession } from "../../execute/local-session";
import { snapshotHouseBot } from "../../languages/drivers";
import { hashOf } from "../../system/hash";
import { wasmVersion } from "../../system/wasm-version";
import { checkBots, type Entrant } from "./check-bots";
import { type CheckedOptions, checkRunOptions, notify, type RunOptions } from "./options";

interface WantedBots {
  groups: readonly EntryGroup[];
  /** Names for bots, by entry. */
  names?: Readonly<Record<string, string>>;
  /** The group whose bots are started, to learn the parameters that they declare. */
  parametersOf?: EntryGroup;
  /** Leaves out broken entries, where otherwise one error would name them all. */
  skipBroken?: boolean;
  /** Keeps broken entries in the last group, as bots that forfeit every match. */
  forfeitBroken?: boolean;
}

/** A game and its checked bots, with a session to play them in. */
export interface Run {
  rules: Game;
  config: SessionConfig;
  session: Session;
  signal: AbortSignal | undefined;
  /** The bots of each group, in the order given. */
  groups: Entrant[][];
  /** Sorted by entry. */
  broken: LeftOut[];
  passedOver: PassedOver[];
  /** A hash of all that decides a match, other than its seed and its players. */
  conditions: string;
}

function conditionsOf({ config, game, sandboxed }: CheckedOptions): string {
  const { gameName, rulesVersion, settings, time, memoryMb } = config;
  // A packaged game vouches for its rules with a version. A loose module may be edited without raising it.
  const code = typeof config.game === "string" ? game.code : "";
  const confinement = config.isolation === "wasm" ? wasmVersion() : sandboxed;
  return hashOf([JSON.stringify([gameName, rulesVersion, settings, time, memoryMb, confinement]), code]);
}

function announceFindings(
  { passedOver, hasFolderOfBots }: Findings,
  mayBeMany: boolean,
  options: RunOptions,
) {
  const clutter = passedOver.filter(({ mayBeEntry }) => !mayBeEntry);
  const labels = clutter.map(({ entry, reason }) =>
    reason === "not a bot" ? entry : `${entry} (${reason})`,
  );
  if (labels.length > 0) options.onNotice?.(`Passed over: ${labels.join(", ")}.`);
  for (const { entry, reason, mayBeEntry } of passedOver) {
    if (mayBeEntry) options.onNotice?.(`Passed over ${entry}: ${reason}.`);
  }
  if (clutter.length < passedOver.length && mayBeMany) {
    notify(options, "untidy-entries", "What was passed over does not play.");
  }
  if (hasFolderOfBots && !confines(options.isolation)) {
    notify(options, "not-sandboxed", "These bots run with your user's rights.");
  }
}

function announceWarnings(bots: readonly Entrant[], options: RunOptions): void {
  for (const { entry, verdict } of bots) {
    const reason = `it compiles with warnings:\n${verdict.warnings}`;
    if (verdict.warnings) options.onNotice?.(describeBroken({ entry, reason }));
  }
}

/**
 * Plays for a broken entry, and forfeits every match at its start, for the entry's reason. It is a real bot, so its
 * matches are stored, replayed and sent to workers like any others.
 */
function standInFor({ entry, reason }: LeftOut, gameName: string, group: EntryGroup): ReadBot {
  const cause = reason.startsWith(NO_SUCH_FILE)
    ? "it never ran, since the machine that played the match did not have its file."
    : `it cannot be built or loaded: ${reason}`;
  const [game, excuse] = [gameName, cause].map((text) => JSON.stringify(text));
  const code = `exports.default = { game: ${game}, createPlayer() { throw { standInFor: ${excuse} }; } };`;
  return {
    entry,
    group,
    location: { kind: "house", name: entry },
    givenName: undefined,
    params: {},
    snapshot: snapshotHouseBot(code),
    passedOver: [],
  };
}

/** Finds, reads and names the bots of a request, and adds those that are sound to a session. */
export async function enterBots(
  checked: CheckedOptions,
  session: LocalSession,
  request: WantedBots,
  options: RunOptions,
  shelf?: Shelf,
) {
  const found = await findBots(checked, request.groups);
  const given = withGivenNames(found, request.names);
  const read = await readBots(checked, given, shelf);
  // Bots that turn out not to build are named too, so that mending one renames no other.
  const named = withNames(read.bots, checked.cwd);
  const passedOver = [...found.passedOver, ...read.passedOver];
  const mayBeMany = request.groups.some(({ allowFolders }) => allowFolders);
  announceFindings({ ...found, passedOver }, mayBeMany, options);
  const sound = await checkBots(session, named, options.signal, request.parametersOf);
  const { bots } = sound;

  const broken = [...found.broken, ...read.broken, ...sound.broken].sort((a, b) =>
    compareText(a.entry, b.entry),
  );
  if (request.forfeitBroken) {
    // One file may be entered under several names, and each of those is used once.
    const unplayed = [...named.map((bot) => ({ ...bot, givenName: bot.name })), ...given].filter(
      ({ givenName }) => !bots.some(({ name }) => name === givenName),
    );
    const field = request.groups.at(-1) as EntryGroup;
    const standIns = broken.splice(0).map((entry) => {
      options.onNotice?.(`Every match is forfeited by ${describeBroken(entry)}`);
      const index = unplayed.findIndex((bot) => bot.entry === entry.entry);
      const name = index < 0 ? request.names?.[entry.entry] : unplayed.splice(index, 1)[0].givenName;
      return { ...standInFor(entry, checked.config.gameName, field), givenName: name };
    });
    const added = await checkBots(session, withNames(standIns, checked.cwd), options.signal);
    bots.push(...added.bots);
  }
  if (broken.length > 0 && !request.skipBroken) {
    const restCanPlay = request.groups.length === 1 && mayBeMany && bots.length >= 2;
    throw refuseBroken(broken, restCanPlay);
  }
  for (const entry of broken) options.onNotice?.(`Skipped ${describeBroken(entry)}`);
  // An author needs to see these. An organiser with a folder of entries does not.
  if (!found.hasFolderOfBots) announceWarnings(bots, options);
  return { bots, broken, passedOver };
}

/** Prepares a run, does `work` with it, and ends all its processes. */
export async function withRun<T>(
  options: RunOptions & { out?: string },
  request: WantedBots,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  const { signal, executor } = options;
  const concurrency = resolveConcurrency(options.jobs);
  const checked = await checkRunOptions(options);
  const { config, game } = checked;
  // Workers get only a bot's own files, so there is nothing else for it to read.
  const tracksReads = options.out !== undefined && !executor;
  // Bots are checked on this machine even if they are to play on others.
  const local = await LocalSession.open(game, config, concurrency, { signal, tracksReads });
  let session: Session = local;
  const shelf = new Shelf();
  try {
    const { bots, ...leftOut } = await enterBots(checked, local, request, options, shelf);
    if (executor) {
      await local.close();
      const snapshots = new Map(bots.map(({ hash, snapshot }) => [hash, snapshot]));
      session = await executor.open(config, { bots: [...snapshots.values()], signal });
    }
    const groups = request.groups.map((group) => bots.filter((bot) => bot.group === group));
    const conditions = conditionsOf(checked);
    return await work({ rules: game.rules, config, session, signal, groups, conditions, ...leftOut });
  } finally {
    await session.close().finally(() => shelf.clear());
  }
}
