import { formatReplay, type Replay, type Seat } from "@arena/game";
import { download } from "@arena/ui";
import { findRenderer } from "../renderers";

const FILE_NAME = "match.json";

/** How to feed a bot this match again. The reader may have only the page, so it offers the replay's file. */
export function Rerun({ replay, seat, purpose }: { replay: Replay; seat: Seat; purpose: string }) {
  const rules = findRenderer(replay.game) ? "" : " --game MODULE";
  return (
    <p class="rerun">
      {purpose},{" "}
      <button type="button" class="link" onClick={() => download(FILE_NAME, formatReplay(replay))}>
        save the replay
      </button>{" "}
      and run <code>{`arena rerun ${FILE_NAME} YOUR_BOT --seat ${seat}${rules}`}</code>
    </p>
  );
}
