import { type Fault, formatReplay, type Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { capitalise } from "@arena/support/text";
import { download, formatNumber, Name, visible } from "../basics";
import type { OpenedMatch } from "./open";

const FAULT_VERBS = { crash: "crashed", timeout: "ran out of time", illegal: "made an illegal move" };

/** Such as "crashed on tick 7". */
export function describeFault({ kind, turn }: Pick<Fault, "kind" | "turn">, turnName: string): string {
  // Such a bot may never have run.
  if (kind === "crash" && turn < 0) return "could not be started";
  return `${FAULT_VERBS[kind]} ${turn < 0 ? "before it was ready" : `on ${turnName} ${formatNumber(turn)}`}`;
}

const FILE_NAME = "match.json";

/** How to feed a bot this match again. The reader may have only the page, so it offers the replay's file. */
export function Rerun({ match, seat, purpose }: { match: OpenedMatch; seat: Seat; purpose: string }) {
  const rules = match.isBuiltIn ? "" : " --game MODULE";
  return (
    <p class="rerun">
      {purpose},{" "}
      <button type="button" class="link" onClick={() => download(FILE_NAME, formatReplay(match.replay))}>
        save the replay
      </button>{" "}
      and run <code>{`arena rerun ${FILE_NAME} YOUR_BOT --seat ${seat}${rules}`}</code>
    </p>
  );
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
