/** A language that the playground runs. */
export type Language = "typescript" | "python" | "cpp";

/** Each language's title, and the name of a bot's file in it. */
export const LANGUAGES: Record<Language, { title: string; file: string }> = {
  typescript: { title: "TypeScript", file: "bot.ts" },
  python: { title: "Python", file: "bot.py" },
  cpp: { title: "C++", file: "bot.cpp" },
};

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

/** Those that need nothing but the browser. C++ needs a contest's server to build it. */
export const BROWSER_LANGUAGES: Language[] = ["typescript", "python"];
