// The organiser's own bots. Each is stored, checked and confined as an upload is, under an account that nobody signs in to.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { InputError } from "@arena/game";
import { unplayableLanguages } from "../core/languages";
import { randomKey, sha256 } from "../core/secrets";
import type { OwnBot, Services } from "../core/services";
import type { Examiner } from "../versions/examiner";
import { diskName, withShownName } from "../versions/file-name";
import type { UploadedVersion, Version, VersionTables } from "../versions/queries";

type Parts = Services<VersionTables> & { examiner: Examiner };

/** Has `use` see a bot as a file in the scratch folder. */
async function withFile<T>({ store }: Parts, bot: OwnBot, use: (file: string) => Promise<T>): Promise<T> {
  const file = join(store.scratchPath(), diskName(bot.fileName));
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(file, bot.content);
    return await use(file);
  } finally {
    await rm(dirname(file), { recursive: true, force: true });
  }
}

/** Stores its file as an upload. @returns What the database should know of that. */
async function keep({ store }: Parts, { name, fileName, content }: OwnBot, file: string, folder: string) {
  const path = `${folder}/${basename(file)}`;
  await store.files.keep(file, path, `This is ${fileName}, the organiser's house bot ${name}.`);
  return { fileName, path, bytes: content.length, sha256: sha256(content) };
}

async function addVersion(parts: Parts, bot: OwnBot, file: string): Promise<Version> {
  const { store, examiner } = parts;
  const unstored = { path: relative(store.files.locate(""), file), bytes: bot.content.length, sha256: null };
  const verdict = await examiner.examine(0, unstored, unplayableLanguages(parts));
  if (!verdict.ok) throw new InputError(withShownName(verdict.problem, bot.fileName), "broken-bot");
  const stored = await keep(parts, bot, file, randomKey());
  return store.transaction(() => {
    const { id: account, role } = store.accounts.named(bot.name) ?? store.accounts.add("house", bot.name);
    if (role !== "house") throw new InputError("an entrant has taken its name.");
    const upload = { ...stored, account, digest: bot.digest, receivedAt: Date.now() };
    const version = store.versions.add(upload, "checking");
    store.versions.judge(version.id, verdict);
    return version;
  });
}

/**
 * The version that has this source. A new one is checked first, and a lost file is written again.
 *
 * @throws An `InputError` that says why it cannot play. Nothing is then stored.
 */
export async function versionOfOwnBot(parts: Parts, bot: OwnBot): Promise<Version> {
  const { accounts, versions, files } = parts.store;
  const account = accounts.named(bot.name);
  const known = account?.role === "house" && (versions.withDigest(account.id, bot.digest) as UploadedVersion);
  if (!known) return withFile(parts, bot, (file) => addVersion(parts, bot, file));
  if (!(await files.isWhole(known)))
    versions.replaceFile(
      known.id,
      await withFile(parts, bot, (file) => keep(parts, bot, file, dirname(known.path))),
    );
  return known;
}
