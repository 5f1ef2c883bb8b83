// Reads source code as tokens, without what a disguise changes most easily: comments, layout, names and constants.

import { extname } from "node:path";

/** A word or a sign of a source. */
export interface Token {
  /** A keyword or a sign as it is written, or else {@link NAME} or {@link CONSTANT}. */
  kind: string;
  text: string;
  /** Its place in the source. */
  start: number;
}

export const NAME = "<name>";
export const CONSTANT = "<constant>";

interface Syntax {
  /** Its groups are what is skipped, a constant, and a word. Anything else is a sign. */
  pattern: RegExp;
  keywords: ReadonlySet<string>;
}

const raw = String.raw;
// Every pattern also takes a text or a comment that is never closed, which keeps the search linear.
const quoted = (mark: string): string => raw`${mark}(?:\\[^]|[^${mark}\\\n])*${mark}?`;
const QUOTED = `${quoted('"')}|${quoted("'")}`;
const SLASH_COMMENT = raw`//.*|/\*[^]*?(?:\*/|(?![^]))`;
const NUMBER = raw`\.?\d(?:\w|\.\d|'\d)*`;
/** In every language here. The rest of a language's keywords are beside its patterns. */
const KEYWORDS = "if else for while break continue return";

function syntax(skipped: string, texts: string, keywords: string): Syntax {
  const word = raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
  return {
    pattern: new RegExp(raw`(${skipped})|(${texts}|${NUMBER})|(${word})|[=!]==?|[!-~]`, "gmu"),
    keywords: new Set(`${KEYWORDS} ${keywords}`.split(" ")),
  };
}

// Imports are skipped too, since everybody has much the same, in any order.
const PYTHON = syntax(
  raw`#.*|[rR]?"""[^]*?(?:"""|(?![^]))|[rR]?'''[^]*?(?:'''|(?![^]))|^(?:from|import) (?:[^(\n]*\([^)]*\)?|.*)`,
  `[rRbBfF]{0,2}(?:${QUOTED})`,
  "and as assert class def del elif except finally global in is lambda nonlocal not or pass raise try with yield None True False",
);
const JAVASCRIPT = syntax(
  raw`${SLASH_COMMENT}|^import\b[^"']*(?:${QUOTED})?|\b(?:const|let|var|private|public|readonly|export)\b`,
  `${QUOTED}|\`[^\`]*\`?`,
  "case catch class default do extends false function in new null of static switch this throw true try typeof undefined",
);
const CPP = syntax(
  raw`${SLASH_COMMENT}|^#\s?include.*|^using namespace.*|\bstd::|\b(?:const|constexpr|inline|static|override)\b`,
  QUOTED,
  "auto bool case char class default do double false float int long new nullptr struct switch template this true unsigned void",
);
const JAVA = syntax(
  raw`${SLASH_COMMENT}|^(?:import|package) [\w. *]*|@Override|\b(?:final|private|protected|public|static)\b`,
  QUOTED,
  "boolean case catch char class default do double extends false float int long new null switch this throw true try void",
);
const RUST = syntax(
  raw`${SLASH_COMMENT}|^(?:use|mod) [\w:{}, *]*;|\b(?:pub|mut)\b`,
  // A quote that is not closed at once starts a lifetime.
  raw`"(?:\\[^]|[^"\\])*"?|'(?:\\.\w{0,2}|[^\\\n])'`,
  "as const enum false fn impl in let loop match self struct true",
);
/** For the languages that a bot runs by a `bot.toml`, or by its first line. */
const OTHER_KEYWORDS = "case class def do end false fun func function in switch then true";
const LIKE_C = syntax(SLASH_COMMENT, QUOTED, OTHER_KEYWORDS);
const LIKE_SHELL = syntax(raw`(?<!\S)#.*`, QUOTED, OTHER_KEYWORDS);
const LIKE_LUA = syntax("--.*", quoted('"'), OTHER_KEYWORDS);

const BY_ENDING: [endings: RegExp, syntax: Syntax][] = [
  [/^py$/, PYTHON],
  [/^[cm]?[jt]s$/, JAVASCRIPT],
  [/^([ch](pp|xx|\+\+)?|cc|hh|inl|ipp|tpp)$/, CPP],
  [/^java$/, JAVA],
  [/^rs$/, RUST],
  [/^(go|cs|kt|scala|swift|dart|zig|php|d)$/, LIKE_C],
  [/^(sh|bash|rb|pl|r|jl|nim|exs?|awk)$/, LIKE_SHELL],
  [/^(lua|hs)$/, LIKE_LUA],
];

/** Formatters add and remove these. */
const LAYOUT = new Set([..."{};,)\\"]);

function syntaxOf(path: string, text: string): Syntax | undefined {
  const ending = extname(path).slice(1).toLowerCase();
  const known = BY_ENDING.find(([endings]) => endings.test(ending))?.[1];
  return known ?? (text.startsWith("#!") ? LIKE_SHELL : undefined);
}

/** A file that is no source code has none. */
export function tokenize(path: string, source: string): Token[] {
  const found = syntaxOf(path, source);
  if (!found) return [];
  const tokens: Token[] = [];
  for (const { 0: text, 1: skipped, 2: constant, 3: word, index: start } of source.matchAll(found.pattern)) {
    // A bracket counts only where it makes a call.
    if (skipped || LAYOUT.has(text) || (text === "(" && tokens.at(-1)?.kind !== NAME)) continue;
    const isName = word && !found.keywords.has(word);
    tokens.push({ kind: constant ? CONSTANT : isName ? NAME : text.replace(/^(.=)=$/, "$1"), text, start });
  }
  return tokens;
}
