import "./series.css";
import { formatPercent, percent } from "@arena/ui";
import { usePlayground } from "../shell/context";
import type { DraftMatch } from "./matches";
import { climbs, outcomeOf, type SeriesScore, scoreOf } from "./progress";
import type { Series } from "./use-runs";

interface Props {
  series: Series;
  isRunning: boolean;
  shown: DraftMatch | undefined;
  /** The next bot on the ladder. */
  next: string | undefined;
  onShow(match: DraftMatch): void;
  onOpponent(name: string): void;
}

function conclusion(opponent: string, score: SeriesScore, hasClimbed: boolean): string {
  if (score.low > 0.5) return `Your bot beats ${opponent}`;
  if (score.high < 0.5) return `Your bot is not yet a match for ${opponent}`;
  return hasClimbed ? `Your bot holds ${opponent} level` : `Too close to call against ${opponent}`;
}

function Interval({ score: { share, low, high, wins, draws, losses } }: { score: SeriesScore }) {
  return (
    <>
      <p class="share">
        <b>{formatPercent(share)}</b>
        <span>
          95% interval {formatPercent(low)} to {formatPercent(high)}
          <span class="counts">
            <span class="win">{wins} won</span> <span class="draw">{draws} drawn</span>{" "}
            <span class="loss">{losses} lost</span>
          </span>
        </span>
      </p>
      <div class="scale" aria-hidden="true">
        <i style={{ left: percent(low), right: percent(1 - high) }} />
        <b style={{ left: percent(share) }} />
        <span>0%</span>
        <span>level</span>
        <span>100%</span>
      </div>
    </>
  );
}

/** The score of many matches as they come in, and a button for each, which shows that match. */
export function SeriesCard({ series, isRunning, shown, next, onShow, onOpponent }: Props) {
  const { opponent, matches } = series;
  const { game } = usePlayground();
  const outcomes = matches.flatMap((match) => (match ? outcomeOf(match) : []));
  const score = outcomes.length > 0 ? scoreOf(outcomes) : undefined;
  const isWhole = score && outcomes.length === matches.length;
  const hasClimbed = Boolean(isWhole && climbs(game, opponent, score));
  const soFar = `${isRunning ? "Playing" : "Stopped against"} ${opponent}: ${outcomes.length} of ${matches.length}`;
  return (
    <section class="row series" aria-label="Series">
      <div class="summary">
        <h2 aria-live={isWhole ? "polite" : "off"}>
          {isWhole ? conclusion(opponent, score, hasClimbed) : soFar}
        </h2>
        {score && <Interval score={score} />}
        <p class="row after">
          <span class="quiet">Choose a match to watch it.</span>
          {hasClimbed && next && (
            <button type="button" class="pill" onClick={() => onOpponent(next)}>
              Next rung: {next}
            </button>
          )}
        </p>
      </div>
      <div class="squares">
        {matches.map((match, index) => {
          const label = `Match ${index + 1}: ${match ? outcomeOf(match) : "not played"}`;
          return (
            <button
              key={index}
              type="button"
              class={match && outcomeOf(match)}
              title={label}
              aria-label={label}
              aria-pressed={match !== undefined && match === shown}
              disabled={!match}
              onClick={() => match && onShow(match)}
            />
          );
        })}
      </div>
    </section>
  );
}
