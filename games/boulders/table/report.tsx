import type { BouldersView } from "@arena/boulders-core";
import { formatCount } from "@arena/support/text";
import type { MatchAtTable } from "@arena/ui/table";
import { useMemo } from "preact/hooks";
import { FEWEST_GUESSES, measurePredictability, type Predictability } from "./predictability";

const SHOWN_GUESSES = 100;

function summarise({ hits, guesses, byLuck }: Predictability): string {
  if (hits <= byLuck) return "Hard to read";
  const share = hits / guesses.length;
  return share < 0.5 ? "A little predictable" : share < 0.7 ? "Easy to read" : "An open book";
}

function Findings({ found }: { found: Predictability }) {
  const { guesses, hits, byChance, byLuck, habit } = found;
  const shown = guesses.slice(-SHOWN_GUESSES);
  return (
    <>
      <p class="summary">
        <b>{summarise(found)}</b> <b>{Math.round((100 * hits) / guesses.length)}%</b>
      </p>
      <p>
        From your earlier moves alone, a guesser got <b>{formatCount(hits)}</b> of your{" "}
        {formatCount(guesses.length)} numbers right. Against dice, it gets about {formatCount(byChance)}, or
        up to {formatCount(byLuck)} with luck.
      </p>
      <div
        class="guesses"
        role="img"
        aria-label={`Of your last ${shown.length} numbers, ${shown.filter(({ wasGuessed }) => wasGuessed).length} were guessed`}
      >
        {shown.map(({ move, wasGuessed }, index) => (
          <i key={index} class={wasGuessed ? "guessed" : undefined} data-move={move < 100 ? move : "…"} />
        ))}
      </div>
      <p class="quiet key">
        Your {shown.length < guesses.length && `last ${shown.length} `}numbers in order. It guessed the
        coloured ones.
      </p>
      {habit && hits > byLuck && (
        <p class="habit">
          <b>Your biggest habit.</b> {habit.situation}, you played {formatCount(habit.move)} in{" "}
          {formatCount(habit.times)} of {formatCount(habit.outOf)} games.
        </p>
      )}
    </>
  );
}

/** How predictable the person was, in the games that they played themselves. */
export function PredictabilityReport({ hand }: { hand: MatchAtTable<BouldersView, number> }) {
  const found = useMemo(() => {
    const byHand = (moves: readonly number[]) => moves.slice(hand.from, hand.from + hand.played);
    return measurePredictability(byHand(hand.view.myHistory), byHand(hand.view.theirHistory));
  }, [hand]);
  return (
    <section class={`box report seat${hand.seat}`}>
      <h3>How predictable were you?</h3>
      {found.guesses.length < FEWEST_GUESSES ? (
        <p>Play at least {FEWEST_GUESSES} numbers yourself to find out.</p>
      ) : (
        <Findings found={found} />
      )}
    </section>
  );
}
