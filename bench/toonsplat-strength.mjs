// The figures of docs/toonsplat-strategy.md, printed as its tables. They are seeded, so all but the timings repeat.
// Usage, after a build: node bench/toonsplat-strength.mjs [--quick] [--jobs N] [sparring] [house] [settings]
// The sparring table needs a C++ compiler: g++, or the one that --compiler names.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { toonsplat } from "@arena/bots";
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

/** The share of matches won, with Wilson's 95% interval. */
function describeWins(margins) {
  const count = margins.length;
  const wins = margins.filter((margin) => margin > 0).length;
  const z = 1.96;
  const reach = z * Math.sqrt((wins * (count - wins)) / count + z ** 2 / 4);
  const percent = (part) => ((100 * (wins + z ** 2 / 2 + part)) / (count + z ** 2)).toFixed(1);
  return `${wins} of ${count} (${percent(-reach)}% to ${percent(reach)}%)`;
}

/** The mean with its 95% interval. Student's t is approximated, to within 3% from 6 matches up. */
function describeMargin(margins) {
  const count = margins.length;
  const mean = sum(margins) / count;
  const variance = sum(margins.map((margin) => (margin - mean) ** 2)) / (count - 1);
  const t = 1.96 + 2.4 / (count - 2);
  return `${signed(mean)} ± ${whole(t * Math.sqrt(variance / count))}`;
}

/** Plays the champion against one entry under the default clock, and returns the cells of a row. */
async function challenge(opponent, rounds, settings = {}, cwd = undefined) {
  const margins = [];
  const tickMs = [];
  await runTournament({
    game: toonsplat,
    entries: ["champion", opponent],
    rounds,
    settings,
    cwd,
    seed: "toonsplat-strength",
    jobs: flags.jobs && Number(flags.jobs),
    onMatch({ names, scores, faults, usedMs, turns, seed }) {
      const fault = faults.find(Boolean);
      if (fault)
        throw new Error(
          `the match of ${names.join(" and ")} with seed ${seed} was forfeited: ${fault.message}`,
        );
      const seat = names.indexOf("champion");
      margins.push(scores[seat] - scores[1 - seat]);
      tickMs.push(usedMs[seat] / turns);
    },
  });
  return [describeWins(margins), describeMargin(margins), (sum(tickMs) / rounds).toFixed(1)];
}

const COLUMNS = ["Wins", "Mean margin", "ms a tick"];

const tables = {
  async sparring() {
    const folder = mkdtempSync(join(tmpdir(), "toonsplat-strength-"));
    try {
      for (const name of ["toonsplat", "rival"]) {
        const source = fileURLToPath(new URL(`sparring/${name}.cpp`, import.meta.url));
        execFileSync(flags.compiler, ["-O3", "-std=c++17", source, "-o", join(folder, name)]);
      }
      header("Sparring bot", ...COLUMNS);
      const matches = { patrol: 200, greedy: 200, assign: 200, shadow: 400, rival: 200 };
      for (const [name, rounds] of Object.entries(matches)) {
        const command = name === "rival" ? "./rival" : `./toonsplat ${name}`;
        row(
          `\`${name}\``,
          ...(await challenge(`${name}=cmd:${command}`, flags.quick ? 6 : rounds, {}, folder)),
        );
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  },

  async house() {
    header("House bot", ...COLUMNS);
    for (const name of ["random", "sweeper", "follower", "lookahead", "painter", "pathfinder"]) {
      row(`\`${name}\``, ...(await challenge(name, flags.quick ? 6 : 10)));
    }
  },

  async settings() {
    header("Size", "Botlets", "Ticks", ...COLUMNS);
    const all = [
      [3, 2, 100],
      [10, 1, 100],
      [10, 64, 100],
      [10, 8, 400],
      [20, 16, 100],
      [32, 16, 200],
      [64, 64, 120],
    ];
    for (const [size, botlets, ticks] of flags.quick ? all.slice(0, 3) : all) {
      row(size, botlets, ticks, ...(await challenge("painter", 6, { size, botlets, ticks })));
    }
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(tables, name));
if (unknown) {
  console.error(`There is no table "${unknown}". Choose from ${Object.keys(tables).join(", ")}.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(tables)) await tables[name]();
