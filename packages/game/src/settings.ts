import { formatCount, InputError, quote, suggest } from "@arena/support/text";
import type { Game, SettingRule, Settings } from "./game";
import { REPLAY_FORMAT } from "./replay/replay";

const SWITCH_WORDS = new Map([
  ...["true", "yes", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "off", "0"].map((word) => [word, false] as const),
]);

function readValue(name: string, rule: SettingRule, value: unknown): Settings[string] {
  const text = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (rule.choices) {
    const word =
      rule.choices.find((choice) => choice === value) ??
      rule.choices.find((choice) => choice.toLowerCase() === text);
    if (word !== undefined) return word;
    throw new InputError(
      `the setting ${name} must be one of ${rule.choices.join(", ")}, got ${quote(value)}.`,
    );
  }
  if (typeof rule.default === "boolean") {
    const on = SWITCH_WORDS.get(text);
    if (on === undefined)
      throw new InputError(`the setting ${name} must be true or false, got ${quote(value)}.`);
    return on;
  }
  const { min = 0, max = Number.MAX_SAFE_INTEGER } = rule;
  const digits = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text;
  const number = digits === "" ? Number.NaN : Number(digits);
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  const range = `${formatCount(min)} to ${formatCount(max)}`;
  throw new InputError(`the setting ${name} must be a whole number from ${range}, got ${quote(value)}.`);
}

/**
 * Checks settings as a user gave them, as values or as text, and fills in the defaults.
 *
 * @throws {@link InputError} for an unknown name, a value out of range, or settings that do not fit together.
 */
export function resolveSettings<S extends Settings>(
  game: Pick<Game<S>, "name" | "settings" | "checkSettings">,
  given: Readonly<Record<string, unknown>> = {},
): S {
  requireRules(game);
  const names = Object.keys(game.settings);
  if (typeof given !== "object" || given === null) {
    const example = names.length > 0 ? `, such as { ${names[0]}: ${game.settings[names[0]].default} }` : "";
    throw new InputError(`expected the settings as an object${example}, got ${quote(given)}.`);
  }
  const settings: Settings = Object.fromEntries(names.map((name) => [name, game.settings[name].default]));
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const name = names.find((known) => known.toLowerCase() === key.trim().toLowerCase());
    if (name === undefined) {
      throw new InputError(`${game.name} has no setting ${quote(key)}. ${suggest(key, names, "settings")}`);
    }
    settings[name] = readValue(name, game.settings[name], value);
  }
  const problem = game.checkSettings?.(settings as S);
  if (problem) throw new InputError(problem);
  return settings as S;
}

/** A game as the runner takes it has the same name as its rules, and is easily passed in their place. */
export function requireRules(game: unknown): void {
  const { module, format, name, rulesVersion } = Object(game);
  if (module !== undefined && rulesVersion === undefined) {
    throw new InputError(
      `expected the rules of ${name}, which its core exports as ${name}Rules, and not the runner's package of it.`,
    );
  }
  if (typeof game !== "object" || game === null || format === REPLAY_FORMAT)
    throw new InputError(`expected a game's rules first, got ${format ? "a replay" : quote(game)}.`);
}
