import manuals from "playground:manuals";
import { decodeText } from "@arena/game/internal/text";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { currentDraft, type Draft, draftKey, LANGUAGE_KEY } from "../drafts";
import { GAMES, type GameName } from "../games";
import { LANGUAGES, type Language } from "../languages";
import { download } from "../shell/download";
import { remember } from "../shell/storage";
import { Notice } from "./notice";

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
async function readDraft(file: File, game: GameName): Promise<Draft | string> {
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
export function useFiles(game: GameName) {
  const [notice, setNotice] = useState<ComponentChild>();
  const close = (): void => setNotice(undefined);

  function replace({ language, text }: Draft, message: string): void {
    remember(LANGUAGE_KEY, language);
    const before = currentDraft(game).text;
    remember(draftKey(game, language), text);
    const undo = (): void => {
      remember(draftKey(game, language), before);
      close();
    };
    setNotice(
      <Notice
        tone="plain"
        action={before === text ? undefined : { title: "Undo", run: undo }}
        onClose={close}
      >
        {message}
      </Notice>,
    );
  }

  return {
    notice,
    async open(file: File): Promise<void> {
      const read = await readDraft(file, game).catch(() => "the browser cannot read it");
      if (typeof read !== "string") return replace(read, `Opened ${file.name}.`);
      setNotice(
        <Notice tone="bad" onClose={close}>
          Cannot open {file.name}: {read}.
        </Notice>,
      );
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
