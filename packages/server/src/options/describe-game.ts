import { formatTimeControl } from "@arena/game";
import type { RunOptions } from "@arena/runner";
import { checkRunOptions, hasGeneratedKit, rulesPageFor } from "@arena/runner/internal";
import { hashKitTypes } from "../core/kit-types";
import { KITS, starterFiles } from "../core/kits";
import { sha256 } from "../core/secrets";
import type { GameFacts } from "../core/services";

export type GameOptions = Pick<RunOptions, "game" | "cwd" | "settings" | "time" | "memoryMb" | "isolation">;

/** Loads a game, which runs its module's code, and checks the options against it. */
export async function describeGame(options: GameOptions): Promise<GameFacts> {
  const { game, config } = await checkRunOptions(options);
  const { gameName, rulesVersion, settings, time, memoryMb } = config;
  const houseBots = [...game.houseBots].map(([name, { description, read }]) => {
    return [name, { description, digest: sha256(read()) }];
  });
  const maxTurns = game.rules.maxTurns(settings);
  const starters = Object.fromEntries(
    KITS.flatMap(({ key, file }) =>
      starterFiles(game.package, file)
        .slice(0, 1)
        .map(([, text]) => [key, String(text)]),
    ),
  );
  return {
    conditions: {
      game: gameName,
      rulesVersion,
      settings,
      time,
      memoryMb,
      maxTurns,
      kitTypes: hashKitTypes(game.package),
      ...(options.isolation === "wasm" && { isWasm: true }),
    },
    title: game.package.title,
    rulesPage: game.package.rulesPage,
    generatedRules: rulesPageFor(game, settings),
    isScoreless: game.rules.scoreless === true,
    turnName: game.rules.turnName ?? "turn",
    houseBots: Object.fromEntries(houseBots),
    kits: KITS.filter(({ key }) => key in starters),
    starters,
    defaults: {
      time: formatTimeControl(game.rules.defaultTime),
      settings: JSON.parse(JSON.stringify(game.rules.settings)),
    },
    hasUsualCppKit: !game.package.kitSource || hasGeneratedKit(game.package, "cpp"),
  };
}
