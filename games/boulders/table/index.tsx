import {
  type BouldersSettings,
  type BouldersView,
  DYNAMITE,
  MAX_POSITION,
  startingSticks,
} from "@arena/boulders-core";
import { countOf, formatCount } from "@arena/support/text";
import { type Table, type TableProps, useKeys } from "@arena/ui/table";
import { PredictabilityReport } from "./report";
import "./table.css";

/** The three positions that matter, each with the one that it beats. */
const CYCLE = [
  [1, 4],
  [2, 1],
  [4, 2],
];

function Moves({ hand, live }: Pick<TableProps<BouldersView, number>, "hand" | "live">) {
  const { view, opponent } = hand;
  const majority = Math.floor(view.games / 2) + 1;
  // A slip of the finger should not play a dud.
  const play = (move: number) =>
    hand.play(({ mySticks }) => (move === DYNAMITE && mySticks === 0 ? undefined : move));
  const byKey = (move: number) => (event: KeyboardEvent) => event.repeat || play(move);
  const digits = Array.from({ length: 10 }, (_, digit) => [digit, byKey(digit)]);
  useKeys(live, { ...Object.fromEntries(digits), d: byKey(DYNAMITE) });
  const launch = (event: SubmitEvent): void => {
    event.preventDefault();
    play(Number(new FormData(event.currentTarget as HTMLFormElement).get("position")));
  };
  return (
    <section class={`box controls seat${hand.seat}`}>
      <header>
        <h2>First to {countOf(majority, "point")} wins</h2>
        <span class="quiet left">{countOf(view.games - view.game, "game")} left</span>
      </header>
      <p>It is like rock, paper, scissors: pick how high up to roll your boulder from.</p>
      <div class="moves">
        {CYCLE.map(([move, beaten]) => (
          <button key={move} type="button" aria-keyshortcuts={String(move)} onClick={() => play(move)}>
            <b>{move}</b> beats {beaten}
          </button>
        ))}
        <button
          type="button"
          class="dynamite"
          aria-keyshortcuts="D"
          aria-disabled={view.mySticks === 0}
          onClick={() => play(DYNAMITE)}
        >
          <b>Dynamite</b> beats any number
        </button>
      </div>
      <p class="sticks">
        You have <b>{countOf(view.mySticks, "stick")}</b> of dynamite, and {opponent} has{" "}
        <b>{formatCount(view.theirSticks)}</b>. A draw makes the next game worth more
        {view.mySticks > 0 && ", so save yours for a big one"}.
      </p>
      {Math.max(view.myPoints, view.theirPoints) >= majority && (
        <p class="row decided">
          <b>{view.myPoints >= majority ? "You have" : `${opponent} has`} enough to win.</b>
          <button type="button" class="pill main" onClick={() => hand.finish()}>
            Skip to the end
          </button>
        </p>
      )}
      <details>
        <summary>Other numbers, and keys</summary>
        <p>The higher number wins, unless it is more than twice the lower. Two sticks of dynamite draw.</p>
        <form class="row" onSubmit={launch}>
          <label class="row">
            Any number <input name="position" type="number" required min={1} max={MAX_POSITION} />
          </label>
          <button type="submit" class="pill">
            Roll
          </button>
        </form>
        <p>
          The keys <kbd>1</kbd> to <kbd>9</kbd> play that number, and <kbd>D</kbd> plays dynamite.
        </p>
      </details>
    </section>
  );
}

/** The mountain, with the moves beside it. After the match, it shows how predictable the person was. */
function BouldersTable({ hand, live, notice, Picture }: TableProps<BouldersView, number>) {
  return (
    <>
      <Picture />
      <div class="side">
        {notice || <Moves hand={hand} live={live} />}
        {hand.isOver && <PredictabilityReport hand={hand} />}
      </div>
    </>
  );
}

export default {
  Component: BouldersTable,
  firstOpponent: "cycler",
  // There is a stick for each 100 games, so 100 is the shortest match with dynamite.
  sizes: () => [100, 200, 300].map((games) => ({ games, practice: true })),
  describeSize: ({ games }: BouldersSettings) =>
    `${countOf(games, "game")}, ${countOf(startingSticks(games), "stick")}`,
  drawNote: "A win takes more points than half the games.",
} satisfies Table<BouldersView, number>;
