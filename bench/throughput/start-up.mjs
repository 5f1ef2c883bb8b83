// What a short match costs, which is nearly all start-up. Its bots play ToonSplat, and give one order a tick.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ARENA, medians, node, PYTHON, run, scratch } from "./measure.mjs";
import { has, round, row } from "./table.mjs";

const LANGUAGES = {
  TypeScript: {
    ending: "ts",
    source: (botlet) => `import { ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
export default class Walker extends ToonSplatBot {
  tick(view: ToonSplatView): void {
    this.move(${botlet}, this.random.int(view.size), this.random.int(view.size));
  }
}
`,
    empty: () => node("-e", "0").ms,
    targets: { sandboxed: 2.5, match: 4.5 },
  },
  Python: {
    ending: "py",
    source: (botlet) => `from toonsplat import Bot, View, run
class Walker(Bot):
    def tick(self, view: View) -> None:
        self.move(${botlet}, self.random.int(view.size), self.random.int(view.size))
run(Walker)
`,
    empty: () => run(PYTHON, "-c", "0").ms,
    targets: { sandboxed: 3, match: 5 },
  },
};
const [FEW_ROUNDS, MANY_ROUNDS] = [10, 40];

function writeBots({ ending, source }) {
  mkdirSync(join(scratch, "walkers"), { recursive: true });
  return [0, 1].map((botlet) => {
    const path = `walkers/walker${botlet}.${ending}`;
    writeFileSync(join(scratch, path), source(botlet));
    return path;
  });
}

function sandboxedTournament(bots, rounds) {
  const flags = ["--rounds", rounds, "--jobs", 1, "--isolation", "sandbox", "--out", "out", "--json"];
  run("rm", "-rf", "out");
  const { ms, stdout } = node(ARENA, "tournament", "toonsplat", ...bots, ...flags);
  const { matches, standings } = JSON.parse(stdout);
  if (standings.some(({ forfeits }) => forfeits > 0)) throw new Error("a bot forfeited");
  return { ms, matches: matches.played };
}

function report(work, ms, floorMs, target) {
  row(work, `${round(ms)} ms`, `${round(floorMs)} ms`, `${round(ms / floorMs)}x the time`, `${target}x`);
}

/** One more match in the sandbox: a long tournament less a short one, over the matches between them. */
export function sandboxedMatch() {
  if (!has("bwrap")) return row("A sandboxed match", "not measured: install bubblewrap", "", "", "");
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const bots = writeBots(language);
    const { matchMs, emptyMs } = medians(
      {
        matchMs() {
          const [few, many] = [FEW_ROUNDS, MANY_ROUNDS].map((rounds) => sandboxedTournament(bots, rounds));
          return (many.ms - few.ms) / (many.matches - few.matches);
        },
        emptyMs: () => medians({ ms: language.empty }, 11).ms,
      },
      3,
    );
    report(`One more sandboxed match in ${name}`, matchMs, 2 * emptyMs, language.targets.sandboxed);
  }
}

/** The whole of `arena match`, for an author's own bot against `random`. */
export function ownMatch() {
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const [bot] = writeBots(language);
    const floors = [...new Set([LANGUAGES.TypeScript.empty, language.empty])];
    const play = () => {
      const { ms, stdout } = node(ARENA, "match", "toonsplat", bot, "random");
      if (/forfeit/.test(stdout)) throw new Error("a bot forfeited");
      return ms;
    };
    const { matchMs, emptyMs } = medians(
      { matchMs: play, emptyMs: () => floors.reduce((sum, floor) => sum + floor(), 0) },
      21,
    );
    report(`\`arena match\` in ${name}`, matchMs, emptyMs, language.targets.match);
  }
}
