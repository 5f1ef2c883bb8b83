// Says whether an entrant's folder will play, by the tournament's own steps.
import { basename, join, parse } from "node:path";
import { portablePath } from "@arena/support/files";
import { capitalise, listSome } from "@arena/support/text";
import { type EntryContext, findBots } from "../entries/find";
import { holdsBots } from "../entries/folders";
import { blameEntry, type PassedOver } from "../entries/left-out";
import { isArchive, siblingsUsed } from "../entries/listing";
import { readBot } from "../entries/read-entries";
import { mainFileOf } from "../entries/take-snapshot";
import type { LocalSession } from "../execute/local-session";
import { languageOf, SOURCE_ENDINGS } from "../languages/drivers";
import { isMissingProgram } from "../languages/errors";
import { readSource } from "../languages/file-set";
import { compareAge, type SubmittedFile } from "./uploads";
import type { WrittenEntrant } from "./write-entrant";

/** One entrant of an import. */
export interface ImportedEntrant {
  /** The name of the entrant's folder, and so of the bot. */
  name: string;
  /** Whether the bot builds and loads, and nothing about it is left for a person to decide. */
  ready: boolean;
  /** What a person must mend, and every choice that was made. It may be empty. */
  note: string;
}

function explainNoBot({ files, kitFiles }: WrittenEntrant): string {
  if (files.length > 0) {
    const names = listSome(files.map(({ path }) => path));
    return `There is no bot, only ${names}. A bot is a ${SOURCE_ENDINGS} file or a program, zipped or not.`;
  }
  return kitFiles.length > 0
    ? `There is no bot, only files with the kit's names: ${listSome(kitFiles)}.`
    : "There is no bot.";
}

/** Whether a source beside the main file may be the bot that its author meant, and is not a tool or an older version. */
function isRival({ game, folder }: WrittenEntrant, main: SubmittedFile, other: SubmittedFile): boolean {
  if (!languageOf(other.path) || /old|backup/i.test(basename(other.path)) || compareAge(main, other) > 0)
    return false;
  const text = readSource(join(folder, other.path), other.path);
  return (
    text.toLowerCase().includes(game.name.toLowerCase()) &&
    !siblingsUsed(other.path, text).includes(parse(main.path).name)
  );
}

function weighOthers(entrant: WrittenEntrant, mainFile: string, others: readonly PassedOver[]): void {
  const pathOf = (path: string): string => portablePath(entrant.folder, path);
  const names = others.map(({ entry }) => pathOf(entry));
  const main = entrant.files.find(({ path }) => path === pathOf(mainFile));
  const rivals = entrant.files.filter(
    (file) => main && names.includes(file.path) && isRival(entrant, main, file),
  );
  // An archive that could not be opened may hold the real bot.
  const isOpen = rivals.length > 0 || names.some(isArchive);
  const choice = `${pathOf(mainFile)} plays, and not ${listSome(names)}.`;
  if (isOpen) entrant.problems.push(`${choice} Keep only the bot that is meant.`);
  else if (names.length > 0) entrant.notes.push(choice);
}

/** What all the entrants of an import are judged with. */
interface Judging {
  context: EntryContext;
  session: LocalSession;
  signal: AbortSignal | undefined;
}

async function findProblem({ context, session, signal }: Judging, entrant: WrittenEntrant) {
  const { game, folder } = entrant;
  const { bots, broken, passedOver } = await findBots(context, [{ entries: [folder] }]);
  if (broken.length > 0) return holdsBots({ game }, folder, 1) ? broken[0].reason : explainNoBot(entrant);
  weighOthers(entrant, mainFileOf(bots[0].location) as string, passedOver);
  const read = await readBot(context, bots[0]);
  if ("reason" in read) return read.reason;
  const verdict = await session.add(read.snapshot, { signal });
  if (!verdict.ok) return verdict.reason;
  await session.drop(verdict.hash);
  return undefined;
}

export async function judgeEntrant(judging: Judging, entrant: WrittenEntrant): Promise<ImportedEntrant> {
  const { name, notes, problems } = entrant;
  // A missing compiler would stop a tournament, but need not cost the organiser the rest of an import.
  const explain = (error: unknown): string => {
    judging.signal?.throwIfAborted();
    return isMissingProgram(error) ? error.message : blameEntry(name, error).reason;
  };
  const problem = problems.length === 0 ? await findProblem(judging, entrant).catch(explain) : undefined;
  if (problem) problems.unshift(problem.replace(/^(it|its|the|one)\b/, capitalise));
  // A compiler's many lines go last, so that the first line has every choice.
  const sentences = problems.some((text) => text.includes("\n"))
    ? [...notes, ...problems]
    : [...problems, ...notes];
  return { name, ready: problems.length === 0, note: sentences.join(" ") };
}
