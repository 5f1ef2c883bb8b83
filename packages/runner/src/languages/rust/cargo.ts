// Has Cargo say which programs a project has, and then build the one that is the bot.
import { readFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { portablePath } from "@arena/support/files";
import { runTool } from "../../system/run-tool";
import { WORKING_FOLDER } from "../../system/sandbox/working-folder";
import { buildInCopy } from "../build-in-copy";
import { COMPILE_MEMORY_MB, COMPILE_SECONDS, firstLines, PROGRAM_NAME } from "../compile";
import type { BuildTools, SortedBots, StagedBot } from "../driver";
import { brokenBot, isBotsFault } from "../errors";
import { findCargo, type RustTool } from "./toolchain";

export const CARGO_FILE = "Cargo.toml";
/** Beside that file, Arena notes the project's `SortedBots`, for when Cargo has named its programs. */
export const BOTS_FILE = ".arena-bots.json";
/** The kit's file that every game shares. */
export const SHARED_KIT = "arena_kit.rs";
const TARGET_FOLDER = "arena-target";
const ADVICE: [RegExp, string][] = [
  [
    /offline mode|--offline/,
    'Arena builds without the network. Put the crates in the project with "cargo vendor", and save the settings that it prints as .cargo/config.toml.',
  ],
  [
    /failed to find a workspace root|failed to read `.*Cargo\.toml`/,
    "The bot's folder or zip must hold its whole workspace, and every crate that it names by a path.",
  ],
];

/** The part of `cargo metadata` that is used here. */
interface Metadata {
  packages: {
    id: string;
    manifest_path: string;
    default_run: string | null;
    dependencies: { source: string | null }[];
    targets: { name: string; kind: string[]; src_path: string }[];
  }[];
  /** From Cargo 1.71. */
  workspace_default_members?: string[];
}

/** One of a project's programs. Its paths are relative to the project. */
interface Program {
  name: string;
  source: string;
  manifest: string;
  isDefaultRun: boolean;
  isDefaultMember: boolean;
}

async function askCargo(cargo: RustTool, project: string, tools: BuildTools): Promise<Metadata> {
  const words = [...cargo.words, "metadata", "--offline", "--no-deps", "--format-version=1"];
  const request = { words, cwd: project, env: cargo.env, reads: [project, ...cargo.needs], builds: true };
  const printed: string[] = [];
  const { code, errors, timedOut } = await runTool(
    tools.confine({ ...request, memoryMb: COMPILE_MEMORY_MB }),
    {
      timeoutMs: COMPILE_SECONDS * 1000,
      signal: tools.signal,
      onOutput: (text) => printed.push(text) > 0,
    },
  );
  if (timedOut) throw brokenBot(`Cargo did not read it within ${COMPILE_SECONDS} s.`);
  if (code !== 0) throw brokenBot(`Cargo cannot read it:\n${firstLines(errors)}`);
  return JSON.parse(printed.join(""));
}

function programsOf({ packages, workspace_default_members }: Metadata, project: string): Program[] {
  return packages.flatMap(({ id, manifest_path, default_run, targets }) =>
    targets
      .filter(({ kind }) => kind.includes("bin"))
      .map(({ name, src_path }) => ({
        name,
        source: portablePath(project, src_path),
        manifest: portablePath(project, manifest_path),
        isDefaultRun: name === default_run,
        isDefaultMember: workspace_default_members?.includes(id) ?? false,
      })),
  );
}

/** The program that is the bot and, if there was a choice, a sentence on why. */
function chooseProgram(programs: readonly Program[], { snapshot, main }: StagedBot, gameName: string) {
  if (programs.length === 0) throw brokenBot("its Cargo project has no program. Put the bot in src/main.rs.");
  const { starters, own }: SortedBots = JSON.parse(readFileSync(join(dirname(main), BOTS_FILE), "utf8"));
  if (own.length > 0 && programs.every(({ source }) => starters.includes(source))) {
    throw brokenBot(
      `Cargo would build ${programs[0].source}, which is the untouched starter, and not ${own[0]}. Put the bot in the starter's place, or leave ${CARGO_FILE} out.`,
    );
  }
  if (programs.length === 1) return { program: programs[0], note: "" };
  const namesGame = ({ source }: Program): boolean =>
    Buffer.from(snapshot.files[posix.join(posix.dirname(snapshot.main), source)] ?? []).includes(gameName);
  const rules: [reason: string, holds: (program: Program) => boolean][] = [
    ["it is not the untouched starter", ({ source }) => !starters.includes(source)],
    ["default-run names it", ({ isDefaultRun }) => isDefaultRun],
    ["it is called bot", ({ name }) => name === "bot"],
    ["it is built from src/main.rs", ({ source }) => source === "src/main.rs"],
    ["it is in the workspace's default package", ({ isDefaultMember }) => isDefaultMember],
    [`it names ${gameName}`, namesGame],
  ];
  const names = programs.map(({ name }) => name).join(", ");
  let left = programs;
  for (const [reason, holds] of rules) {
    if (left.some(holds)) left = left.filter(holds);
    if (left.length > 1) continue;
    return {
      program: left[0],
      note: `Of its programs (${names}), ${left[0].name} plays, because ${reason}.`,
    };
  }
  throw brokenBot(
    `one bot is needed here, but Cargo builds ${names}. Under [package] in the bot's ${CARGO_FILE}, write: default-run = "${left[0].name}"`,
  );
}

async function build(bot: StagedBot, env: Record<string, string>, tools: BuildTools) {
  const project = dirname(bot.main);
  const cargo = await tools.once("Cargo", findCargo);
  const metadata = await askCargo(cargo, project, tools);
  // Cargo takes every file in src/bin for a program, and so also the kit that a bot there needs beside it.
  const kit = [SHARED_KIT, `${tools.gameName}.rs`];
  const programs = programsOf(metadata, project).filter(
    ({ source }) => !kit.includes(posix.basename(source)),
  );
  const { program, note } = chooseProgram(programs, bot, tools.gameName);
  const profile = tools.debugging ? "debug" : "release";
  // A source can have the project's path compiled in, and open its data there as it plays. In a box, the build has the
  // path that the bot will have. Elsewhere that takes a build in place, which no later run can reuse.
  const knowsItsPath = Object.values(bot.snapshot.files).some((content) =>
    Buffer.from(content).includes("CARGO_MANIFEST_"),
  );
  const manifest = knowsItsPath && !tools.sandboxed ? join(project, program.manifest) : program.manifest;
  const warnings = await buildInCopy(tools, {
    home: project,
    placeInBox: join(WORKING_FOLDER, relative(bot.home, project)),
    words: [
      ...[...cargo.words, "build", "--offline", "--quiet", "--color=never", `--target-dir=${TARGET_FOLDER}`],
      ...[`--manifest-path=${manifest}`, `--bin=${program.name}`],
      ...(tools.debugging ? [] : ["--release"]),
    ],
    needs: cargo.needs,
    env: { ...cargo.env, ...env },
    product: { ending: `/${profile}/${program.name}`, name: PROGRAM_NAME },
    cacheKey: [bot.snapshot.hash, cargo.version],
    failure: "it does not compile",
  });
  return {
    path: join(project, PROGRAM_NAME),
    warnings: [note, warnings].filter(Boolean).join("\n"),
    hasOutsideCrates: metadata.packages.some(({ dependencies }) => dependencies.some(({ source }) => source)),
  };
}

/** Builds the project whose manifest is the bot's main file. `env` is for the compiler. */
export function buildWithCargo(bot: StagedBot, env: Record<string, string>, tools: BuildTools) {
  return build(bot, env, tools).catch((error) => {
    const advice = isBotsFault(error) && ADVICE.find(([sign]) => sign.test(error.message));
    throw advice ? brokenBot(`${error.message}\n${advice[1]}`) : error;
  });
}
