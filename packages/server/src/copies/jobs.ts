import { InputError } from "@arena/game";
import { readOwnFiles } from "@arena/runner/internal";
import { loadGame } from "../threads/worker";
import { uploadFiles } from "../versions/snapshot";
import type { UploadFile } from "../versions/upload-files";
import { compare, FEWEST_SHARED, findCandidates } from "./compare";
import type { Code } from "./fingerprints";
import { markFiles } from "./marks";
import type { ComparisonReply, CopiesInfo } from "./routes";
import { type Given, readGiven, readSources, type Sources } from "./sources";

/** Pairs with a lower score are not listed. */
const LOWEST_SCORE = 0.3;

/** A version to compare, under its entry's name. */
export interface ComparedVersion extends UploadFile {
  name: string;
  version: number;
}

/** Undefined if its file is lost, or is no bot. */
async function readVersion(upload: UploadFile, given: Given): Promise<Sources | undefined> {
  if (!(await uploadFiles().isWhole(upload))) return undefined;
  const game = (await loadGame()).package;
  try {
    return readSources(await readOwnFiles(game, uploadFiles().locate(upload.path)), given);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export async function findCopies(versions: readonly ComparedVersion[]): Promise<CopiesInfo> {
  const given = readGiven((await loadGame()).package);
  const found: CopiesInfo = { compared: 0, pairs: [], starters: [], tooShort: [], tooLong: [], unread: [] };
  const read: { name: string; version: number; code: Code }[] = [];
  for (const { name, version, ...upload } of versions) {
    const sources = await readVersion(upload, given);
    if (!sources) found.unread.push({ name, version });
    else if (sources.isStarter) found.starters.push({ name, version });
    else if (sources.code.ownTokens < FEWEST_SHARED) found.tooShort.push({ name, version });
    else read.push({ name, version, code: sources.code });
    if (sources?.isCut) found.tooLong.push({ name, version });
  }

  for (const indexes of findCandidates(read.map(({ code }) => code))) {
    const pair = indexes.map((index) => read[index]);
    const { score, shares, sharedTokens } = compare(pair[0].code, pair[1].code);
    const entries = pair.map(({ name, version }, side) => ({ name, version, share: shares[side] }));
    if (score >= LOWEST_SCORE) found.pairs.push({ score, sharedTokens, entries });
  }
  found.pairs.sort((a, b) => b.score - a.score || b.sharedTokens - a.sharedTokens);
  return { ...found, compared: versions.length - found.unread.length };
}

/** Null if one of them cannot be read. */
export async function compareVersions(
  pair: readonly (ComparedVersion & { receivedAt: number })[],
): Promise<ComparisonReply | null> {
  const given = readGiven((await loadGame()).package);
  const [a, b] = await Promise.all(pair.map((version) => readVersion(version, given)));
  if (!a || !b) return null;
  const { score, shares, passages } = compare(a.code, b.code);
  const entries = ([0, 1] as const).map((side) => {
    const { name, version, receivedAt } = pair[side];
    return { name, version, receivedAt, share: shares[side], files: markFiles([a, b][side], passages, side) };
  });
  return { score, passages: passages.length, entries };
}
