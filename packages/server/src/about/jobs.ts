import { buffer } from "node:stream/consumers";
import { planStarter } from "@arena/runner/internal";
import { ZipFile } from "yazl";
import { loadGame } from "../threads/worker";

/** What the files of a kit are, and how to play and hand in the bot in `file`. */
function readme(game: string, file: string, names: readonly string[]): string {
  const match = `match ${game} ${file} random --replay match.json`;
  // The one-file runner cannot build TypeScript, and knows only the built-in games, so some kits come without it.
  const hasRunner = names.includes("arena.cjs");
  const playing = hasRunner
    ? `To play a match, you need Node.js 20 or later, and your language's own tools:

    node arena.cjs ${match}

To watch it, open viewer.html in a browser and drop match.json on it.`
    : `To play and watch a match on your own machine, you need Arena installed:

    arena ${match}
    arena view match.json`;
  return `Your bot is ${file}. It already works: edit it to make it better.
The other files are its kit, which you need not change or hand in.

${playing}

To hand in, upload ${file} on the contest's site. If your bot has several
files, upload a zip of them. Or give the site's address to this command:

    ${hasRunner ? "node arena.cjs" : "arena"} submit ADDRESS ${file}
`;
}

/** What `arena new` would write, as a zip. A kit that has no README of its own gets one. */
export async function packKit(file: string, handout?: Readonly<Record<string, string>>): Promise<Uint8Array> {
  const game = (await loadGame()).package;
  const files = planStarter({ game, file, handout }, file);
  const names = files.map(([name]) => name);
  if (!names.some((name) => /^readme\b/i.test(name)))
    files.push(["README.txt", readme(game.name, file, names)]);
  const zip = new ZipFile();
  for (const [name, content] of files) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
