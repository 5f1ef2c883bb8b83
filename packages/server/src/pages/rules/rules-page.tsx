import { formatMs, formatNumber, Icon, plural } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { useEffect, useRef } from "preact/hooks";
import type { ContestInfo } from "../../about/routes";
import { titleOfLanguage } from "../../core/languages";
import { to } from "../addresses";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { Empty, Pending } from "../parts/basics";
import { formatBytes, formatMoment } from "../parts/format";
import { HowItWorks } from "./how-it-works";
import { Starters } from "./starters";
import { Toolsets } from "./toolsets";

function formatSetting(value: ContestInfo["settings"][string]): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? formatNumber(value) : value;
}

function conditionsOf(contest: ContestInfo): string[][] {
  const { settings, time, turnName, memoryMb, limits, deadline, isClosed, freeze, languages } = contest;
  return [
    ...Object.entries(settings).map(([key, value]) => [key, formatSetting(value)]),
    [
      "Thinking time",
      time
        ? `${formatMs(time.bankMs)} a match, and ${formatMs(time.incrementMs)} more each ${turnName}`
        : "No limit",
    ],
    ["Memory", `${formatNumber(memoryMb)} MB`],
    ["Languages", languages.map(titleOfLanguage).join("; ")],
    [
      "Handing in",
      `Up to ${formatBytes(limits.uploadBytes)}, ${plural(limits.uploadsPerMinute, "time")} a minute`,
    ],
    ["Deadline", isClosed ? "Uploads are closed" : deadline ? formatMoment(deadline) : "None yet"],
    ...(freeze ? [["Ladder freezes", formatMoment(freeze)]] : []),
  ];
}

interface Props {
  /** One that the rules link to. */
  page?: string;
  /** The anchor to scroll to. */
  at: string | null;
}

function GameRules({ page, at }: Props) {
  const { gameTitle } = useContestState().contest;
  const rules = useLive("GET /api/rules", { page });
  const html = rules.value?.html;
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (at) article.current?.querySelector(`#rules-${CSS.escape(at)}`)?.scrollIntoView();
  }, [html, at]);
  // The server made this from the organiser's Markdown, and left in it nothing that can run.
  if (html) return <article class="box prose" ref={article} dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <Section title={gameTitle}>
      {rules.value ? (
        <Empty>This game's rules have not been put here. Ask the organiser for them.</Empty>
      ) : (
        <Pending of={rules} />
      )}
    </Section>
  );
}

export function RulesPage({ page, at }: Props) {
  useTitle("Rules");
  const { contest, isAdmitted } = useContestState();
  return (
    <>
      <header class="title">
        <h1>Rules</h1>
        {page && (
          <a class="pill" href={to.rules}>
            <Icon name="previous" /> The game's rules
          </a>
        )}
      </header>
      <div class="columns">
        <GameRules page={page} at={at} />
        <div class="stack">
          <Section title="In this contest" note="Where these differ from the game's rules, these count.">
            <dl class="conditions">
              {conditionsOf(contest).map(([term, value]) => (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <p class="footnote quiet">
              A bot that crashes, runs out of time or makes an illegal move loses that match.
            </p>
            {contest.isWasm && (
              <p class="footnote quiet">
                Bots run here as WebAssembly, which has no Java, NumPy or threads. The clock counts a bot's
                work, so a busy server never costs you time. Python and TypeScript get less done in a second
                than on your own computer.
              </p>
            )}
            {isAdmitted && <Toolsets />}
          </Section>
          <Starters />
          <HowItWorks />
        </div>
      </div>
    </>
  );
}
