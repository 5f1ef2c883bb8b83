import { randomUUID } from "node:crypto";
import { availableParallelism, hostname } from "node:os";
import { type Game, InputError, resolveSettings } from "@arena/game";
import { quote, suggest } from "@arena/game/internal/text";
import { type Contest, type GameSource, type Isolation, inspectGame, localExecutor } from "@arena/runner";
import { ISOLATIONS, type Offer, offerSchema, parse, versionSchema, WIRE_VERSION } from "../wire/messages";
import { Rota } from "./rota";

/** What a worker has and allows. None of it comes from the queue. */
export interface Machine {
  id: string;
  name: string;
  games: Map<string, { source: GameSource; rules: Game }>;
  isolation: Isolation;
  jobs: number;
  rota: Rota;
}

/** Loads the games, and proves that bots can be run here as asked. */
export async function inspectMachine(options: {
  games: readonly GameSource[];
  isolation?: Isolation;
  jobs?: number;
  signal?: AbortSignal;
}): Promise<Machine> {
  const { isolation = "context", jobs = Math.min(availableParallelism(), 256) } = options;
  if (!ISOLATIONS.includes(isolation)) {
    const advice = suggest(String(isolation), [...ISOLATIONS], "levels");
    throw new InputError(`there is no isolation ${quote(isolation)}. ${advice}`);
  }
  const games: Machine["games"] = new Map();
  for (const source of options.games) {
    const { rules } = await inspectGame(source);
    games.set(rules.name, { source, rules });
  }
  const [first] = games.values();
  if (!first) throw new InputError("a worker needs at least one game.");

  const { name: gameName, rulesVersion } = first.rules;
  const trial = { game: first.source, gameName, rulesVersion, settings: {}, time: null, memoryMb: 64 };
  const session = await localExecutor({ jobs }).open({ ...trial, isolation, bots: [] }, options.signal);
  await session.close();
  return { id: randomUUID(), name: `${hostname()}:${process.pid}`, games, isolation, jobs, rota: new Rota() };
}

export function parseOffer(text: string): Offer {
  const { wireVersion } = parse(versionSchema, text, "the run");
  if (wireVersion === WIRE_VERSION) return parse(offerSchema, text, "the run");
  throw new InputError(
    `the run's messages are of version ${wireVersion}, and the worker's of version ${WIRE_VERSION}. Install the same release of Arena on both machines.`,
  );
}

/**
 * The contest as this machine would play it, without its bots.
 *
 * @throws An `InputError` that says why it cannot.
 */
export function admit(offer: Offer, machine: Machine): Omit<Contest, "bots"> {
  const { gameName, rulesVersion, time, memoryMb } = offer;
  const game = machine.games.get(gameName);
  if (!game) {
    throw new InputError(
      `the worker has no game ${quote(gameName)}, only ${[...machine.games.keys()].join(", ")}. Start it with --game MODULE.`,
    );
  }
  if (game.rules.rulesVersion !== rulesVersion) {
    throw new InputError(
      `the run has rules version ${rulesVersion} of ${gameName}, and the worker has rules version ${game.rules.rulesVersion}. Install the same version on both machines.`,
    );
  }
  const settings = resolveSettings(game.rules, offer.settings);
  const strongest = Math.max(ISOLATIONS.indexOf(offer.isolation), ISOLATIONS.indexOf(machine.isolation));
  const isolation = ISOLATIONS[strongest];
  return { game: game.source, gameName, rulesVersion, settings, time, isolation, memoryMb };
}
