// Has Cargo say which programs a project has, and then build the one that is the bot.
import { readFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { portablePath } from "@arena/support/files";
import { possibleKitFiles } from "../../games/kits";
import { WORKING_FOLDER } from "../../system/sandbox/working-folder";
import { buildInCopy } from "../build-in-copy";
import { runStep } from "../build-step";
import { PROGRAM_NAME } from "../compile";
import type { BuildContext, CopiedBot, SortedBots } from "../driver";
import { brokenBot, rewording } from "../errors";
import { mentions } from "../snapshot";
import { findCargo } from "./toolchain";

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
const addAdvice = rewording((reason) => {
  const advice = ADVICE.find(([sign]) => sign.test(reason));
  return advice ? `${reason}\n${advice[1]}` : reason;
});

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

/** A project's programs. Their paths are relative to the project. */
function programsOf({ packages, workspace_default_members }: Metadata, project: string) {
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

type CargoProgram = ReturnType<typeof programsOf>[number];

/** The program that is the bot and, if there was a choice, a sentence on why. */
function chooseProgram(programs: readonly CargoProgram[], { snapshot, main }: CopiedBot, gameName: string) {
  if (programs.length === 0) throw brokenBot("its Cargo project has no program. Put the bot in src/main.rs.");
  const { starters, own }: SortedBots = JSON.parse(readFileSync(join(dirname(main), BOTS_FILE), "utf8"));
  if (own.length > 0 && programs.every(({ source }) => starters.includes(source))) {
    throw brokenBot(
      `Cargo would build ${programs[0].source}, which is the untouched starter, and not ${own[0]}. Put the bot in the starter's place, or leave ${CARGO_FILE} out.`,
    );
  }
  if (programs.length === 1) return { program: programs[0], note: "" };
  const namesGame = ({ source }: CargoProgram): boolean =>
    Buffer.from(snapshot.files[posix.join(posix.dirname(snapshot.main), source)] ?? []).includes(gameName);
  const rules: [reason: string, holds: (program: CargoProgram) => boolean][] = [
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

/** Builds the project whose Cargo.toml is the bot's main file. `env` is for the compiler. */
export async function buildWithCargo(bot: CopiedBot, env: Record<string, string>, context: BuildContext) {
  const project = dirname(bot.main);
  const cargo = await context.once("Cargo", findCargo);
  const words = [...cargo.words, "metadata", "--offline", "--no-deps", "--format-version=1"];
  const asking = runStep(context, { ...cargo, words, cwd: project, failure: "Cargo cannot read it" });
  const metadata: Metadata = JSON.parse((await asking.catch(addAdvice)).output);
  // Cargo takes every file in src/bin for a program, and so also the kit that a bot there needs beside it.
  const kit = [SHARED_KIT, ...possibleKitFiles(context.gameName, "rust")];
  const programs = programsOf(metadata, project).filter(
    ({ source }) => !kit.includes(posix.basename(source)),
  );
  const { program, note } = chooseProgram(programs, bot, context.gameName);
  const profile = context.debugging ? "debug" : "release";
  // A source can have the project's path compiled in, and open its data there as it plays. In a box, the build has the
  // path that the bot will have. Elsewhere that takes a build in place, which no later run can reuse.
  const knowsItsPath = mentions(bot.snapshot, /CARGO_MANIFEST_/);
  const manifest = knowsItsPath && !context.sandboxed ? join(project, program.manifest) : program.manifest;
  const warnings = await buildInCopy(context, {
    home: project,
    placeInBox: join(WORKING_FOLDER, relative(bot.home, project)),
    words: [
      ...[...cargo.words, "build", "--offline", "--quiet", "--color=never", `--target-dir=${TARGET_FOLDER}`],
      ...[`--manifest-path=${manifest}`, `--bin=${program.name}`],
      ...(context.debugging ? [] : ["--release"]),
    ],
    needs: cargo.needs,
    env: { ...cargo.env, ...env },
    product: { ending: `/${profile}/${program.name}`, name: PROGRAM_NAME },
    cacheKey: [bot.snapshot.hash, cargo.version],
    failure: "it does not compile",
  }).catch(addAdvice);
  return {
    path: join(project, PROGRAM_NAME),
    warnings: [note, warnings].filter(Boolean).join("\n"),
    hasOutsideCrates: metadata.packages.some(({ dependencies }) => dependencies.some(({ source }) => source)),
  };
}
