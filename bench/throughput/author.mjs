// What the author of a bot waits for, at the command line.
import { kitOf, starterOf, WALKERS } from "./bots.mjs";
import {
  arena,
  beside,
  CACHE,
  here,
  medianFigures,
  node,
  onAllCores,
  PYTHON,
  playTournament,
  remove,
  run,
  write,
} from "./measure.mjs";

const emptyNode = () => node("-e", "0");
const emptyPython = () => run(PYTHON, "-c", "0");

/** Turborepo's cache goes with the clone, and npm's stays. npm needs the user's own settings, such as a registry. */
function npmStart(isFresh) {
  const settings = Object.entries(process.env).filter(([name]) =>
    /^(npm_config_(registry|cache|cafile)|https?_proxy)$/i.test(name),
  );
  const npm = (...words) =>
    run("env", "-C", "clone", ...settings.map((pair) => pair.join("=")), "npm", ...words);
  if (!isFresh) return beside(npm("start"), npm("--version"));
  run("git", "clone", "--quiet", here("../.."), "clone");
  const whole = npm("start");
  remove("clone/node_modules");
  return beside(
    whole,
    npm("ci", "--ignore-scripts", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"),
  );
}

function newBot() {
  remove("new");
  return beside(arena("new", "toonsplat", "new/bot.ts"), emptyNode());
}

const LANGUAGES = {
  ts: { title: "TypeScript", empty: emptyNode, matchTarget: 4.5, sandboxTarget: 2.5 },
  py: { title: "Python", empty: emptyPython, matchTarget: 5, sandboxTarget: 3 },
};
const walkers = (ending) =>
  [0, 1].map((botlet) => write(`walkers/walker${botlet}.${ending}`, WALKERS[ending](botlet)));

function ownMatch(ending, ticks) {
  const match = arena("match", "toonsplat", walkers(ending)[0], "random", "--set", `ticks=${ticks}`);
  if (/forfeit/.test(match.stdout)) throw new Error("a bot forfeited");
  return beside(match, { ms: emptyNode().ms + (ending === "py" ? emptyPython().ms : 0) });
}

/** A long tournament less a short one, over the matches between them. */
function sandboxedMatch(ending) {
  const flags = ["--jobs", 1, "--isolation", "sandbox", "--rounds"];
  const [few, many] = [5, 35].map((rounds) =>
    playTournament("toonsplat", walkers(ending), "out", ...flags, rounds),
  );
  const floorMs = 2 * medianFigures(() => ({ ms: LANGUAGES[ending].empty().ms }), 11).ms;
  return { ms: (many.ms - few.ms) / (many.matches - few.matches), peakMb: many.peakMb, floorMs };
}

/** Each command compiles a bot's folder, which also holds the kit. */
const COMPILED = {
  cpp: ["C++", "starter.cpp", "g++ -std=c++20 -O2 starter.cpp grader.cpp -o bot"],
  java: ["Java", "Starter.java", "javac Starter.java ArenaKit.java ToonSplatBot.java"],
  rust: ["Rust", "starter.rs", "rustc --edition 2021 -O starter.rs"],
};

function firstBuild(language, count) {
  const [, file, compile] = COMPILED[language];
  remove(CACHE, "built", "floor");
  const bots = Array.from({ length: count }, (_, index) => {
    write(`floor/${index}/.keep`, "");
    run("cp", "-r", `${kitOf(language)}/.`, `floor/${index}`);
    return write(`built/bot${index}/${file}`, starterOf(language, file, index));
  });
  const whole =
    count === 1
      ? arena("match", "toonsplat", bots[0], "random")
      : arena(
          "tournament",
          "toonsplat",
          ...bots,
          "--format",
          "swiss",
          "--rounds",
          1,
          "--stages",
          1,
          "--out",
          "built/out",
        );
  return beside(whole, onAllCores(count, `env -C floor/{} ${compile}`));
}

function check(count) {
  const bots = Array.from({ length: count }, (_, index) =>
    write(`checked/bot${index}.py`, starterOf("python", "starter.py", index)),
  );
  const floor = onAllCores(2 * count, `'${process.execPath}' '${here("champion-match.mjs")}' {}`);
  return beside(arena("check", "toonsplat", ...bots, "--isolation", "process"), floor);
}

export const AUTHOR = [
  {
    name: "start",
    title: "`npm start`",
    floor: "`npm ci`, and then `npm --version`",
    sizes: { "A fresh clone": true, Again: false },
    grows: false,
    measure: npmStart,
  },
  { name: "new", title: "`arena new`", floor: "Starting Node", measure: () => medianFigures(newBot, 5) },
  ...Object.entries(LANGUAGES).flatMap(([ending, { title, matchTarget, sandboxTarget }]) => [
    {
      name: `match-${ending}`,
      title: `\`arena match\` in ${title}`,
      floor: ending === "py" ? "Starting Node and Python" : "Starting Node",
      target: matchTarget,
      sizes: { "100 ticks": 100, "1,000 ticks": 1000 },
      measure: (ticks) => medianFigures(() => ownMatch(ending, ticks), 7),
    },
    {
      name: `sandbox-${ending}`,
      title: `One more match in bubblewrap, in ${title}`,
      floor: "Starting its interpreter twice",
      target: sandboxTarget,
      measure: () => sandboxedMatch(ending),
    },
  ]),
  ...Object.entries(COMPILED).map(([language, [title]]) => ({
    name: `build-${language}`,
    title: `The first build and match in ${title}`,
    floor: "Compiling each with its kit",
    sizes: { "1 bot": 1, "10 bots": 10 },
    measure: (count) => firstBuild(language, count),
  })),
  {
    name: "check",
    title: "`arena check` in Python",
    floor: "Two bare matches of `champion` for each",
    sizes: { "1 bot": 1, "10 bots": 10 },
    measure: check,
  },
];
