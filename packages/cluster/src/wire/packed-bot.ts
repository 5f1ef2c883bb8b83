// A bot as it travels. `Snapshot.hash` also covers things that stay behind, so a worker cannot check it. A packed
// bot therefore has a digest of its own, which covers exactly its bytes.
import { createHash } from "node:crypto";
import type { Snapshot } from "@arena/runner";
import { z } from "zod";
import { badMessage, parse, sha256 } from "./messages";

export const PLATFORM = `${process.platform} ${process.arch}`;

function staysInside(path: string): boolean {
  return !/^[a-z]:|\0/i.test(path) && path.split(/[\\/]/).every((part) => !["", ".", ".."].includes(part));
}

const pathSchema = z.string().refine(staysInside, "a path must stay in its folder");

const packedBotSchema = z
  .object({
    hash: sha256,
    language: z
      .string()
      .max(100)
      .refine((name) => name !== "command", "a command cannot travel"),
    main: z.string(),
    ownsFolder: z.boolean(),
    usesKit: z.boolean(),
    files: z.array(z.tuple([pathSchema, z.string()])),
    emptyFolders: z.array(pathSchema).optional(),
  })
  .refine(({ main, files }) => files.some(([path]) => path === main), "its main file is not among its files");

export function digestOf(packed: string): string {
  return createHash("sha256").update(packed).digest("hex");
}

export function packBot(bot: Snapshot): string {
  const { hash, language, main, ownsFolder, usesKit, files, emptyFolders } = bot;
  const encoded = Object.keys(files)
    .sort()
    .map((path) => [path, Buffer.from(files[path]).toString("base64")]);
  return JSON.stringify({ hash, language, main, ownsFolder, usesKit, files: encoded, emptyFolders });
}

/** @throws An `InputError` unless `packed` is what `digest` stands for, and a bot that can travel. */
export function unpackBot(packed: string, digest: string): Snapshot {
  const what = `the bot ${digest.slice(0, 12)} in the queue`;
  if (digestOf(packed) !== digest) throw badMessage(`${what} does not match its digest.`);
  const { files, ...bot } = parse(packedBotSchema, packed, what);
  const decoded = files.map(([path, content]) => [path, Buffer.from(content, "base64")]);
  return { ...bot, files: Object.fromEntries(decoded) };
}
