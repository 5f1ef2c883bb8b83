// The libraries know nothing of flags. They give their errors and notices codes, and this file adds what to type.

const ANOTHER_FOLDER = "Or choose another folder with --out.";

/** For each code, the advice that suits each group of commands. A flag means something else in another, or nothing. */
export const ADVICE: Record<string, Record<string, string>> = {
  "broken-entries": { tournament: "To play the rest, add --skip-broken." },
  "folder-in-use": { "tournament tune": ANOTHER_FOLDER },
  "folder-taken": { "tournament tune import env report playground": "Choose another folder with --out." },
  "damaged-results": { "tournament tune": "Or play afresh in another folder, with --out." },
  "damaged-matches": {
    tournament: "Or add --again-damaged, which plays those matches again.",
    report: "Or run arena tournament with --again-damaged, which plays those matches again.",
    tune: "Or play afresh in another folder, with --out.",
  },
  "newer-format": { "tournament tune": ANOTHER_FOLDER },
  "not-sandboxed": {
    "tournament compare tune check": "For other people's code, use --isolation sandbox or --isolation wasm.",
  },
  confined: {
    "tournament check": "If they are all your own, --isolation process lets them use all that you can.",
  },
  "no-sandbox": {
    "match tournament check compare tune rerun serve worker":
      "Or use --isolation wasm, which needs only Node.",
  },
  "missing-program": {
    "match tournament check compare tune rerun":
      "Bots in Python, and in C++ after arena add cpp, need nothing installed under --isolation wasm.",
  },
  "no-wasm": { "tournament check": "If the bots are all your own, add --isolation process." },
  "untidy-entries": {
    "tournament compare tune check":
      "Leave one bot in each entrant's folder. From a class's download, arena import makes such folders.",
  },
  "reads-unknown": {
    tournament: "If another file has changed, run the tournament with --again and the bot's name.",
    tune: "If another file has changed, tune in another folder, with --out.",
  },
  "out-of-memory": {
    "match rerun": "Make its arrays and caches smaller, or raise the limit with --memory.",
  },
  "seed-known": { "tournament tune": "Name it with --out." },
  "not-a-contest": { serve: "Choose another folder with --dir." },
  "other-contest": {
    serve:
      "To begin a new season on the same accounts, add --new-season. To start another contest, choose its folder with --dir.",
  },
  "which-contest": { serve: "Name the contest's folder with --dir." },
  "contest-in-use": { serve: "Or start another contest, with its own --dir and --port." },
  "port-taken": { serve: "Choose another with --port." },
  "queue-password": {
    "tournament compare tune serve worker": "Give it in the URL, or in the variable ARENA_REDIS_PASSWORD.",
  },
  "worker-lacks-game": { worker: "Start it with --game MODULE." },
};

let runningCommand = "";

export function adviseUsersOf(command: string): void {
  runningCommand = command;
}

export function adviceFor(code: string): string | undefined {
  const choices = Object.hasOwn(ADVICE, code) ? Object.entries(ADVICE[code]) : [];
  return choices.find(([commands]) => commands.split(" ").includes(runningCommand))?.[1];
}
