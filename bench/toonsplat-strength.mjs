// The ToonSplat tables of bench/README.md. They are seeded, so all but the timings repeat.
// Usage, after a build: node bench/toonsplat-strength.mjs [--quick] [--jobs N] [TABLE...]
// The tables are veteran, unseen, yardstick, sparring, house, settings and speed. Those with sparring bots need
// a C++ compiler: g++, or the one that --compiler names.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { playMatch } from "@arena/bot-sdk";
import { toonsplat, toonsplatBots } from "@arena/bots";
import { runTournament } from "@arena/runner";

const { values: flags, positionals } = parseArgs({
  options: {
    quick: { type: "boolean" },
    jobs: { type: "string" },
    compiler: { type: "string", default: "g++" },
  },
  allowPositionals: true,
});

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const whole = (number) => Math.round(number).toLocaleString("en");
const signed = (number) => `${number > 0 ? "+" : ""}${whole(number)}`;

function header(...titles) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

/** The score, in which a draw is half a win, with Wilson's 95% interval. */
function describeScore(margins) {
  const count = margins.length;
  const points = sum(margins.map((margin) => (Math.sign(margin) + 1) / 2));
  const z = 1.96;
  const reach = z * Math.sqrt((points * (count - points)) / count + z ** 2 / 4);
  const percent = (part, total) => `${((100 * part) / total).toFixed(1)}%`;
  const bound = (side) => percent(points + z ** 2 / 2 + side * reach, count + z ** 2);
  return `${percent(points, count)} (${bound(-1)} to ${bound(1)})`;
}

/** The mean with its 95% interval. Student's t is approximated, to within 3% from 6 matches up. */
function describeMargin(margins) {
  const count = margins.length;
  const mean = sum(margins) / count;
  const variance = sum(margins.map((margin) => (margin - mean) ** 2)) / (count - 1);
  const t = 1.96 + 2.4 / (count - 2);
  return `${signed(mean)} ± ${whole(t * Math.sqrt(variance / count))}`;
}

const SPARRING_BOTS = ["patrol", "greedy", "assign", "shadow", "rival", "hedger"];
const folder = mkdtempSync(join(tmpdir(), "toonsplat-strength-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A house bot or a sparring bot as an entry. The sparring bots are compiled when the first is needed. */
function entry(name) {
  if (!SPARRING_BOTS.includes(name)) return name;
  const program = join(folder, "toonsplat");
  const source = fileURLToPath(new URL("sparring/toonsplat.cpp", import.meta.url));
  if (!existsSync(program)) execFileSync(flags.compiler, ["-O3", "-std=c++17", source, "-o", program]);
  return `${name}=cmd:./toonsplat ${name}`;
}

const RESULT = ["Matches", "Score", "Mean margin"];

/** Plays two bots, and returns the first one's cells for {@link RESULT}. There is no clock, as neither reads it. */
async function challenge(bot, opponent, matches, settings = {}) {
  const margins = [];
  await runTournament({
    game: toonsplat,
    entries: [bot, opponent].map(entry),
    rounds: flags.quick ? 6 : matches,
    settings,
    time: "none",
    cwd: folder,
    seed: "toonsplat-strength",
    jobs: flags.jobs && Number(flags.jobs),
    onMatch({ names, scores, faults, seed }) {
      const fault = faults.find(Boolean);
      if (fault)
        throw new Error(
          `the match of ${names.join(" and ")} with seed ${seed} was forfeited: ${fault.message}`,
        );
      const seat = names.indexOf(bot);
      margins.push(scores[seat] - scores[1 - seat]);
    },
  });
  return [margins.length, describeScore(margins), describeMargin(margins)];
}

/** Prints a table with a row for each [bot, opponent, matches]. */
async function meetings(...all) {
  header("Bot", "Opponent", ...RESULT);
  for (const [bot, opponent, matches] of all)
    row(`\`${bot}\``, `\`${opponent}\``, ...(await challenge(bot, opponent, matches)));
}

/** A bot's processor time for each tick of some matches against `sweeper`, which itself takes next to none. */
function tickMs(bot, matches, settings) {
  const before = process.cpuUsage();
  for (let seed = 0; seed < matches; seed++)
    playMatch(toonsplatBots[bot], toonsplatBots.sweeper, { seed, settings });
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000 / matches / settings.ticks).toFixed(1);
}

const OTHER_SETTINGS = [
  { size: 3, botlets: 2, ticks: 100 },
  { size: 10, botlets: 1, ticks: 100 },
  { size: 10, botlets: 64, ticks: 100 },
  { size: 14, botlets: 12, ticks: 100 },
  { size: 24, botlets: 16, ticks: 100 },
];

const tables = {
  veteran: () => meetings(["champion", "veteran", 400]),
  unseen: () => meetings(["champion", "hedger", 200]),
  yardstick: () => meetings(["hedger", "rival", 200], ["veteran", "hedger", 100]),
  sparring: () =>
    meetings(...["patrol", "greedy", "assign", "shadow", "rival"].map((name) => ["champion", name, 10])),
  house: () =>
    meetings(...["follower", "lookahead", "painter", "pathfinder"].map((name) => ["champion", name, 6])),

  async settings() {
    header("Size", "Botlets", "Ticks", ...RESULT);
    for (const settings of OTHER_SETTINGS)
      row(...Object.values(settings), ...(await challenge("champion", "painter", 6, settings)));
  },

  speed() {
    header("Size", "Botlets", "Ticks", "`veteran`, ms a tick", "`champion`, ms a tick");
    const speedRow = (settings, matches) =>
      row(
        ...Object.values(settings),
        ...["veteran", "champion"].map((bot) => tickMs(bot, matches, settings)),
      );
    speedRow({ size: 10, botlets: 8, ticks: 100 }, flags.quick ? 1 : 6);
    for (const settings of OTHER_SETTINGS) speedRow(settings, 1);
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(tables, name));
if (unknown) {
  console.error(`There is no table "${unknown}". Choose from ${Object.keys(tables).join(", ")}.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(tables)) await tables[name]();
