import type { Fault } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { capitalise } from "@arena/support/text";
import { formatNumber, visible } from "../basics/format";
import { Name } from "../basics/name";
import type { OpenedMatch } from "./open";
import { Rerun } from "./rerun";

const FAULT_VERBS = { crash: "crashed", timeout: "ran out of time", illegal: "made an illegal move" };

/** Such as "crashed on tick 7". */
export function describeFault({ kind, turn }: Pick<Fault, "kind" | "turn">, turnName: string): string {
  // Such a bot may never have run.
  if (kind === "crash" && turn < 0) return "could not be started";
  return `${FAULT_VERBS[kind]} ${turn < 0 ? "before it was ready" : `on ${turnName} ${formatNumber(turn)}`}`;
}

/** The cause of each forfeit, on every turn, and with `advise` what its author can do next. */
export function Forfeits({ match, advise }: { match: OpenedMatch; advise: boolean }) {
  return SEATS.map((seat) => {
    const { name, fault } = match.replay.players[seat];
    if (!fault) return null;
    // The last line of a log is where most languages name the exception.
    const [cause, ...logEnd] = fault.message.split("\n");
    return (
      <div key={seat} class="forfeit">
        <p class="cause">
          <Name of={name} seat={seat} />: {capitalise(visible(cause))}{" "}
          {advise && logEnd.length > 0 && (
            <span class="quiet">
              · Last logged: <code>{visible(logEnd[logEnd.length - 1].trim())}</code>
            </span>
          )}
        </p>
        {advise && <Rerun match={match} seat={seat} purpose="To see it happen again" />}
      </div>
    );
  });
}
