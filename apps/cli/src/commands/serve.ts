import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import type { ContestServer, ServerOptions } from "@arena/server";
import { shellWord } from "@arena/support/text";
import { adviceFor } from "../advice";
import {
  addJobsFlags,
  addRulesFlags,
  isolationFlag,
  memoryFlag,
  parseSettings,
  type RunFlags,
  wholeNumber,
} from "../flags";
import { findGame, findGameIn, GAME_HELP, NAMED_GAMES } from "../games";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { handoutFiles, refuseInHandout, TYPESCRIPT_RUNNER } from "../one-file";
import { readQueueFlag } from "../queue";
import { showPath } from "../terminal/layout";
import { notice, plain, print, style } from "../terminal/print";

type Flags = Omit<RunFlags, "seed" | "isolation"> &
  Pick<ServerOptions, "dir" | "host" | "port" | "joinCode" | "isolation" | "newSeason">;

/** The playground's script for somebody's own game, unless that is one that it cannot play. */
async function playgroundGame(
  game: string,
  settings: ServerOptions["settings"],
): Promise<string | undefined> {
  try {
    return await (await import("@arena/playground")).gameScript(game, { settings });
  } catch (error) {
    if (!(error instanceof InputError && error.code === "no-playground")) throw error;
    notice(`This contest has no playground, since ${error.message}`);
    return undefined;
  }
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
  const { dir, memory, set = [], ...typed } = flags;
  const settings = { ...file?.settings, ...parseSettings(set) };
  return {
    playground: (await import("@arena/playground")).playgroundFolder,
    playgroundGame,
    games: NAMED_GAMES,
    handout: await handoutFiles(),
    typescriptRunner: TYPESCRIPT_RUNNER,
    ...file,
    ...typed,
    // A path on the command line starts from here, and one in the file from the file.
    ...(dir !== undefined && { dir: dir && resolve(dir) }),
    ...(memory !== undefined && { memoryMb: memory }),
    game,
    settings,
    adminPassword,
    queue,
    onNotice: notice,
    adviceFor: queue?.adviceFor ?? adviceFor,
  };
}

function formatSetupLink(url: string): string {
  return `Open this once, to choose the password of the organiser's account, admin:\n  ${url}`;
}

function formatReach({ isShared, otherUrls, joinQr }: ContestServer): string[] {
  if (!isShared) return ["Only this machine can open it. To let the room in, add --host 0.0.0.0."];
  // Whatever the terminal's own colours, a camera needs the code dark on light.
  const code = joinQr.split("\n").map((line) => `  ${style.whiteOnBlack(line)}`);
  if (otherUrls.length === 0) return [code.join("\n")];
  return [code.join("\n"), `If the room cannot open that address, try ${otherUrls.join(" or ")}.`];
}

const CONFINEMENTS: Record<ContestServer["isolation"], string> = {
  sandbox: "confined by bubblewrap",
  wasm: "confined as WebAssembly",
  process: "not confined",
};

/** What the organiser reads when the server has started. */
function formatContest(server: ContestServer): string {
  const { title, url, joinCode, setupUrl, projectorUrl, dir, season, isNewSeason } = server;
  const facts = [
    `  Address    ${style.bold(url)}`,
    `  Join code  ${style.bold(plain(joinCode))}`,
    `  Projector  ${projectorUrl}`,
    ...(setupUrl ? [] : [`  Organiser  ${url}/#/admin`]),
    `  Bots       ${CONFINEMENTS[server.isolation]}`,
  ];
  return [
    `${style.bold(plain(title))} is being served${season > 1 ? `, in season ${season}` : ""}.`,
    ...(isNewSeason
      ? [`Everybody keeps their account. Season ${season - 1} can be read at ${url}/seasons/${season - 1}/`]
      : []),
    facts.join("\n"),
    ...formatReach(server),
    ...(setupUrl ? [formatSetupLink(setupUrl)] : []),
    `Everything is kept in ${plain(showPath(dir))}. Ctrl-C stops it. To resume, run the same command.`,
  ].join("\n\n");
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

export const command = defineCommand("serve", {
  summary: "host a live contest, with uploads, a ladder and finals",
  details:
    "A .toml file can also set a title, the deadline, a freeze, the finals' format and quotas. The " +
    "organiser's account is admin. The first start prints a link that sets its password, unless the " +
    "environment variable ARENA_ADMIN_PASSWORD gives it.",
  examples: ["boulders", 'boulders --host 0.0.0.0 --join-code "room 12"', "contest.toml"],
})
  .argument("<game>", `${GAME_HELP}; or a .toml file`)
  .option("--dir <dir>", "where the contest is kept, and resumed from (default: arena-contest/GAME)")
  .option("--host <address>", "the address to listen on; 0.0.0.0 lets other machines in (default: 127.0.0.1)")
  .option("--port <n>", "the port to listen on; 0 picks a free one (default: 8080)", wholeNumber(0, 65535))
  .option("--join-code <text>", "the code that entrants need to make an account (default: a fresh one)")
  .option(
    "--new-season",
    "end the contest's season, and begin one with this game and these settings on the same accounts",
  );
addRulesFlags(command)
  .addOption(
    isolationFlag(
      "sandbox, wasm, or process, which lets entrants run code as you (default: sandbox where it works, or else wasm)",
    ),
  )
  .addOption(memoryFlag());
addJobsFlags(command)
  .option("--json", "print the address and the join code as one line of JSON")
  .action(serve);
