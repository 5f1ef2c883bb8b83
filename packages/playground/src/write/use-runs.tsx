import { warningsIn } from "@arena/game/internal";
import { useEffect, useRef, useState } from "preact/hooks";
import { currentDraft, type Draft } from "../drafts";
import { DraftError, lineIn } from "../drafts/build";
import { compileDraft } from "../play/compile-draft";
import { usePlayground } from "../shell/context";
import { Quoting } from "../shell/quoting";
import { askTypeScript } from "../typescript/client";
import { type DraftMatch, playMatches } from "./matches";
import type { Feedback, SetFeedback } from "./notice";
import { outcomeOf, recordSeries, scoreOf } from "./progress";

/** How many matches a series has. */
export const SERIES_LENGTH = 100;

/** Many matches against one bot. Those not yet played are missing. */
export interface Series {
  opponent: string;
  matches: (DraftMatch | undefined)[];
}

interface Runs {
  isRunning: boolean;
  /** Whether the run still waits for the server to build the draft. */
  isBuilding?: boolean;
  /** As it was when it played. */
  draft?: Draft;
  shown?: DraftMatch;
  series?: Series;
}

const newSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));

/** An action that `play` returns is wrong only afterwards, so the nearest line is the method's own. */
function lineOfPlay({ text }: Draft): number | undefined {
  return (
    text.split("\n").findIndex((line) => /^(\s*(async )?(def )?|\w\S* )play\s*[(=]/.test(line)) + 1 ||
    undefined
  );
}

/** Why a run ended early. */
function failure(draft: Draft, message: string, line?: number, details?: string): Feedback {
  const words = (
    <>
      <Quoting text={message} />
      {details && <pre>{details}</pre>}
    </>
  );
  return { draft, tone: "bad", words, line };
}

function problemIn({ replay, seat, line }: DraftMatch, draft: Draft, turnName: string): Feedback | undefined {
  const { fault } = replay.players[seat];
  if (!fault) return undefined;
  const when = fault.turn < 0 ? "before the match began" : `on ${turnName} ${fault.turn}`;
  const cause = fault.message.split("\n")[0].replace(/ \(at bot\.\w+:\d+\)(?=\.?$|\. )/, "");
  const blamed = line ?? (fault.kind === "illegal" ? lineOfPlay(draft) : undefined);
  return failure(draft, `Your bot stopped ${when}: ${cause}`, blamed);
}

/** What the kit has warned of in the bot's log, such as a misspelt method. A contest's verdict says the same. */
function kitWarnings({ replay, seat }: DraftMatch, draft: Draft): Feedback | undefined {
  const warnings = warningsIn(replay.players[seat].log);
  if (warnings.length === 0) return undefined;
  return { draft, tone: "plain", words: <Quoting text={`Your bot ran, but ${warnings.join(" Also, ")}`} /> };
}

/** A type error does not stop a run, but is often why a bot plays badly. */
async function firstTypeError(draft: Draft): Promise<Feedback | undefined> {
  if (draft.language !== "typescript") return undefined;
  const [error] = await askTypeScript("findErrors", { text: draft.text, kit: draft.kit }).catch(() => []);
  if (!error) return undefined;
  const line = draft.text.slice(0, error.from).split("\n").length;
  const text = `Your bot ran, but line ${line} has a type error: ${error.message.split("\n")[0]}`;
  return { draft, tone: "plain", words: <Quoting text={text} />, line };
}

/** Nor does a warning, such as of a function that ends without its return. */
async function compilerWarnings(draft: Draft): Promise<Feedback | undefined> {
  const program = draft.language === "cpp" ? await compileDraft(draft).catch(() => undefined) : undefined;
  if (program?.language !== "cpp" || !program.warnings) return undefined;
  const words = (
    <>
      Your bot ran, but the compiler warns: <pre>{program.warnings}</pre>
    </>
  );
  return { draft, tone: "plain", words, line: lineIn(program.warnings) };
}

/** Runs the current draft, one run at a time, and keeps what came of the last. */
export function useRuns(report: SetFeedback) {
  const { game, settings, time } = usePlayground();
  const [runs, setRuns] = useState<Runs>({ isRunning: false });
  const running = useRef<AbortController | undefined>(undefined);
  const change = (part: Partial<Runs>): void => setRuns((before) => ({ ...before, ...part }));
  useEffect(() => () => running.current?.abort(), []);

  /** Starts a run in place of any other. An empty seed is chosen at random. */
  async function start(opponent: string, count: number, givenSeed: string): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const draft = currentDraft(game);
    const seed = givenSeed.trim() || newSeed();
    const isSeries = count > 1;
    const seeds = isSeries ? Array.from({ length: count }, (_, index) => `${seed}-${index + 1}`) : [seed];
    const matches: Series["matches"] = seeds.map(() => undefined);
    let problem: Feedback | undefined;
    const onPlayed = (played: DraftMatch, index: number): void => {
      matches[index] = played;
      if (isSeries) change({ series: { opponent, matches: [...matches] } });
      if (problem) return;
      problem = problemIn(played, draft, game.turnName);
      if (problem || !isSeries) change({ shown: played, draft });
    };

    const cleared = isSeries
      ? { series: { opponent, matches }, shown: undefined, draft }
      : { series: undefined };
    change({ isRunning: true, isBuilding: draft.language === "cpp", ...cleared });
    report(undefined);
    try {
      const program = await compileDraft(draft);
      signal.throwIfAborted();
      change({ isBuilding: false });
      await playMatches({ game, settings, time, program, opponent, seeds, signal, onPlayed });
      if (isSeries && !problem) {
        const all = matches as DraftMatch[];
        recordSeries(game, opponent, scoreOf(all.map(outcomeOf)));
        // A loss has the most to teach.
        const first = all.find((match) => outcomeOf(match) === "loss") ?? all[0];
        setRuns((before) => ({ ...before, shown: before.shown ?? first }));
      }
    } catch (error) {
      const { line, details }: Partial<DraftError> = error instanceof DraftError ? error : {};
      problem = failure(draft, (error as Error).message, line, details);
    }
    if (signal.aborted) return;
    change({ isRunning: false });
    if (problem) return report(problem);
    const hint =
      kitWarnings(matches[0] as DraftMatch, draft) ??
      (await firstTypeError(draft)) ??
      (await compilerWarnings(draft));
    // A hint gives way to anything that has happened since the run began.
    if (!signal.aborted) report((latest) => latest ?? hint);
  }

  return {
    ...runs,
    start,
    stop(): void {
      running.current?.abort();
      change({ isRunning: false });
    },
    show: (shown: DraftMatch) => change({ shown }),
  };
}
