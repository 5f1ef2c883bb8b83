import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { quote, suggest } from "@arena/game/internal/text";
import type { GameSource } from "@arena/runner";
import { resolveConcurrency } from "@arena/runner/internal";
import { checkRunOptions, resolveGameKey } from "@arena/runner/internal/server";
import { gameTitle } from "@arena/viewer/internal/show";
import { checkOptions, DEFAULT_QUOTAS, OPTIONS } from "./check-options";
import { type Kit, kitsOf } from "./kits";
import type { FinalsOptions, Quotas, ServerOptions } from "./options";
import { renderRules } from "./rules";
import { sha256 } from "./secrets";

const QUEUE_JOBS = 16;

/** A server's options, checked and with their defaults. What the organiser can change is in the store. */
export interface Config extends Pick<ServerOptions, "queue" | "playground" | "handout"> {
  dir: string;
  cwd: string;
  host: string;
  port: number;
  publicUrl: string | undefined;
  title: string;
  rulesHtml: string | null;
  game: {
    source: GameSource;
    name: string;
    turnName: string;
    /** All of them, on the ladder or not. A digest changes with the bot's code. */
    houseBots: Record<string, { description: string; digest: string }>;
  };
  kits: Kit[];
  /** The names of the house bots on the ladder. */
  houseBots: readonly string[];
  finals: FinalsOptions;
  quotas: Quotas;
  isolation: "sandbox" | "process";
  jobs: number;
  /** Gives a notice the advice that the caller has for its code. */
  adviceFor(code: string): string | undefined;
  onNotice(message: string): void;
}

function checkFinals({ format, stages }: FinalsOptions): void {
  if (stages === undefined || format === "swiss") return;
  throw new InputError('only finals whose format is "swiss" have a number of stages.', "bad-option");
}

export async function readConfig(options: ServerOptions): Promise<Config> {
  const own = checkOptions(OPTIONS, options);
  const { isolation = "sandbox", finals = {} } = own;
  const { game, cwd } = await checkRunOptions({ ...options, isolation });
  const { name, turnName = "turn" } = game.rules;
  const allHouseBots = [...game.houseBots.keys()];
  const houseBots = own.houseBots ?? allHouseBots;
  const unknown = houseBots.find((bot) => !allHouseBots.includes(bot));
  if (unknown !== undefined) {
    const advice = suggest(unknown, allHouseBots, "house bots");
    throw new InputError(`${name} has no house bot ${quote(unknown)}. ${advice}`, "bad-option");
  }
  checkFinals(finals);

  const described = [...game.houseBots].map(([bot, { description, read }]) => {
    return [bot, { description, digest: sha256(read()) }];
  });
  const quotas = Object.entries(own.quotas ?? {}).filter(([, value]) => value !== undefined);
  return {
    dir: resolve(cwd, own.dir ?? join("arena-contest", name)),
    cwd,
    host: own.host ?? "127.0.0.1",
    port: own.port ?? 8080,
    publicUrl: own.publicUrl && new URL(own.publicUrl).origin,
    title: own.title ?? `${gameTitle(name)} contest`,
    rulesHtml: options.rules === undefined ? null : renderRules(options.rules),
    game: {
      source: typeof options.game === "string" ? resolveGameKey(options.game, cwd) : options.game,
      name,
      turnName,
      houseBots: Object.fromEntries(described),
    },
    kits: kitsOf(game.package),
    houseBots,
    finals,
    quotas: { ...DEFAULT_QUOTAS, ...Object.fromEntries(quotas) },
    isolation,
    jobs: own.jobs ?? (options.queue ? QUEUE_JOBS : resolveConcurrency(undefined)),
    queue: options.queue,
    playground: options.playground,
    handout: options.handout,
    adviceFor: options.adviceFor ?? (() => undefined),
    onNotice: options.onNotice ?? (() => {}),
  };
}
