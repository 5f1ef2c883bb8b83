// What people wait for in a contest with every default, through its API. The memory is the server's own process's.
import { readdirSync, readFileSync } from "node:fs";
import { Random } from "@arena/game";
import { accepted, poll, starter, withContest } from "../server/contest.mjs";
import { contestWithHistory, GAME } from "../server/history.mjs";
import { beside, here, onAllCores, PYTHON, remove, run } from "./measure.mjs";

const CLASSES = { "3 entrants": 3, "30 entrants": 30 };
const SCHOOLS = { "50 entrants": 50, "500 entrants": 500 };

async function time({ peakMb }, work) {
  const start = performance.now();
  await work();
  return { ms: performance.now() - start, peakMb: peakMb() };
}

const startPython = (count) => onAllCores(count, `${PYTHON} -c 0`);

/** Gives each value's result to every row that asks. */
function once(measure) {
  const results = new Map();
  return (value) => results.get(value) ?? results.set(value, measure(value)).get(value);
}

/** A class hands in ToonSplat's Python starter at the same moment, is set a milestone, and plays the finals. */
const lesson = once(async (count) => {
  const { verdict, milestone, finals, milestoneMatches, finalsMatches } = await withContest(
    "toonsplat",
    async (contest) => {
      const { admin } = contest;
      const entrants = await contest.join(count);
      const handIn = async (entrant) =>
        accepted(entrant, await entrant.upload(...starter("toonsplat", "py", entrant.name)), {
          everyMs: 20 * count,
        });
      const verdict = await time(contest, () => Promise.all(entrants.map(handIn)));

      const milestone = await time(contest, async () => {
        await admin.post("/api/admin/milestones", { name: "Week 2", beat: "painter", matches: 20 });
        const isDecided = ({ marks }) => !marks[0].isUndecided;
        await poll(async () => (await admin.get("/api/admin/marks")).people.every(isDecided), {
          everyMs: 200,
        });
      });
      const [{ id }] = (await admin.get("/api/milestones")).milestones;
      const attempts = await Promise.all(
        entrants.map((entrant) => entrant.get(`/api/milestones/${id}/attempts`)),
      );
      const milestoneMatches = attempts.reduce(
        (sum, { attempts: [{ wins, draws, losses }] }) => sum + wins + draws + losses,
        0,
      );

      const finals = await time(contest, async () => {
        await admin.post("/api/admin/finals");
        await poll(async () => (await admin.get("/api/finals")).status === "done", { everyMs: 200 });
      });
      const { standings, progress } = await admin.get("/api/finals");
      if (standings.length !== count || standings.some(({ forfeits }) => forfeits > 0))
        throw new Error("a bot was left out or forfeited, so the timing means nothing");
      return { verdict, milestone, finals, milestoneMatches, finalsMatches: progress.total };
    },
  );
  return {
    verdict: beside(verdict, startPython(count)),
    milestone: beside(milestone, startPython(milestoneMatches)),
    finals: beside(finals, startPython(2 * finalsMatches)),
  };
});

/** Each source is 200 lines, drawn from this repository's Python. */
function sources() {
  const folder = here("../../packages/learning/python/arena_env");
  const files = readdirSync(folder).filter((name) => name.endsWith(".py"));
  const lines = files.flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").split("\n"));
  const code = lines.filter((line) => /[=(]/.test(line) && !line.includes('"""'));
  const random = new Random(1);
  return () => Array.from({ length: 200 }, () => random.pick(code)).join("\n");
}

/** After a month, in which each entrant has had 20 versions and 200 matches, of which 20 have kept their replays. */
const month = once(async (entrants) => {
  const dir = await contestWithHistory({
    entrants,
    matches: 200 * entrants,
    replays: 20 * entrants,
    sourceOf: sources(),
    isPaused: true,
  });
  const { backup, copies } = await withContest(
    GAME,
    async (contest) => {
      const { admin } = contest;
      const copies = await time(contest, async () => {
        const { compared } = await admin.get("/api/admin/copies");
        if (compared !== entrants) throw new Error(`only ${compared} entries were compared`);
      });
      return { copies, backup: await time(contest, () => admin.get("/api/admin/downloads/backup")) };
    },
    dir,
  );
  remove("backup.zip");
  const playing = Array.from(
    { length: entrants },
    (_, index) => `${dir}/uploads/${19 * entrants + index}/bot.py`,
  );
  const split =
    "for (const path of process.argv.slice(1)) new Set(fs.readFileSync(path, 'utf8').match(/\\w+|\\S/g))";
  return {
    backup: beside(backup, run("zip", "-qr", "-n", ".gz", "backup.zip", dir)),
    copies: beside(copies, run(process.execPath, "-e", split, ...playing)),
  };
});

const rowOf = (story, sizes) => (name, title, floor) => ({
  name,
  title,
  floor,
  sizes,
  measure: async (size) => (await story(size))[name],
});
const [inLesson, afterMonth] = [rowOf(lesson, CLASSES), rowOf(month, SCHOOLS)];

export const CONTEST = [
  inLesson("verdict", "Verdicts on Python bots that arrive together", "Starting Python for each"),
  inLesson("milestone", "The marks of a new milestone of 20 matches", "Starting Python for each match"),
  inLesson("finals", "The finals", "Starting Python twice for each match"),
  afterMonth(
    "copies",
    "The search for copies, at 200 lines each",
    "Splitting the sources into words in Node",
  ),
  afterMonth("backup", "A backup after a month", "`zip` of the folder"),
];
