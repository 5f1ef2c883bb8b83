import { resolve } from "node:path";
import { InputError } from "@arena/game";
import { resolveConcurrency } from "@arena/runner/internal";
import { checkOptions, resolveGameKey } from "@arena/support/options";
import { quote } from "@arena/support/text";
import { type Rules, RulesPages, readRulesFile } from "../about/rules";
import { PASSWORD_COST } from "../accounts/passwords";
import { Clock } from "../core/clock";
import { Overdue } from "../core/failures";
import type { Quotas, ServerOptions } from "../core/options";
import { MAX_PEOPLE } from "../core/options";
import type { Config, GameFacts } from "../core/services";
import { JobThread } from "../threads/job-thread";
import { byBackupName } from "./contest-file";
import { describeGame, type GameOptions } from "./describe-game";
import { findFolder } from "./find-folder";
import { readHouseBots } from "./house-bots";
import { OPTIONS } from "./shape";

const QUEUE_JOBS = 16;
const DEFAULT_QUOTAS: Quotas = {
  entrants: MAX_PEOPLE,
  uploadMb: 10,
  entrantMb: 200,
  uploadsPerMinute: 5,
  challengesPerMinute: 10,
  replaysMb: 500,
};

/** Somebody's own module is loaded on another thread, where it can throw from a timer, exit or loop and end only that. */
export async function readGame(given: GameOptions, clock: Clock): Promise<GameFacts> {
  const { game, cwd, settings, time, memoryMb, isolation } = given;
  const options = { game, cwd, settings, time, memoryMb, isolation };
  if (typeof game !== "string") return describeGame(options);
  const thread = new JobThread<{ describeGame: typeof describeGame }>(clock, () => ({ game }));
  try {
    return await thread.callWithin(clock.timing.readingMs, "describeGame", options);
  } catch (error) {
    if (!(error instanceof Overdue)) throw error;
    throw new InputError(`the game ${quote(game)} never finishes loading: ${error.message}`, "bad-game");
  } finally {
    await thread.close(0);
  }
}

/** The organiser's own rules, or else the game's, or else what its shapes tell. */
function readRules(options: ServerOptions, game: GameFacts, cwd: string): RulesPages | null {
  const file = options.rules === undefined ? game.rulesPage : options.rulesFile;
  const text = options.rules ?? (file ? readRulesFile(file, quote(file)) : game.generatedRules);
  if (text === undefined) return null;
  const rules = new RulesPages(text, file, cwd);
  // A built-in game's page links to the rest of the manual, which only the command has. Nobody else could mend that.
  if (options.rules !== undefined || typeof options.game === "string")
    for (const warning of rules.warnings) options.onNotice?.(warning);
  return rules;
}

async function readPlayground(
  options: ServerOptions,
): Promise<Pick<Config, "playground" | "playgroundGame">> {
  const { game, settings, playground, playgroundGame: given } = options;
  if (typeof given !== "function") return { playground, playgroundGame: given };
  if (typeof game !== "string") return { playground };
  const playgroundGame = await given(game, settings);
  return playgroundGame ? { playground, playgroundGame } : {};
}

export async function readConfig(options: ServerOptions): Promise<Config & { rules: Rules | null }> {
  const own = checkOptions(OPTIONS, options);
  const { isolation = "sandbox", finals = {} } = own;
  const clock = new Clock(options.timing);
  const cwd = resolve(options.cwd ?? ".");
  const game = await readGame({ ...options, isolation }, clock);
  const name = game.conditions.game;
  const listed = own.houseBots ?? Object.keys(game.houseBots);
  const { houseBots, ownBots, paths } = await readHouseBots(listed, game, options.game, cwd);
  if (finals.stages !== undefined && finals.format !== "swiss")
    throw new InputError('only finals whose format is "swiss" have a number of stages.', "bad-option");

  const rulesFile = options.rulesFile && resolve(cwd, options.rulesFile);
  const rules = readRules({ ...options, rulesFile }, game, cwd);
  // A backup that has the rules has their pictures too.
  const { contestFiles = {} } = options;
  const named = rules && rulesFile && Object.values(contestFiles).includes(rulesFile) ? [...rules.files] : [];

  const source = typeof options.game === "string" ? resolveGameKey(options.game, cwd) : options.game;
  const quotas = Object.entries(own.quotas ?? {}).filter(([, value]) => value !== undefined);
  return {
    dir: findFolder(cwd, own.dir, name, options.newSeason === true),
    cwd,
    host: own.host ?? "127.0.0.1",
    port: own.port ?? 8080,
    publicUrl: own.publicUrl && new URL(own.publicUrl).origin,
    isPublic: own.public ?? false,
    passwordCost: options.passwordCost ?? PASSWORD_COST,
    title: own.title ?? `${game.title} contest`,
    rules,
    game: { ...game, source, name },
    languages: own.languages,
    houseBots,
    ownBots,
    milestones: own.milestones ?? [],
    finals,
    quotas: { ...DEFAULT_QUOTAS, ...Object.fromEntries(quotas) },
    isolation,
    jobs: own.jobs ?? (options.queue ? QUEUE_JOBS : resolveConcurrency(undefined)),
    queue: options.queue,
    ...(await readPlayground(options)),
    handout: options.handout,
    typescriptRunner: options.typescriptRunner,
    contestFiles: { ...byBackupName(cwd, [...named, ...paths]), ...contestFiles },
    clock,
    adviceFor: options.adviceFor ?? (() => undefined),
    onNotice: options.onNotice ?? (() => {}),
  };
}
