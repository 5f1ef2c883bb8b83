// The page that one entrant gets. It has no script, so it can be read from a mail or a class tool's preview.

import type { LogEntry, Seat } from "@arena/game";
import type { MatchRecord, Standing, TournamentResult } from "@arena/game/internal/results";
import { formatCount } from "@arena/support/text";
import { escapeHtml } from "../../built-pages";
import { withoutFolders } from "../private-paths";

/** A match that a page tells of. */
export interface ChosenMatch {
  match: MatchRecord;
  seat: Seat;
  /** The file of its replay's page and the entrant's log, unless no replay can be read. */
  replay?: { file: string; log: readonly LogEntry[] };
}

const LOG_LINES = 20;
const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif; }
  body { max-width: 46em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
  h1, h3 { margin-bottom: 0.2em; }
  h1 + p, h3 + p { margin-top: 0; }
  table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.3em 0.5em; border-bottom: 1px solid #8884; text-align: right; }
  th { white-space: nowrap; }
  tr > :first-child { text-align: left; padding-left: 0; }
  pre { padding: 0.7em 1em; border-radius: 0.4em; background: #8882; font-size: 0.85em; white-space: pre-wrap; }
  .fault { border-left: 4px solid #d33; }`;

/** Markup, as opposed to text that must be escaped. */
class Html {
  constructor(readonly markup: string) {}
}

type Content = string | number | Html | undefined | readonly Content[];

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(toMarkup).join("");
  return escapeHtml(String(content ?? ""));
}

function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, at) => part + toMarkup(contents[at])).join(""));
}

function page(name: string, game: string, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}: ${game} feedback</title>
<style>${new Html(STYLE)}</style>
<main>
<h1>${name}</h1>
${body}
</main>
</html>
`.markup;
}

function opponentsTable({ pairings }: TournamentResult, name: string): Html {
  const rows = pairings
    .filter(({ a, b }) => a === name || b === name)
    .map(({ a, b, wins, draws, losses }) =>
      a === name ? ([b, wins, draws, losses] as const) : ([a, losses, draws, wins] as const),
    )
    .sort((x, y) => y[3] - y[1] - (x[3] - x[1]));
  return html`<table>
<tr><th>Opponent</th><th>Won</th><th>Drawn</th><th>Lost</th></tr>
${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</table>`;
}

function describeMatch({ match, seat, replay }: ChosenMatch, { scoreless }: TournamentResult): Html {
  const fault = match.faults[seat];
  const played = match.winner === null ? "Drew with" : match.winner === seat ? "Won against" : "Lost to";
  const score = scoreless ? "" : `The score was ${match.scores[seat]} to ${match.scores[1 - seat]}.`;
  const when =
    fault && (fault.turn < 0 ? "It failed before its first turn." : `It failed on turn ${fault.turn}.`);
  const link = replay
    ? html`<a href="${replay.file}">Watch it, with your log</a>.`
    : html`There is no replay. Its seed was ${match.seed}, with your bot ${seat === 0 ? "first" : "second"}.`;
  const lines = (replay?.log ?? []).flatMap(({ text }) => text.trimEnd().split("\n")).slice(-LOG_LINES);
  const log = html`<details><summary>The end of your log</summary><pre>${lines.join("\n")}</pre></details>`;
  return html`<h3>${fault ? "Forfeited to" : played} ${match.names[1 - seat]}</h3>
<p>${when ?? (match.faults[1 - seat] ? "The opponent forfeited." : score)} ${link}</p>
${fault ? html`<pre class="fault">${withoutFolders(fault.message)}</pre>` : ""}${lines.length > 0 ? log : ""}
`;
}

export function playerPage(
  result: TournamentResult,
  standing: Standing,
  shown: readonly ChosenMatch[],
): string {
  const { name, rank, wins, draws, losses, forfeits } = standing;
  const { title = result.game } = result;
  const [won, drawn, lost] = [wins, draws, losses].map(formatCount);
  const forfeited = forfeits > 0 ? ` It forfeited ${formatCount(forfeits)} of its matches.` : "";
  const body = html`<p>Place ${rank} of ${result.standings.length} in ${title}. Your bot won ${won}, drew ${drawn} and lost ${lost}.${forfeited}</p>
${shown.length > 0 ? html`<h2>Matches to learn from</h2>` : ""}
${shown.map((match) => describeMatch(match, result))}
<h2>Against each opponent</h2>
${opponentsTable(result, name)}`;
  return page(name, title, body);
}

export function leftOutPage({ game, title = game }: TournamentResult, name: string, reason: string): string {
  return page(
    name,
    title,
    html`<p>Your entry could not play in ${title}:</p>\n<pre class="fault">${reason}</pre>`,
  );
}
