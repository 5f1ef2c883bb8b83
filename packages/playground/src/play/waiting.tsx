import { formatCount } from "@arena/game/internal/text";
import { useShell } from "../shell/context";
import { Quoting } from "../shell/quoting";
import { begin } from "./current";
import type { HandMatch } from "./hand-match";

/** Why the person cannot move, in a match that is not over. */
export function Waiting({ hand }: { hand: HandMatch }) {
  const shell = useShell();
  const { state, match } = hand;
  if (state !== "stuck") {
    return (
      <p class="box" role="status">
        {state === "starting"
          ? `Starting ${hand.opponent}…`
          : `Finishing it for you: ${match.game.turnName} ${formatCount(match.turn)}…`}
      </p>
    );
  }
  return (
    <section class="box" role="alert">
      <p class="fault">
        <Quoting text={hand.problem} />
      </p>
      <p>
        Mend it on the <a href="#write">Write page</a>. This match will wait for you.
      </p>
      <div class="row">
        <button type="button" class="pill main" onClick={() => begin(hand.setup, shell)}>
          Try again
        </button>
      </div>
    </section>
  );
}
