import { InputError, parseReplay } from "@arena/game";
import { formatWarning, warningsIn } from "@arena/game/internal";
import type { Acceptance, Snapshot } from "@arena/runner";
import { isBotsFault, readOwnFiles } from "@arena/runner/internal";
import { type LanguageRefusals, languageOfDriver } from "../core/languages";
import { sha256 } from "../core/secrets";
import { loadGame, playOne, session } from "../threads/worker";
import { digestOf } from "./hashes";
import type { BotSource, Verdict } from "./queries";
import { snapshotOf } from "./snapshot";

const MAX_PROBLEM_LENGTH = 20_000;

/** The bots that have been read, and wait for their trial, by version. */
const read = new Map<number, { snapshot: Snapshot } & Pick<Verdict, "mainFile">>();
let opponent: Promise<Acceptance> | undefined;

function reject(problem: string, mayRetry = false): Verdict {
  return { ok: false, problem: problem.replace(/^it /, "It ").slice(0, MAX_PROBLEM_LENGTH), mayRetry };
}

/** The verdict for an error that is about this bot alone. Any other is thrown again. */
function rejectFor(error: unknown): Verdict {
  // The message starts with the entry, as "./bot.ts: ", and a compiler's may then name the file again.
  if (isBotsFault(error)) return reject(error.message.replace(/^\.\/(?:([^:]+): (?=\1))?/, ""));
  throw error;
}

/** Shows that matches can be played here as they are meant to be. */
export async function checkMachine(): Promise<void> {
  await session();
}

/** Null for a zip with no files of its own. */
export async function digestZip(path: string): Promise<string | null> {
  const files = Object.entries(await readOwnFiles((await loadGame()).package, path));
  return files.length > 0 ? digestOf(files.map(([name, bytes]) => [name, sha256(bytes)])) : null;
}

/** The first half of a check, which runs none of the bot's code. It gives a verdict only if that is the end of it. */
export async function readBot(
  version: number,
  source: BotSource,
  refused: LanguageRefusals,
): Promise<Verdict | null> {
  let mainFile: Verdict["mainFile"];
  try {
    const snapshot = await snapshotOf(source, (chosen) => {
      mainFile = chosen;
    });
    const language = languageOfDriver(snapshot.language);
    const refusal = language && refused[language];
    // The organiser may yet allow it.
    if (refusal) return { ...reject(refusal, true), mainFile };
    read.set(version, { snapshot, mainFile });
    return null;
  } catch (error) {
    return { ...rejectFor(error), mainFile };
  }
}

async function addOpponent(name: string): Promise<Acceptance> {
  const verdict = await (await session()).add(await snapshotOf({ house: name }));
  if (verdict.ok) return verdict;
  throw new InputError(`the house bot ${name} cannot play: ${verdict.reason}`, "bad-game");
}

async function playTrial(bot: Acceptance, seed: string): Promise<Verdict> {
  const { houseBots, rules } = await loadGame();
  const [name] = houseBots.has("random") ? ["random"] : houseBots.keys();
  if (name !== undefined) opponent ??= addOpponent(name);
  const player = (who: string, { hash }: Acceptance) => ({ name: who, hash, params: {} });
  const players = [player("entry", bot), player("opponent", (await opponent) ?? bot)] as const;
  const { faults, traces, replay } = await playOne({ seed, players: [...players], replay: "always" });
  const [fault] = faults;
  if (!fault) {
    const logged = warningsIn(parseReplay(replay as string).players[0].log).map(formatWarning);
    const warnings = [bot.warnings, ...logged].filter(Boolean).join("\n").slice(0, MAX_PROBLEM_LENGTH);
    return { ok: true, warnings, parameters: bot.parameters, movesHash: traces[0] };
  }
  const when = fault.turn < 0 ? "before it was ready" : `on ${rules.turnName ?? "turn"} ${fault.turn}`;
  const isTimeout = fault.kind === "timeout";
  const advice = isTimeout ? "\nIs there an endless loop? If not, it must do less work." : "";
  return reject(`It forfeited its trial match ${when}: ${fault.message}${advice}`, isTimeout);
}

async function buildAndPlay(snapshot: Snapshot, seed: string): Promise<Verdict> {
  const bots = await session();
  try {
    const added = await bots.add(snapshot);
    if (!added.ok) return reject(added.reason);
    return await playTrial(added, seed).finally(() => bots.drop(added.hash));
  } catch (error) {
    return rejectFor(error);
  }
}

/** The second half: builds the bot, and has it play one match. */
export async function tryBot(version: number, seed: string): Promise<Verdict> {
  const { snapshot, mainFile } = read.get(version) as NonNullable<ReturnType<typeof read.get>>;
  read.delete(version);
  return { ...(await buildAndPlay(snapshot, seed)), mainFile };
}
