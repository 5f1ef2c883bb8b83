// The simulations behind statistics/README.md, printed as its tables. They are seeded, so all but the timings repeat.
// Usage, after a build: node bench/statistics.mjs [SECTION...]
// Without a name it runs coverage, dependent, nash and deals. The others are cycles, separation, sprt, field and speed.
import * as api from "@arena/ratings";
import {
  againstField,
  coverage,
  frequency,
  headToHead,
  play,
  rankByPoints,
  scoreFor,
  seeded,
} from "../packages/ratings/test/simulate.mjs";

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function header(...titles) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

function coverageTables(random) {
  const rounds = [2, 4, 10, 30, 100];
  const measure = (design) => coverage(api, random, { ...design, trials: Math.ceil(8000 / design.size) });
  header("Bots", ...rounds.map((count) => `${count} rounds`));
  for (const size of [2, 3, 5, 10, 20, 40]) {
    const cell = (count) =>
      [0, 0.3, 0.6].map((rate) => (100 * measure({ size, rounds: count, drawRate: () => rate })).toFixed(1));
    row(size, ...rounds.map((count) => cell(count).join(" / ")));
  }
  header("20 bots, 10 rounds", "Coverage");
  const designs = {
    Gauntlet: { meets: (i) => i === 0 },
    "A quarter of the pairings, at random": { meets: () => random() < 0.25 },
    "Half the bots draw 80% among themselves, the rest never": { drawRate: (_, j) => (j < 10 ? 0.8 : 0) },
    "Strengths within 600 Elo": { spread: 600 },
    "Strengths within 1,200 Elo": { spread: 1200 },
  };
  for (const [name, design] of Object.entries(designs)) {
    row(name, percent(measure({ size: 20, rounds: 10, ...design })));
  }
}

/** What each deal's two matches have in common, as `simulate.mjs` takes it. */
const DEALS = {
  "Paired, no shared luck": { mirrored: 0, alike: 0 },
  "Paired, 80% of deals favour a seat": { mirrored: 0.8, alike: 0 },
  "Paired, both matches go alike": { mirrored: 0, alike: 1 },
};

function dependentTable(random) {
  const rounds = [4, 10, 100];
  const designs = {
    ...Object.fromEntries(Object.entries(DEALS).map(([name, paired]) => [name, { paired }])),
    "Half the pairings repeat one match": { repeats: () => random() < 0.5 },
    "All pairings repeat one match": { repeats: () => true },
  };
  header("Matches", ...rounds.map((count) => `${count} rounds`));
  for (const [name, design] of Object.entries(designs)) {
    const measure = (size, count) =>
      coverage(api, random, { ...design, size, rounds: count, drawRate: () => 0.1, trials: 8000 / size });
    row(
      name,
      ...rounds.map((count) => [2, 5, 20].map((size) => (100 * measure(size, count)).toFixed(1)).join(" / ")),
    );
  }
}

function nashTable(random) {
  const rounds = [2, 10, 100];
  header("Truth", ...rounds.map((count) => `${count} rounds`));
  // Each has the size of the true mix, which is the first bots, and the score of a bot against a later one.
  const truths = {
    "Each bot 20 Elo above the next": [1, (i, j) => scoreFor(20 * (j - i))],
    "Each bot 200 Elo above the next": [1, (i, j) => scoreFor(200 * (j - i))],
    "A cycle of three at 90%, above the rest": [3, (i, j) => (i === 0 && j === 2 ? 0.1 : 0.9)],
  };
  for (const [name, [members, score]] of Object.entries(truths)) {
    const cell = (count) => {
      const mixes = Array.from({ length: 500 }, () => {
        const { players, pairings } = play(random, { size: 6, rounds: count, score });
        return api.supportedNashRatings(players, pairings);
      });
      const shown = mixes.filter(Boolean);
      const wrong = shown.filter((mix) =>
        [...mix.values()].some(({ weight }, bot) => weight > 0 !== bot < members),
      );
      return [shown, wrong].map(({ length }) => percent(length / mixes.length)).join(" / ");
    };
    row(name, ...rounds.map(cell));
  }
}

function cyclesTable(random) {
  const rounds = [10, 30, 100];
  header("Bots", "Truth", ...rounds.map((count) => `${count} rounds`));
  // Bots 0, 1 and 2 form a cycle with the given score at each step; every other pairing is even.
  const planted = (edge) => (i, j) => (j > 2 ? 0.5 : j - i === 1 ? edge : 1 - edge);
  const truths = {
    "No cycle, two steps of three at 90%": (i, j) => (j <= 2 && j - i === 1 ? 0.9 : 0.5),
    "A cycle at 70%": planted(0.7),
    "A cycle at 90%": planted(0.9),
  };
  for (const size of [3, 10, 40]) {
    for (const [name, score] of Object.entries(truths)) {
      const found = (count) =>
        frequency(size > 10 ? 500 : 4000, () => {
          const { players, pairings } = play(random, { size, rounds: count, score });
          return api.findCycles(players, pairings).length > 0;
        });
      row(size, name, ...rounds.map((count) => percent(found(count))));
    }
  }
}

function separationTable(random) {
  header(
    "Bots",
    "Rounds",
    "Equal top two, called separated",
    "50 Elo apart: separated",
    "after the advised rounds",
  );
  for (const [size, rounds] of [
    [2, 10],
    [2, 100],
    [10, 10],
    [20, 10],
  ]) {
    const tournament = (lead, count) => {
      const elo = (player) => (player === 0 ? lead : player === 1 ? 0 : -150);
      return play(random, { size, rounds: count, score: (i, j) => scoreFor(elo(i) - elo(j)) });
    };
    const judge = (results) => api.separation(rankByPoints(results), results.pairings, { places: 1 })[0];
    const settled = [];
    const separated = frequency(2000, () => {
      const results = tournament(50, rounds);
      const { moreRounds } = judge(results);
      if (moreRounds) {
        results.pairings.push(...tournament(50, Math.min(moreRounds, 1000)).pairings);
        settled.push(judge(results).separated);
      }
      return moreRounds === 0;
    });
    const mistaken = frequency(4000, () => judge(tournament(0, rounds)).separated);
    row(size, rounds, ...[mistaken, separated, settled.filter(Boolean).length / settled.length].map(percent));
  }
}

const ERROR_TITLES = ["Wrong at 0 Elo", "Wrong at 30 Elo", "Undecided", "Mean matches", "Interval covers"];

function errorCells(experiment) {
  const [level, better] = [0, 30].map(experiment);
  const mean = (key) => (level[key] + better[key]) / 2;
  const rates = [level.stronger, better["not-stronger"], mean("undecided")];
  return [...rates.map(percent), Math.round(mean("matches")), percent(mean("covered"))];
}

function sprtTables(random) {
  header("Draws", ...ERROR_TITLES);
  for (const drawRate of [0, 0.3, 0.6, 0.9]) {
    row(
      `${100 * drawRate}%`,
      ...errorCells((gain) => headToHead(api, random, { trials: 10_000, gain, drawRate, skipAfter: 0 })),
    );
  }
  header("True gain", "Called stronger", "Mean matches");
  for (const gain of [-100, -30, 15, 60, 100, 300]) {
    const { stronger, matches } = headToHead(api, random, { trials: 2000, gain, drawRate: 0, skipAfter: 0 });
    row(gain, percent(stronger), Math.round(matches));
  }
}

function dealsTable(random) {
  header("Matches", ...ERROR_TITLES);
  for (const [name, paired] of Object.entries(DEALS)) {
    const experiment = (gain) =>
      headToHead(api, random, { trials: 2000, gain, drawRate: 0, skipAfter: 0, paired });
    row(name, ...errorCells(experiment));
  }
}

function fieldTable(random) {
  header("Old version's score", "Draws", "Shared luck", ...ERROR_TITLES);
  for (const [oldScore, drawRate, shared] of [
    [0.5, 0, 0],
    [0.5, 0.6, 0],
    [0.5, 0, 0.9],
    [0.5, 0, 1],
    [0.75, 0.3, 0.5],
    [0.1, 0, 0.5],
    [0.9, 0.3, 0.5],
    [0.97, 0, 0.5],
    [0.995, 0, 0.5],
  ]) {
    const experiment = (gain) =>
      againstField(api, random, { trials: 2000, gain, drawRate, oldScore, shared });
    row(percent(oldScore), `${100 * drawRate}%`, `${100 * shared}%`, ...errorCells(experiment));
  }
}

function speedTable(random) {
  const fields = {
    Transitive: (size) => ({ score: (i, j) => scoreFor((800 * (j - i)) / size) }),
    "Strictly ordered, all sweeps": () => ({ score: () => 1 }),
    "Pure noise": () => ({ score: () => 0.5 }),
    "One great cycle": (size) => ({ score: (i, j) => (j - i < size / 2 ? 0.99 : 0.01) }),
    "Copies of three bots in a cycle": () => ({
      score: (i, j) => [0.5, 1, 0][(j - i) % 3],
      drawRate: () => 1,
    }),
  };
  header("Field", "200 bots", "500 bots");
  for (const [name, design] of Object.entries(fields)) {
    const seconds = (size) => {
      const { players, pairings } = play(random, { size, rounds: 10, ...design(size) });
      const before = process.cpuUsage();
      for (const rate of [api.eloRatings, api.nashRatings, api.findCycles, api.separation])
        rate(players, pairings);
      const { user, system } = process.cpuUsage(before);
      return `${((user + system) / 1e6).toFixed(1)} s`;
    };
    row(name, seconds(200), seconds(500));
  }
}

const sections = {
  coverage: coverageTables,
  dependent: dependentTable,
  nash: nashTable,
  cycles: cyclesTable,
  separation: separationTable,
  sprt: sprtTables,
  deals: dealsTable,
  field: fieldTable,
  speed: speedTable,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["coverage", "dependent", "nash", "deals"];
for (const name of chosen) {
  if (!Object.hasOwn(sections, name)) {
    console.error(`Unknown section "${name}". Choose from: ${Object.keys(sections).join(", ")}.`);
    process.exit(2);
  }
  sections[name](seeded(1));
}
