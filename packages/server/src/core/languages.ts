// Which languages a contest takes, and why it refuses another. Uploads, kits, drafts and pages all ask here.

import type { Language } from "./options";
import type { Kit, Services } from "./services";

/** By the name that the options give. `drivers` are the runner's names, as in a snapshot's `language`. */
const LANGUAGES: Record<Language, { title: string; drivers: string[] }> = {
  python: { title: "Python", drivers: ["python"] },
  typescript: { title: "TypeScript or JavaScript", drivers: ["javascript"] },
  cpp: { title: "C++", drivers: ["cpp"] },
  java: { title: "Java", drivers: ["java"] },
  rust: { title: "Rust", drivers: ["rust"] },
  wasm: { title: "a .wasm file", drivers: ["wasm"] },
  other: { title: "a script, a ready program or a bot.toml", drivers: ["executable", "manifest"] },
};

/** Why each language is refused, as sentences for an entrant. One that is taken is absent. */
export type LanguageRefusals = Partial<Record<Language, string>>;

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

export const titleOfLanguage = (language: Language): string => LANGUAGES[language].title;

export function languageOfDriver(driver: string | undefined): Language | undefined {
  return LANGUAGE_NAMES.find((language) => LANGUAGES[language].drivers.includes(driver as string));
}

/** What this server cannot run, whatever the organiser allows. It binds the organiser's own bots too. */
export function unplayableLanguages({ config }: Pick<Services, "config">): LanguageRefusals {
  if (config.isolation !== "wasm") return {};
  const cannotRun = (what: string): string =>
    `This contest runs bots as WebAssembly, so it cannot run ${what}.`;
  return {
    java: cannotRun("Java"),
    rust: `${cannotRun("Rust's sources")} Build them for the target wasm32-wasip1, and hand in the .wasm file.`,
    other: cannotRun(titleOfLanguage("other")),
  };
}

/** The languages among which the organiser can choose. */
export function playableLanguages(services: Services): Language[] {
  const unplayable = unplayableLanguages(services);
  return LANGUAGE_NAMES.filter((language) => !unplayable[language]);
}

/** The languages that entrants may hand in. */
export function takenLanguages(services: Services): Language[] {
  const allowed = services.store.state.get().languages ?? LANGUAGE_NAMES;
  return playableLanguages(services).filter((language) => allowed.includes(language));
}

/** Why entrants may not hand in each of the others. */
export function refusedLanguages(services: Services): LanguageRefusals {
  const [taken, unplayable] = [takenLanguages(services), unplayableLanguages(services)];
  const instead = `It takes ${new Intl.ListFormat("en-GB").format(taken.map(titleOfLanguage))}.`;
  const refusals = LANGUAGE_NAMES.filter((language) => !taken.includes(language)).map((language) => {
    const why = unplayable[language] ?? `This contest does not take ${titleOfLanguage(language)}.`;
    return [language, `${why} ${instead}`];
  });
  return Object.fromEntries(refusals);
}

/** The starters in the languages that are taken. */
export function offeredKits(services: Services): Kit[] {
  const taken = takenLanguages(services);
  return services.config.game.kits.filter(({ key }) => taken.includes(key));
}
