// What a game has, or lacks, for the parts of Arena that are made from it.
import { basename, dirname } from "node:path";
import { type Game, type GamePackage, InputError, type Settings } from "@arena/game";
import { checkLearnable } from "@arena/game/internal";
import { KIT_LANGUAGES } from "@arena/kits";
import { isFile } from "@arena/support/files";
import { readKit, standInFor } from "../../games/kits";
import type { LoadedGame } from "../../games/load-game";
import { bundle } from "../../system/bundles/bundle";
import type { Finding } from "../author/check";

const LANGUAGE_NAMES = { typescript: "TypeScript", python: "Python", cpp: "C++", java: "Java", rust: "Rust" };

const DECLARED_NAME =
  /^(?:export +)?(?:abstract +)?(?:interface|type|class|enum|function|const|let|var) +([\w$]+)/gm;

const namesDeclaredIn = (code: string): string[] => [...code.matchAll(DECLARED_NAME)].map(([, name]) => name);

function badModel(problem: string): InputError {
  return new InputError(`With its forwardModel, the TypeScript kit does not build: ${problem}`, "bad-game");
}

/** A forward model shares a file with the kit, and may declare one of the kit's own names. */
async function requireModelFits(game: GamePackage, model: string): Promise<void> {
  const standIn = standInFor(game);
  // The bundler drops types unread, so it would not find a clash between two of them.
  const taken = namesDeclaredIn(standIn?.code.replace(model, "") ?? "");
  const clash = namesDeclaredIn(model).find((name) => taken.includes(name));
  if (clash) throw badModel(`the kit has the name ${clash} already. Choose another.`);
  await bundle({ specifier: `./${game.name}`, folder: dirname(game.module), standIn }).catch((error) => {
    throw error instanceof InputError ? badModel(error.message) : error;
  });
}

export async function checkKits(game: GamePackage): Promise<Finding> {
  const languages = KIT_LANGUAGES.filter((language) => readKit(game, language).size > 0);
  if (languages.length === 0)
    return {
      status: "warn",
      message: "It has none, so bots must speak the protocol. With defineGame it would.",
    };
  const model = game.kitSource?.forwardModel;
  if (model) await requireModelFits(game, model);
  const names = languages.map((language) => LANGUAGE_NAMES[language]).join(", ");
  return {
    status: "pass",
    message: `It has kits for ${names}.${model ? " TypeScript bots get its forward model." : ""}`,
  };
}

export function checkServer({ rules, houseBots, package: { rulesPage } }: LoadedGame): Finding {
  if (rulesPage && !isFile(rulesPage))
    return { status: "fail", message: `Its rules page, ${basename(rulesPage)}, is not there.` };
  const lacks = [
    !rulesPage && "It names no rules page, so entrants are not told what its actions do.",
    !rules.drawPosition && "The projector has no picture to show.",
    [...houseBots.keys()].every((name) => name === "random") &&
      "It exports no houseBots of its own for entrants to beat.",
  ].filter(Boolean);
  if (lacks.length > 0) return { status: "warn", message: lacks.join("\n") };
  return { status: "pass", message: "It has a rules page, a picture and house bots for a contest." };
}

export function checkLearning(rules: Game, settings: Settings): Finding {
  const problem = checkLearnable(rules.shapes?.(settings));
  if (problem) return { status: "warn", message: `It has no environment: ${problem}` };
  return { status: "pass", message: "Its view and its action can be made into spaces." };
}
