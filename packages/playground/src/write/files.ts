import manuals from "playground:manuals";
import { decodeText } from "@arena/game/internal/text";
import { currentDraft, type Draft, LANGUAGE_KEY } from "../drafts";
import { GAMES, type GameName } from "../games";
import { LANGUAGES, type Language } from "../languages";
import { download } from "../shell/download";
import { remember } from "../shell/storage";
import type { Report } from "./outcome";

const MAX_FILE_BYTES = 1024 * 1024;
const LANGUAGE_OF: Record<string, Language | undefined> = {
  ts: "typescript",
  js: "typescript",
  py: "python",
};
const SIGNS: Record<GameName, RegExp> = {
  boulders: /\bextends BouldersBot\b|^(from|import) boulders\b/m,
  toonsplat: /\bextends ToonSplatBot\b|^(from|import) toonsplat\b/m,
};

/** A file as a draft for a game, or why it cannot be one. */
async function readDraft(file: File, game: GameName): Promise<Omit<Draft, "key"> | string> {
  const language = LANGUAGE_OF[/\.(ts|js|py)(\.txt)?$/.exec(file.name.toLowerCase())?.[1] ?? ""];
  if (!language) return "a bot here is one file that ends in .ts, .js or .py";
  if (file.size > MAX_FILE_BYTES) return "it is larger than 1 MiB";
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.trim() === "") return "it is empty";
  if (text.includes("\0")) return "it is not text";
  const other = (Object.keys(SIGNS) as GameName[]).find((name) => SIGNS[name].test(text));
  if (other && !SIGNS[game].test(text))
    return `it is a bot for ${GAMES[other].title}, and this is ${GAMES[game].title}`;
  return { language, text };
}

/** Opening, downloading and starting afresh. Whatever replaces a draft offers to undo that. */
export function fileActions(game: GameName, report: Report) {
  function replace({ language, text }: Omit<Draft, "key">, words: string): void {
    remember(LANGUAGE_KEY, language);
    const before = currentDraft(game);
    remember(before.key, text);
    const undo = (): void => {
      remember(before.key, before.text);
      report(undefined);
    };
    report({
      draft: currentDraft(game),
      tone: "plain",
      words,
      undo: before.text === text ? undefined : undo,
    });
  }

  return {
    async open(file: File): Promise<void> {
      const read = await readDraft(file, game).catch(() => "the browser cannot read it");
      if (typeof read !== "string") return replace(read, `Opened ${file.name}.`);
      report({ draft: currentDraft(game), tone: "bad", words: `Cannot open ${file.name}: ${read}.` });
    },
    download(): void {
      const { language, text } = currentDraft(game);
      download(LANGUAGES[language].file, text);
    },
    restart(): void {
      const { language } = currentDraft(game);
      replace({ language, text: manuals[game][language].starter }, "This is the starter again.");
    },
  };
}
