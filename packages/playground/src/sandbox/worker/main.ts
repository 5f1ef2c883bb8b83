// The entry of runner.js: the worker, inside the sandbox's frame, in which the user's bot runs, and a game of their own.
import { formatReplay, InputError } from "@arena/game";
import { describeThrown } from "@arena/support/text";
import { HOUSE_BOTS, RULES } from "../../game-code";
import type { DraftInSeat, SandboxRequests, WorkerMessage } from "../messages";
import { cppHost } from "./cpp-host";
import { type DraftHost, type GuardedDraft, guardDraft } from "./hosts";
import { GAME_LIMIT_MS, type GameCode, loadOwnGame } from "./own-game";
import { Python } from "./python-host";
import { createRulesRequests } from "./rules-requests";
import { SteppedMatch } from "./stepped-match";
import { typescriptHost } from "./typescript-host";
import { playWholeMatch } from "./whole-match";

/** While only the game's code runs, the page hears of it this often. */
const REMIND_MS = 1000;

/** Answers the page's requests on a port. */
function serve(port: MessagePort): void {
  const post: (message: WorkerMessage) => void = port.postMessage.bind(port);
  const { ownGameCode } = globalThis;
  let python: Python;
  let guarded: GuardedDraft | undefined;
  let stepped: SteppedMatch;
  /** When the page was told that the game's code runs, if it has been told nothing else since. */
  let inGameAtMs: number | undefined;

  const report = (message: WorkerMessage): void => {
    inGameAtMs = undefined;
    post(message);
  };
  /** The page ends a worker that falls silent, and must know whose code was running. */
  const announceGame = (): void => {
    if (inGameAtMs !== undefined && performance.now() - inGameAtMs < REMIND_MS) return;
    report({ withinMs: GAME_LIMIT_MS + REMIND_MS, inGame: true });
    inGameAtMs = performance.now();
    guarded?.guard.forgetAnnouncement();
  };
  const loadGame = (name = ""): GameCode =>
    ownGameCode
      ? loadOwnGame(ownGameCode, announceGame)
      : { rules: RULES[name], houseBot: (bot) => HOUSE_BOTS[name][bot] };
  const hosts = {
    typescript: typescriptHost,
    cpp: cppHost,
    python: (draft: GuardedDraft) => python.host(draft),
  };
  const seatDraft = async (seating: DraftInSeat) => {
    if (seating.program.language === "python") await python.loadKit(seating.program.kit);
    const game = loadGame(seating.game);
    guarded = guardDraft(game.rules, seating, (withinMs) => report({ withinMs }));
    return { game, guarded, host: hosts[seating.program.language](guarded) };
  };

  const requests: SandboxRequests = {
    ...createRulesRequests(loadGame),
    async loadPython(files) {
      python = await Python.load(files);
    },
    loadKit: (kit) => python.loadKit(kit),
    async playMatch(seating, opponent) {
      const play = async (changes: Partial<DraftHost>) => {
        const { game, guarded, host } = await seatDraft(seating);
        return {
          host,
          ...playWholeMatch(guarded, { ...host, ...changes }, opponent, game.houseBot(opponent)),
        };
      };
      const first = await play({});
      const { replay, line } = first.host.hasOverflowed?.() ? await play({ lead: undefined }) : first;
      return { replay: formatReplay(replay), line };
    },
    async join(seating, match) {
      const { guarded, host } = await seatDraft(seating);
      stepped = new SteppedMatch(guarded, host, match);
      return stepped.opening;
    },
    act: (match) => stepped.act(match),
    written() {
      const { log, drawings } = stepped.guarded.guard.book.close();
      return { log, drawings };
    },
  };
  port.onmessage = async ({ data: { name, values } }) => {
    try {
      report({ result: await Reflect.apply(requests[name as keyof SandboxRequests], requests, values) });
    } catch (thrown) {
      if (!(thrown instanceof InputError)) report({ failure: describeThrown(thrown) });
      else report({ failure: thrown.message, inGame: thrown.code === "bad-game" });
    }
  };
}

self.onmessage = ({ ports: [port] }) => {
  // The page listens only to this port. A bot could otherwise bury the frame in messages.
  Object.assign(globalThis, { onmessage: null, postMessage: undefined });
  serve(port);
};
