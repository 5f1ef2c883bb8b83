import { decodeText } from "@arena/support/text";
import { download } from "@arena/ui";
import type { GameDescription } from "../description";
import {
  chooseLanguage,
  currentDraft,
  type Draft,
  keepText,
  offeredLanguages,
  replaceDraft,
} from "../drafts";
import type { HistoryReason } from "../drafts/keeper";
import { GAMES } from "../games";
import { LANGUAGES, type Language } from "../languages";
import type { SetFeedback } from "./notice";

const MAX_FILE_BYTES = 1024 * 1024;
const LANGUAGE_OF: Record<string, Language | undefined> = {
  ts: "typescript",
  js: "typescript",
  py: "python",
  cpp: "cpp",
};

/** Whether a text extends the game's class in TypeScript, or imports or includes its kit. */
function isBotFor({ kits: { typescript, python, cpp } }: GameDescription, text: string): boolean {
  const signs = [
    `\\bextends ${typescript.api[0].name}\\b`,
    `^(from|import) ${python.module}\\b`,
    `^#include *["<]${cpp.module}`,
  ];
  return new RegExp(signs.join("|"), "m").test(text);
}

type NewText = Pick<Draft, "language" | "text">;

/** A file as a draft for a game, or why it cannot be one. */
async function readDraft(file: File, game: GameDescription): Promise<NewText | string> {
  const language = LANGUAGE_OF[/\.(ts|js|py|cpp)(\.txt)?$/.exec(file.name.toLowerCase())?.[1] ?? ""];
  if (!language)
    return `a bot here is one file that ends in ${offeredLanguages().includes("cpp") ? ".ts, .js, .py or .cpp" : ".ts, .js or .py"}`;
  if (!offeredLanguages().includes(language))
    return language === "cpp"
      ? "this editor does not have C++"
      : `this contest does not take ${LANGUAGES[language].title}`;
  if (file.size > MAX_FILE_BYTES) return "it is larger than 1 MiB";
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.trim() === "") return "it is empty";
  if (text.includes("\0")) return "it is not text";
  const other = GAMES.find((each) => isBotFor(each, text));
  if (other && !isBotFor(game, text)) return `it is a bot for ${other.title}, and this is ${game.title}`;
  return { language, text };
}

/** Opening, downloading, restoring and starting afresh. Whatever replaces a draft leaves the old text in its history. */
export function fileActions(game: GameDescription, report: SetFeedback) {
  async function replace({ language, text }: NewText, reason: HistoryReason, words?: string): Promise<void> {
    chooseLanguage(language);
    const before = currentDraft(game);
    try {
      await replaceDraft(before, text, reason);
    } catch (error) {
      const why = `Your draft is unchanged, so as not to lose it. ${(error as Error).message}`;
      return report({ draft: currentDraft(game, language), tone: "bad", words: why });
    }
    const undo = before.text === text ? undefined : () => replace(before, "restore");
    report(words ? { draft: currentDraft(game, language), tone: "plain", words, undo } : undefined);
  }

  return {
    async open(file: File): Promise<void> {
      const read = await readDraft(file, game).catch(() => "the browser cannot read it");
      if (typeof read !== "string") return replace(read, "open", `Opened ${file.name}.`);
      report({ draft: currentDraft(game), tone: "bad", words: `Cannot open ${file.name}: ${read}.` });
    },
    download(): void {
      const { language, text } = currentDraft(game);
      download(LANGUAGES[language].file, text);
    },
    restart(): Promise<void> {
      const { language, kit } = currentDraft(game);
      return replace({ language, text: kit.starter }, "starter", "This is the starter again.");
    },
    /** The typing cannot wait for the history, so a failure is told afterwards. */
    keepDeleted(text: string): void {
      keepText(currentDraft(game), text, "deletion").catch(({ message }) => {
        const words = `Only undoing can bring back what you deleted. ${message}`;
        report({ draft: currentDraft(game), tone: "bad", words });
      });
    },
    restore: (earlier: NewText) => replace(earlier, "restore", "Restored from the history."),
  };
}
