import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import type { ServerOptions } from "@arena/server";
import { shellWord } from "@arena/support/text";
import type { Command } from "commander";
import { adviceFor } from "../advice";
import {
  addJobsFlags,
  addMemoryFlag,
  addRulesFlags,
  parseSettings,
  type RunFlags,
  wholeNumber,
  withoutUndefined,
} from "../flags";
import { findGame, findGameIn, GAME_HELP } from "../games";
import { addCommand, type CommandHelp } from "../help";
import { interrupted } from "../interrupt";
import { handoutFiles, refuseInHandout } from "../one-file";
import { readQueueFlag } from "../queue";
import { formatContest, formatSetupLink } from "../terminal/contest";
import { notice, print } from "../terminal/print";

interface Flags extends Omit<RunFlags, "seed" | "isolation"> {
  dir?: string;
  host?: string;
  port?: number;
  joinCode?: string;
  isolation?: ServerOptions["isolation"];
}

/** What the command has for a game of its own. Its one-file runner knows no other game. */
async function extrasFor(game: ServerOptions["game"]): Promise<Partial<ServerOptions>> {
  if (typeof game === "string") return {};
  const rulesFile = join(__dirname, "manual", `${game.name}.md`);
  return {
    rules: readFileSync(rulesFile, "utf8"),
    rulesFile,
    playground: (await import("@arena/playground")).playgroundFolder,
    handout: await handoutFiles(),
  };
}

/** The file's options, if there is a file, under those of the command line. */
async function readOptions(first: string, flags: Flags): Promise<ServerOptions> {
  if (existsSync(join(first, "contest.db"))) {
    const advice = `Give its game or its .toml file, and add --dir ${shellWord(first)}`;
    throw new InputError(`${first} is a contest's folder. ${advice}`);
  }
  const { readContestFile } = await import("@arena/server");
  const file = /\.toml$/i.test(first) ? await readContestFile(first) : undefined;
  const game = file ? findGameIn(first, file.game) : findGame(first);
  const adminPassword = process.env.ARENA_ADMIN_PASSWORD;
  delete process.env.ARENA_ADMIN_PASSWORD;
  const queue = flags.queue === undefined ? undefined : readQueueFlag(flags.queue);
  const { host, port, joinCode, time, isolation, jobs, memory: memoryMb } = flags;
  return {
    ...(await extrasFor(game)),
    ...file,
    // A path on the command line starts from here, and one in the file from the file.
    ...withoutUndefined({
      dir: flags.dir && resolve(flags.dir),
      host,
      port,
      joinCode,
      time,
      isolation,
      jobs,
      memoryMb,
    }),
    game,
    settings: { ...file?.settings, ...parseSettings(flags.set ?? []) },
    adminPassword,
    queue,
    onNotice: notice,
    adviceFor: queue?.adviceFor ?? adviceFor,
  };
}

async function serve(first: string, flags: Flags): Promise<void> {
  refuseInHandout("the contest server");
  const options = await readOptions(first, flags);
  const server = await (await import("@arena/server")).serveContest(options);
  if (flags.json) {
    print(JSON.stringify({ url: server.url, joinCode: server.joinCode }));
    if (server.setupUrl) notice(formatSetupLink(server.setupUrl));
  } else print(formatContest(server));

  // Being asked to stop is how a server ends, so it is no failure.
  process.exitCode = 0;
  if (!interrupted.aborted) await once(interrupted, "abort");
  await server.close();
  if (!flags.json) notice("The contest has stopped, and nothing is lost.");
}

const HELP: CommandHelp = {
  summary: "host a live contest, with uploads, a ladder and finals",
  details:
    "A .toml file can also set a title, the deadline, a freeze, the finals' format and quotas. The " +
    "organiser's account is admin. The first start prints a link that sets its password, unless the " +
    "environment variable ARENA_ADMIN_PASSWORD gives it.",
  examples: ["toonsplat", 'boulders --host 0.0.0.0 --join-code "room 12"', "contest.toml"],
};

export function register(program: Command): void {
  const command = addCommand(program, "serve", HELP)
    .argument("<game>", `${GAME_HELP}; or a .toml file`)
    .option("--dir <dir>", "where the contest is kept, and resumed from (default: arena-contest/GAME)")
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 lets other machines in (default: 127.0.0.1)",
    )
    .option("--port <n>", "the port to listen on; 0 picks a free one (default: 8080)", wholeNumber(0, 65535))
    .option("--join-code <text>", "the code that entrants need to make an account (default: a fresh one)");
  addRulesFlags(command).option(
    "--isolation <level>",
    "sandbox, or process, which lets entrants run code as you (default: sandbox)",
    (text) => text.toLowerCase(),
  );
  addJobsFlags(addMemoryFlag(command))
    .option("--json", "print the address and the join code as one line of JSON")
    .action(serve);
}
