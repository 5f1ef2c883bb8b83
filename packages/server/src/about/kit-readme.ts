import { shellLine } from "@arena/support/text";

interface Download {
  game: string;
  /** The bot's own file. */
  file: string;
  opponent: string;
  /** Those that give a match the contest's conditions. */
  flags: readonly string[];
  /** Those of all its files. */
  names: readonly string[];
}

/** What the files of a downloaded kit are, and how to play, check and hand in its bot. */
export function kitReadme({ game, file, opponent, flags, names }: Download): string {
  const hasRunner = names.includes("arena.cjs");
  const type = (...words: string[]): string =>
    `    ${hasRunner ? "node arena.cjs" : "arena"} ${shellLine(words)}`;
  const needs = hasRunner ? "Node.js 20 or later, and your language's own tools" : "Arena installed";
  const paragraphs = [
    `Your bot is ${file}. It already works: edit it to make it better.
The other files are its kit, which you need not change or hand in.`,
    `To play on your own machine, you need ${needs}.
In this folder, these commands check your bot, play a match and show it:`,
    [
      type("check", game, file, ...flags),
      type("match", game, file, opponent, ...flags, "--replay", "match.json"),
      type("view", "match.json"),
    ].join("\n"),
    names.includes("viewer.html") && "You can also open viewer.html in a browser, and drop match.json on it.",
    `To hand in, upload ${file} on the contest's site. If your bot has several
files, upload a zip of them. Or give the site's address to this command:`,
    type("submit", "ADDRESS", file),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
