import { formatReplay, type Replay, type Seat } from "@arena/game";
import { findRenderer } from "../renderers";

const FILE_NAME = "match.json";

function save(replay: Replay): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([formatReplay(replay)], { type: "application/json" }));
  link.download = FILE_NAME;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** How to feed a bot this match again. The reader may have only the page, so it offers the replay's file. */
export function Rerun({ replay, seat, purpose }: { replay: Replay; seat: Seat; purpose: string }) {
  const rules = findRenderer(replay.game) ? "" : " --game MODULE";
  return (
    <p class="rerun">
      {purpose},{" "}
      <button type="button" class="link" onClick={() => save(replay)}>
        save the replay
      </button>{" "}
      and run <code>{`arena rerun ${FILE_NAME} YOUR_BOT --seat ${seat}${rules}`}</code>
    </p>
  );
}
