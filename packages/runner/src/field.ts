import { type Game, InputError, type Parameter, type Settings, type TimeControl } from "@arena/game";
import { quote, suggest } from "@arena/game/internal/text";
import { describeBroken, planContest, refuseBroken } from "./contest";
import type { Search } from "./entries/find";
import { type Gathered, gather } from "./entries/gather";
import { hashOf } from "./entries/hash";
import { assignNames } from "./entries/names";
import { formatParams } from "./entries/parse-entry";
import type { Language, Snapshot } from "./entries/snapshot";
import type { Isolation, Job, JobPlayer, JobResult, Session } from "./execute/executor";
import { LocalSession, resolveJobs } from "./execute/local";
import type { LeftOut, PassedOver, RunOptions } from "./run-options";
import { compareText } from "./system/paths";

/** A bot that is ready to play. */
export interface Entrant extends JobPlayer {
  /** How to name it on a command line, parameters included. */
  entry: string;
  language: Language;
  /** What its compiler warned of, or "". */
  warnings: string;
}

export interface FieldRequest {
  /** Lists of entries as they were typed. */
  groups: readonly (readonly string[])[];
  /** For each group, whether an entry may be a folder of bots. */
  folders?: readonly boolean[];
  /** Leaves out broken entries, where otherwise one error would name them all. */
  skipBroken?: boolean;
}

/** A game and its vetted bots, with somewhere to play them. */
export interface Field extends Session {
  rules: Game;
  settings: Settings;
  time: TimeControl | null;
  isolation: Isolation;
  memoryMb: number;
  /** The bots of each group, in the order given. */
  groups: Entrant[][];
  /** Sorted by entry. */
  broken: LeftOut[];
  passedOver: PassedOver[];
  /** A hash of all that decides a match, other than its seed and its players. */
  conditions: string;
  parametersOf(entrant: Entrant): Promise<Parameter[]>;
  /** Plays a job without starting a pool, or returns nothing where that would not be quick and safe. */
  tryAtOnce(job: Job): JobResult | undefined;
}

function distinctSnapshots(bots: readonly Gathered[]): Snapshot[] {
  return [...new Map(bots.map(({ snapshot }) => [snapshot.hash, snapshot])).values()];
}

async function checkParams(
  bot: Gathered,
  local: LocalSession,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  if (Object.keys(bot.params).length === 0) return undefined;
  let declared: Parameter[];
  try {
    declared = await local.parametersOf({ name: "it", hash: bot.snapshot.hash, params: {} }, signal);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  for (const [name, value] of Object.entries(bot.params)) {
    const known = declared.find((parameter) => parameter.name === name);
    if (!known)
      return `it declares no parameter ${quote(name)}. ${suggest(
        name,
        declared.map((one) => one.name),
        "parameters",
      )}`;
    if (value < known.min || value > known.max)
      return `its parameter ${name} goes from ${known.min} to ${known.max}, got ${value}.`;
  }
  return undefined;
}

/** The bots that build, load and take their parameters. The others go to `search.broken`. */
async function vet(
  bots: Gathered[],
  search: Search,
  local: LocalSession,
  signal: AbortSignal | undefined,
): Promise<Gathered[]> {
  await local.checkLoading(distinctSnapshots(bots.filter((bot) => bot.place.kind !== "house")), signal);
  const sound: Gathered[] = [];
  for (const bot of bots) {
    const reason = local.problems.get(bot.snapshot.hash) ?? (await checkParams(bot, local, signal));
    if (reason === undefined) sound.push(bot);
    else search.broken.push({ entry: bot.entry, reason });
  }
  return sound;
}

function announceSearch({ passedOver, sawFolderOfBots, sandboxed }: Search, options: RunOptions): void {
  const clutter = passedOver.filter(({ mayBeEntry }) => !mayBeEntry);
  const labels = clutter.map(({ entry, reason }) =>
    reason === "not a bot" ? entry : `${entry} (${reason})`,
  );
  if (labels.length > 0) options.onNotice?.(`Passed over: ${labels.join(", ")}.`);
  for (const { entry, reason, mayBeEntry } of passedOver) {
    if (mayBeEntry) options.onNotice?.(`Passed over ${entry}: ${reason}.`);
  }
  if (sawFolderOfBots && !sandboxed) {
    options.onNotice?.(
      "These bots run with your user's rights. For other people's code, use --isolation sandbox.",
    );
  }
}

/** Loads the game; finds, snapshots, builds and vets the bots; and opens the executor. The caller closes it. */
export async function openField(options: RunOptions, request: FieldRequest): Promise<Field> {
  const { signal, executor } = options;
  const jobs = resolveJobs(options.jobs);
  const { contest, search } = await planContest(options);
  const gathered = await gather(search, request.groups, request.folders ?? []);
  // Broken bots are named too, so that mending one renames no other.
  const names = assignNames(gathered, search.cwd);
  announceSearch(search, options);

  const local = await LocalSession.open(
    search.game,
    { ...contest, bots: distinctSnapshots(gathered) },
    jobs,
    signal,
  );
  try {
    const bots = await vet(gathered, search, local, signal);
    const broken = search.broken.sort((a, b) => compareText(a.entry, b.entry));
    if (broken.length > 0 && !request.skipBroken) {
      const canSkip = request.groups.length === 1 && request.folders?.[0] && bots.length >= 2;
      throw refuseBroken(broken, canSkip ? "To play the rest, add --skip-broken." : "");
    }
    for (const entry of broken) options.onNotice?.(`Skipped ${describeBroken(entry)}`);

    // An author needs to see these. An organiser with a folder of entries does not.
    for (const { entry, snapshot } of search.sawFolderOfBots ? [] : bots) {
      const warnings = local.warningsOf(snapshot.hash);
      if (warnings)
        options.onNotice?.(describeBroken({ entry, reason: `it compiles with warnings:\n${warnings}` }));
    }

    const session = executor
      ? await executor.open({ ...contest, bots: distinctSnapshots(bots) }, signal)
      : local;
    const entrant = (bot: Gathered): Entrant => {
      const { params, snapshot } = bot;
      const entry = `${bot.name === undefined ? "" : `${bot.name}=`}${bot.entry}${formatParams(params)}`;
      return {
        name: names[gathered.indexOf(bot)],
        hash: snapshot.hash,
        params,
        entry,
        language: snapshot.language,
        warnings: local.warningsOf(snapshot.hash),
      };
    };
    const { settings, time, isolation, memoryMb, gameName, rulesVersion } = contest;
    // A packaged game vouches for its rules with a version. A loose module may be edited without raising it.
    const code = typeof options.game === "string" ? search.game.code : "";
    const isTrusted =
      !executor &&
      isolation === "context" &&
      code === "" &&
      bots.every(({ place }) => place.kind === "house");
    const decisive = [gameName, rulesVersion, settings, time, memoryMb, search.sandboxed];
    return {
      rules: search.game.rules,
      settings,
      time,
      isolation,
      memoryMb,
      groups: request.groups.map((_, group) => bots.filter((bot) => bot.group === group).map(entrant)),
      broken,
      passedOver: search.passedOver,
      conditions: hashOf([JSON.stringify(decisive), code]),
      tryAtOnce: (job) => (isTrusted ? local.tryAtOnce(search.game.rules, job) : undefined),
      parametersOf: (player) => local.parametersOf(player, signal),
      play: (jobsToPlay, playSignal = signal) => session.play(jobsToPlay, playSignal),
      close: async () => void (await Promise.all([...new Set([session, local])].map((open) => open.close()))),
    };
  } catch (error) {
    await local.close();
    throw error;
  }
}
