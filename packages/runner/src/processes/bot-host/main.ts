// Makes a protocol bot of a JavaScript bundle: node bot-host.cjs GAME_FILE BUNDLE SETTINGS (as URI-encoded JSON)
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BotDefinition, InputError, type Player, type Settings } from "@arena/game";
import {
  type BotFailure,
  type BotSide,
  botSideOf,
  createBotContext,
  factsForBots,
  formatFaultLine,
  MAX_ANSWER_LENGTH,
  seededMathRandom,
  splitFields,
  TURN_FIELD,
  UNFORMATTED,
} from "@arena/game/internal";
import { withoutExit } from "../../games/guard";
import { writeAll } from "../../system/blocking-io";
import { runModule } from "../../system/bundles/load";
import { consoleTo, describeCrash, findBot, loadRules } from "../javascript-bots";
import { reportReads } from "./report-reads";
import { RunnerLink } from "./runner-link";

const bundle = resolve(process.argv[3]);
const settings: Settings = JSON.parse(decodeURIComponent(process.argv[4]));
const input = new RunnerLink();
const exit: (status: number) => never = process.exit.bind(process);

let turn = -1;
let loggedTurn: number | undefined;
let lineIsOpen = false;

/** Writes to the log. Turns are named only when something is logged in them, so a quiet bot pays nothing. */
function log(text: string): void {
  if (text === "") return;
  const heading = loggedTurn === turn ? "" : `${lineIsOpen ? "\n" : ""}@turn ${turn}\n`;
  loggedTurn = turn;
  lineIsOpen = !text.endsWith("\n");
  writeAll(2, heading + text);
}

/** Few bots need it, and under a V8 flag such as the heap's limit, Node compiles each module of its own afresh. */
function createLogStream(): NodeJS.WritableStream {
  const { Writable }: typeof import("node:stream") = require("node:stream");
  return new Writable({
    write(chunk, _encoding, done) {
      log(String(chunk));
      done();
    },
  });
}

function sendOutputToLog(): void {
  let stream: NodeJS.WritableStream | undefined;
  const get = (): NodeJS.WritableStream => (stream ??= createLogStream());
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { get });
  globalThis.console = consoleTo(log);
}

/** Node has no documented way to do this without returning to its event loop, which would also run the bot's timers. */
function runMicrotasks(): void {
  (process as unknown as { _tickCallback(): void })._tickCallback();
}

function reportFault(failure: BotFailure): never {
  writeAll(1, `${formatFaultLine(failure)}\n`);
  exit(1);
}

function loadBotSide(file: string): BotSide {
  if (file.endsWith(".json")) return botSideOf(JSON.parse(readFileSync(file, "utf8")));
  const rules = loadRules(file);
  return {
    ...factsForBots(rules),
    createView: rules.createView.bind(rules),
    parseView: rules.parseView.bind(rules),
    checkAction: rules.checkAction.bind(rules),
    formatAction: rules.formatAction.bind(rules),
  };
}

function load(): BotDefinition {
  try {
    return findBot(runModule(bundle), game.name);
  } catch (thrown) {
    reportFault({
      kind: "crash",
      message:
        thrown instanceof InputError ? thrown.message : `while loading, ${describeCrash(thrown, bundle)}`,
    });
  }
}

/**
 * The line that answers with an action. If the rules fail on it, it is sent all the same, and the runner finds out
 * whether they or the bot are at fault.
 */
function lineFor(action: unknown, prefix = ""): string {
  let isChecked = false;
  try {
    const problem = game.checkAction(action, settings);
    if (typeof problem === "string") reportFault({ kind: "illegal", message: problem });
    isChecked = true;
  } catch {
    // The runner's own check of the text decides.
  }
  let text: string;
  try {
    text = prefix + game.formatAction(action).trim();
  } catch (thrown) {
    if (!isChecked) throw thrown;
    text = UNFORMATTED + JSON.stringify(action);
  }
  if (text.length > prefix.length + MAX_ANSWER_LENGTH)
    reportFault({ kind: "illegal", message: "its answer is longer than 1 MiB." });
  return text;
}

function answer(action: unknown, prefix?: string): void {
  writeAll(1, `${withoutExit(() => lineFor(action, prefix))}\n`);
}

function start(fields: string[], view: unknown): Player {
  const [botSeed, incrementMs] = fields.map(Number);
  const pairs = fields.map((field) => field.split("=")).filter((pair) => pair.length === 2);
  const params = Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)]));
  // The start line does not give the bank, and a context does not show it.
  const briefing = { settings, time: { bankMs: 0, incrementMs }, botSeed, params };
  const host = { write: log, timeLeftMs: () => input.timeLeftMs(incrementMs), runMicrotasks };
  // Before loading, since a bot may draw numbers at the top of its file.
  Math.random = seededMathRandom(botSeed);
  const player = load().createPlayer(createBotContext(briefing, host));
  const opening = player.ready?.(view);
  if (game.hasOpening && opening !== undefined) answer(opening, "ready ");
  else writeAll(1, "ready\n");
  return player;
}

function serve(): void {
  const view = game.createView(settings);
  let player: Player | undefined;
  let previous: unknown;
  for (let line = input.read(); line !== null; line = input.read()) {
    const fields = splitFields(line);
    const word = fields.shift();
    if (word === "start") player = start(fields, view);
    else if (word === "turn" && player) {
      turn = game.numbersTurns ? Number(fields.pop()?.slice(TURN_FIELD.length)) : turn + 1;
      game.parseView(fields, view, previous);
      previous = player.play(view);
      answer(previous);
    }
  }
  // With no match to play, the runner is only asking whether the bot loads.
  if (!player) load();
}

sendOutputToLog();
const game = loadBotSide(resolve(process.argv[2]));
// As in a pool process, a rejection that no method returns is the bot's own affair.
process.on("unhandledRejection", () => {});
if (process.env.ARENA_READS) reportReads(process.env.ARENA_READS);
try {
  serve();
} catch (thrown) {
  reportFault({ kind: "crash", message: describeCrash(thrown, bundle) });
}
exit(0);
