// The simulated contests behind docs/ladder.md, printed as the table of ladder.md. They are seeded, so the figures repeat.
// It fails if a row's coverage is outside 92 to 98%, or if an entrant went a tenth of a contest without a match.
// Usage, after a build: node bench/ladder.mjs [FIRST_SEED]
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { measureContests } from "../packages/server/test/simulate.mjs";

// The server does not export its ladder, so this bundles it from the source.
const { outputFiles } = buildSync({
  stdin: {
    contents: 'export * from "./fit"; export * from "./matchmaker";',
    resolveDir: fileURLToPath(new URL("../packages/server/src/ladder", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const api = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const DESIGNS = {
  "5 entrants": { entrants: 5, contests: 30 },
  "40 entrants": { entrants: 40, contests: 3 },
  "40, with 30% draws between equals": { entrants: 40, contests: 10, drawRate: 0.3 },
  "40, with time for only 15 matches an upload": { entrants: 40, contests: 8, matches: 15 },
  "40, with 60 uploads each, of 30 matches": { entrants: 40, contests: 1, uploads: 60, matches: 30 },
  "40, starting up to 1,600 Elo apart": { entrants: 40, contests: 3, spread: 800 },
  "40, with no house bots": { entrants: 40, contests: 3, house: [] },
  "200 entrants, with 4 uploads each": { entrants: 200, contests: 1, uploads: 4 },
};

const firstSeed = Number(process.argv[2] ?? 1);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

const titles = [
  "Field",
  "Contests",
  "Intervals",
  "Coverage",
  "Of provisional versions",
  "Unplayed",
  "Longest wait",
  "Largest share",
];
row(...titles);
row(...titles.map(() => "---"));
for (const [name, design] of Object.entries(DESIGNS)) {
  const { intervals, coverage, provisionalCoverage, unplayed, longestWait, largestShare } = measureContests(
    api,
    {
      ...design,
      firstSeed,
    },
  );
  const count = intervals.toLocaleString("en");
  row(
    name,
    design.contests,
    count,
    percent(coverage),
    percent(provisionalCoverage),
    unplayed,
    percent(longestWait),
    largestShare.toFixed(1),
  );
  if (!(coverage >= 0.92 && coverage <= 0.98) || unplayed > 0) process.exitCode = 1;
}
