// Files whose names do not say whose they are. Google Drive tells one student's bot.py from another's only by a number.

import { join, parse } from "node:path";
import type { GamePackage } from "@arena/game";
import { omissionOf } from "../entries/listing";
import { isZip } from "../entries/zip/unpack";
import { isKitFile } from "../games/kits";
import { languageOf } from "../languages/drivers";
import { originalName } from "./file-names";
import {
  type DownloadFolder,
  isNamedIn,
  listUploads,
  readsLikeBot,
  type Submission,
  textOf,
  withoutTextEnding,
} from "./uploads";

/** Makes an entrant of each bot or zip among a folder's `names`, with the other files that it names. */
export function sortAnonymousFiles(game: GamePackage, place: DownloadFolder, names: readonly string[]) {
  const files = names
    .filter((name) => !isKitFile(game, originalName(name).path))
    .flatMap((name) => listUploads(game, [{ source: join(place.path, name), name }]))
    .map((upload) => ({
      upload,
      original: originalName(upload.path).path,
      isBot: readsLikeBot(game, upload),
    }));
  type File = (typeof files)[number];

  const partsOf = (bot: File): File[] => {
    const reached = new Set([bot]);
    for (const { upload } of reached) {
      const code = textOf(upload);
      const isPart = ({ isBot, original }: File) =>
        !isBot && original !== bot.original && isNamedIn(code, original);
      for (const file of code ? files.filter(isPart) : []) reached.add(file);
    }
    return [...reached].slice(1);
  };
  const parts = new Map(files.filter(({ isBot }) => isBot).map((bot) => [bot, partsOf(bot)]));
  const taken = new Set([...parts.values()].flat());
  const isEntry = (file: File): boolean =>
    file.isBot ||
    (!taken.has(file) &&
      (isZip(file.original) || Boolean(languageOf(file.original)) || omissionOf(file.original).mayBeEntry));

  const submissions = files.filter(isEntry).map((file): Submission => {
    const own = parts.get(file) ?? [];
    const isUnclear = ({ original }: File) => own.filter((other) => other.original === original).length > 1;
    const { name } = parse(withoutTextEnding(file.upload.path));
    const isAnonymous =
      /^(bot|main|submission)$/i.test(parse(file.original).name) ||
      file.original !== withoutTextEnding(file.upload.path);
    const list = (some: File[]): string => some.map(({ upload }) => upload.path).join(", ");
    const [unclear, clear] = [own.filter(isUnclear), own.filter((part) => !isUnclear(part))];
    const notes = [
      ...(isAnonymous ? [`The download does not say whose ${file.upload.path} is.`] : []),
      ...(clear.length > 0 ? [`It was given ${list(clear)}, which it names.`] : []),
    ];
    const problem =
      unclear.length > 0
        ? `There is no telling which of ${list(unclear)} is its own. Copy that one in.`
        : undefined;
    const attachments = [file, ...clear].map(({ upload, original }) => ({
      source: upload.source,
      name: original,
    }));
    return { name, isAnonymous: true, attachments, notes, problem };
  });
  const passedOver = files
    .filter((file) => !isEntry(file) && !taken.has(file))
    .map(({ upload }) => ({
      entry: join(place.shownAs, upload.path),
      reason: "not a bot, and no bot names it",
    }));
  return { submissions, passedOver };
}
