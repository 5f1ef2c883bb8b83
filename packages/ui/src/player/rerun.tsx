import { formatReplay, type Seat } from "@arena/game";
import { download } from "../basics/download";
import type { OpenedMatch } from "./open";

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
