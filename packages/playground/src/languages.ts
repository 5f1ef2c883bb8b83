/** A language that the playground runs. */
export type Language = "typescript" | "python";

/** Each language's title, and the name of a bot's file in it. */
export const LANGUAGES: Record<Language, { title: string; file: string }> = {
  typescript: { title: "TypeScript", file: "bot.ts" },
  python: { title: "Python", file: "bot.py" },
};

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];
