// The libraries know nothing of flags. They give their errors and notices codes, and this file adds what to type.

const ANOTHER_FOLDER = "Or choose another folder with --out.";

const ADVICE: Record<string, string> = {
  "broken-entries": "To play the rest, add --skip-broken.",
  "folder-in-use": ANOTHER_FOLDER,
  "folder-taken": "Choose another folder with --out.",
  "damaged-results": "Or play afresh in another folder, with --out.",
  "damaged-matches": "Or add --again-damaged to the tournament's command, which plays those matches again.",
  "newer-format": ANOTHER_FOLDER,
  "not-sandboxed": "For other people's code, use --isolation sandbox.",
  "untidy-entries":
    "Leave one bot in each entrant's folder. From a class's download, arena import makes such folders.",
  "reads-unknown": "After such a change, run the tournament with --again and the bot's name.",
  "seed-known": "Name it with --out.",
  "not-a-contest": "Choose another folder with --dir.",
  "other-contest": "To start another contest, choose its folder with --dir.",
  "contest-in-use": "Or start another contest, with its own --dir and --port.",
  "port-taken": "Choose another with --port.",
  "queue-password": "Give it in the URL, or in the variable ARENA_REDIS_PASSWORD.",
  "worker-lacks-game": "Start it with --game MODULE.",
};

export function adviceFor(code: string): string | undefined {
  return Object.hasOwn(ADVICE, code) ? ADVICE[code] : undefined;
}
