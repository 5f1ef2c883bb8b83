import "./ladder.css";
import { formatPercent, Icon } from "@arena/ui";
import { usePlayground } from "../shell/context";
import { nextRung, type Rung } from "./progress";
import { SERIES_LENGTH } from "./use-runs";

interface Props {
  ladder: Rung[];
  opponent: string;
  onOpponent(name: string): void;
}

/** The house bots with the strongest on top, and how far the user has climbed. Choosing one makes it the opponent. */
export function Ladder({ ladder, opponent, onOpponent }: Props) {
  const { unbeatable } = usePlayground().game;
  const rungs = ladder.filter(({ isWarmUp }) => !isWarmUp);
  const warmUps = ladder.filter(({ isWarmUp }) => isWarmUp);
  const next = nextRung(ladder);
  const row = (rung: Rung) => {
    const { name, description, best, isClimbed } = rung;
    const number = rung === ladder.at(-1) ? <Icon name="crown" /> : rungs.indexOf(rung) + 1 || "";
    return (
      <li key={name} class={isClimbed ? "climbed" : rung === next ? "next" : undefined}>
        <button type="button" aria-pressed={name === opponent} onClick={() => onOpponent(name)}>
          <span class="step">{isClimbed ? <Icon name="tick" /> : number}</span>
          <span class="who">
            <b>{name}</b> {rung === next && <span class="tag">next</span>}
            {isClimbed && <span class="unseen">climbed</span>}
            <span class="quiet">{description}</span>
          </span>
          {best !== undefined && (
            <span class="best">
              <span class="quiet">best</span> <b>{formatPercent(best)}</b>
            </span>
          )}
        </button>
      </li>
    );
  };
  return (
    <div class="ladder page-of-text">
      <h2>
        {next
          ? `${rungs.filter(({ isClimbed }) => isClimbed).length} of ${rungs.length} rungs climbed`
          : "You have climbed the whole ladder"}
      </h2>
      <p class="quiet">
        Choose a bot and press Play {SERIES_LENGTH}. Its rung is yours once your score is clearly above 50%.
        {unbeatable && ` Nothing can beat ${unbeatable}, so holding it level is enough.`}
      </p>
      <ol>{rungs.map(row).reverse()}</ol>
      {warmUps.length > 0 && (
        <>
          <h3>To warm up on</h3>
          <ul>{warmUps.map(row).reverse()}</ul>
        </>
      )}
    </div>
  );
}
