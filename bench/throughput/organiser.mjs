// What an organiser waits for, at the command line.
import { availableParallelism } from "node:os";
import { starterOf, typescriptBots } from "./bots.mjs";
import {
  arena,
  beside,
  here,
  medianFigures,
  node,
  numbers,
  onAllCores,
  PYTHON,
  playTournament,
  remove,
  run,
  tournament,
  write,
} from "./measure.mjs";

const GAMES = 25_000;
export const FIELDS = { "50 bots": 50, "500 bots": 500 };

/** Moodle's download of a class's Python bots. */
function importClass(count) {
  remove("download", "download.zip", "entries", "unzipped");
  for (let index = 0; index < count; index++)
    write(
      `download/Pupil ${index}_${48_000 + index}_assignsubmission_file/bot.py`,
      `${starterOf("python", "starter.py", index)}AUTHOR = ${index}\n`,
    );
  run("env", "-C", "download", "zip", "-qr", "../download.zip", ".");
  const imported = arena("import", "toonsplat", "download.zip", "--out", "entries", "--json");
  if (JSON.parse(imported.stdout).entrants.filter(({ ready }) => ready).length !== count)
    throw new Error("an entrant is not ready, so the timing means nothing");
  const floorMs =
    run("unzip", "-q", "download.zip", "-d", "unzipped").ms + onAllCores(count, `${PYTHON} -c 0`).ms;
  return beside(imported, { ms: floorMs });
}

/** The bare loop's own time, without Node's start. */
function bareLoop(games, matches) {
  const rounds = Math.ceil(matches / 28);
  return { ms: (numbers(node(here("bare-loop.mjs"), games, rounds))[0] * games * matches) / 1e6 };
}

function roundRobin(rounds) {
  return beside(tournament(typescriptBots(8), { games: GAMES, rounds }), bareLoop(GAMES, 28 * rounds));
}

function onTwoJobs(rounds) {
  return beside(...[2, 1].map((jobs) => tournament(typescriptBots(8), { games: GAMES, rounds, jobs })));
}

const played = new Map();

/** A Swiss tournament, which is played once for all the rows that need it. */
export function swissOf(count) {
  const folder = `swiss-${count}`;
  if (!played.has(count)) {
    typescriptBots(count);
    const flags = ["--format", "swiss", "--rounds", 2, "--isolation", "context"];
    played.set(count, { folder, ...playTournament("boulders", [`trivial-${count}`], folder, ...flags) });
  }
  return played.get(count);
}

function swiss(count) {
  const whole = swissOf(count);
  const esbuild = here("../../node_modules/.bin/esbuild");
  const sdk = `--alias:@arena/bot-sdk=${here("../../apps/cli/dist/programs/sdk.js")}`;
  const bundled = run(
    esbuild,
    ...typescriptBots(count),
    "--bundle",
    sdk,
    "--outdir=bundles",
    "--log-level=error",
  );
  return beside(whole, { ms: bundled.ms + bareLoop(5000, whole.matches).ms / availableParallelism() });
}

function report(count, flag) {
  remove("report", "copy");
  return beside(arena("report", swissOf(count).folder, flag, "report"), run("cp", "-r", "report", "copy"));
}

export const ORGANISER = [
  {
    name: "import",
    title: "`arena import` of Python bots",
    floor: "Unzipping, and starting Python for each",
    sizes: { "30 entrants": 30, "300 entrants": 300 },
    measure: importClass,
  },
  {
    name: "round-robin",
    title: "A round robin of 8 trivial bots in contexts, on one job, at 25,000 games",
    floor: "The same bots and rules in one loop",
    target: 3,
    targetSize: "60 rounds",
    sizes: { "6 rounds": 6, "60 rounds": 60 },
    measure: (rounds) => medianFigures(() => roundRobin(rounds), rounds < 60 ? 3 : 1),
  },
  {
    name: "two-jobs",
    title: "The same on two jobs",
    floor: "One job",
    target: 1 / 1.8,
    targetSize: "60 rounds",
    sizes: { "6 rounds": 6, "60 rounds": 60 },
    measure: onTwoJobs,
  },
  {
    name: "swiss",
    title: "A Swiss tournament of trivial bots in contexts",
    floor: "Bundling them, and the loop on each core",
    sizes: FIELDS,
    measure: swiss,
  },
  {
    name: "report",
    title: "`arena report --out` of it",
    floor: "Copying what it wrote",
    sizes: FIELDS,
    measure: (count) => report(count, "--out"),
  },
  {
    name: "feedback",
    title: "`arena report --feedback` of it",
    floor: "Copying what it wrote",
    sizes: FIELDS,
    measure: (count) => report(count, "--feedback"),
  },
];
