// An entry's files, and the game's starters and kits, as the measure of copies reads them.

import type { GamePackage } from "@arena/game";
import { compareText, decodeText } from "@arena/support/text";
import { KITS, starterFiles } from "../core/kits";
import { type Code, hashRuns, readCode } from "./fingerprints";
import { NAME, type Token, tokenize } from "./tokens";

/** How much of one entry's source is read. Where it has more, its largest files are passed over, or cut short. */
const MAX_SOURCE_BYTES = 2 ** 19;

export interface SourceFile {
  path: string;
  text: string;
  tokens: Token[];
}

/** What everybody was given. */
export interface Given {
  starters: Token[][];
  runs: Set<number>;
}

export interface Sources {
  /** In the order of the tokens in `code`. */
  files: SourceFile[];
  code: Code;
  /** Whether it has nothing but starters, whatever their comments, their layout and the name of their class. */
  isStarter: boolean;
  isCut: boolean;
}

function readSource(path: string, bytes: Uint8Array): SourceFile {
  const text = decodeText(bytes);
  return { path, text, tokens: tokenize(path, text) };
}

/** The starters and kits of every language in which a game has them. */
export function readGiven(game: GamePackage): Given {
  const kits = ["bot.js", ...KITS.map(({ file }) => file)]
    .map((file) =>
      starterFiles(game, file).map(([path, content]) => readSource(path, Buffer.from(content)).tokens),
    )
    .filter((files) => files.length > 0);
  return {
    starters: kits.map(([starter]) => starter),
    runs: new Set(kits.flat().flatMap((tokens) => [...hashRuns(tokens)])),
  };
}

function isSameCode(starter: readonly Token[], tokens: readonly Token[]): boolean {
  const className = starter.find((_, place) => /^(class|struct)$/.test(starter[place - 1]?.kind))?.text;
  const wording = ({ text }: Token): string => text.replaceAll("'", '"');
  const isSame = (token: Token, place: number): boolean =>
    token.text === className ? tokens[place].kind === NAME : wording(token) === wording(tokens[place]);
  return starter.length === tokens.length && starter.every(isSame);
}

/** @param own - An entry's own files, by their paths. */
export function readSources(own: Readonly<Record<string, Uint8Array>>, given: Given): Sources {
  const files: SourceFile[] = [];
  let room = MAX_SOURCE_BYTES;
  for (const [path, bytes] of Object.entries(own).sort((a, b) => a[1].length - b[1].length)) {
    if (room < 0) break;
    const file = readSource(path, bytes.subarray(0, room));
    if (file.tokens.length === 0) continue;
    files.push(file);
    room -= bytes.length;
  }
  files.sort((a, b) => compareText(a.path, b.path));
  const isGiven = ({ tokens }: SourceFile) => given.starters.some((starter) => isSameCode(starter, tokens));
  return {
    files,
    code: readCode(
      files.flatMap(({ tokens }) => tokens),
      given.runs,
    ),
    isStarter: files.length > 0 && files.every(isGiven),
    isCut: room < 0,
  };
}
