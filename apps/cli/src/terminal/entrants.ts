// Tables with a line for each entrant: of an import, and of a check.

import type { CheckStep, EntriesReport, ImportResult, LeftOut } from "@arena/runner";
import { countOf, formatCount, shellWord } from "@arena/support/text";
import { formatTable, paragraphs, showPath, wrap } from "./layout";
import { plain, plainLines, style } from "./print";

export const MARKS: Record<CheckStep["status"], string> = {
  pass: style.green("ok  "),
  warn: style.yellow("warn"),
  fail: style.red("FAIL"),
  skip: style.dim("skip"),
};
const STEPS: CheckStep["name"][] = ["build", "types", "handshake", "play", "clock", "determinism"];

function formatReadiness(ready: number, total: number): string {
  return style.bold(`${formatCount(ready)} of ${countOf(total, "entrant is", "entrants are")} ready.`);
}

function formatPassedOver(passedOver: readonly LeftOut[]): string {
  return passedOver
    .map(({ entry, reason }) => wrap(plain(`Passed over ${entry}: ${reason}.`), "  "))
    .join("\n");
}

/** A note on one line. Of a compiler's or a traceback's many lines, it keeps the one that names the error. */
function summarise(note: string): string {
  const [first, ...rest] = note.split("\n");
  const cause =
    rest.findLast((line) => /^\s*\w*(Error|Exception)\b/.test(line)) ??
    rest.find((line) => /error|undefined/i.test(line));
  return plain(rest.length === 0 ? first : `${first} ${(cause ?? rest[0]).trim()}`);
}

export function formatImport({ out, entrants, missing, passedOver }: ImportResult, game: string): string {
  const rows = entrants.map(({ name, ready, note }) => [
    plain(name),
    ready ? style.green("ready") : style.red("needs you"),
    summarise(note),
  ]);
  const folder = plain(shellWord(showPath(out)));
  const readiness = formatReadiness(entrants.filter(({ ready }) => ready).length, entrants.length);
  return paragraphs(
    formatTable([["Entrant", "State", "Note"], ...rows], []),
    formatPassedOver(passedOver),
    missing.length > 0 && wrap(`Nothing was found from ${plain(missing.join(", "))}.`, "  "),
    `${readiness} To see each one play:\n  arena check ${plain(shellWord(game))} ${folder}`,
  );
}

export function formatChecks({ entrants, passedOver }: EntriesReport): string {
  const columns = STEPS.filter((name) =>
    entrants.some(({ steps }) => steps.some((step) => step.name === name)),
  );
  const rows = entrants.map(({ name, steps }) => [
    plain(name),
    ...columns
      .map((column) => steps.find((step) => step.name === column))
      .map((step) => (step ? MARKS[step.status] : "")),
  ]);
  const details = entrants.flatMap(({ name, steps }) =>
    steps
      .filter(({ status }) => status === "fail" || status === "warn")
      .map((step) => `${style.bold(plain(name))}, ${step.name}: ${plainLines(step.message, "    ")}`),
  );
  return paragraphs(
    formatTable([["Entrant", ...columns], ...rows], []),
    ...details,
    formatPassedOver(passedOver.filter(({ mayBeEntry }) => mayBeEntry)),
    formatReadiness(entrants.filter(({ ok }) => ok).length, entrants.length),
  );
}
