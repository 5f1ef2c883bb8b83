import { Icon, Problem, prefersLessMotion } from "@arena/ui";
import { syncAddress, turnInAddress } from "@arena/ui/page";
import { Player } from "@arena/ui/player";
import { SECOND_SEATS_VIEW } from "@arena/ui/renderer";
import { useLayoutEffect, useState } from "preact/hooks";
import { to } from "../addresses";
import { downloadAddress } from "../live/request";
import { useContestState, useTitle } from "../live/use-live";
import { Greeting, Pill } from "../parts/basics";
import { useReplay } from "./use-replay";

/** @param canGoBack - Whether the reader came from another of these pages. */
export function MatchPage({ id, canGoBack }: { id: string; canGoBack: boolean }) {
  const { me } = useContestState();
  // A link to a turn is for looking at that turn.
  const [autoplay] = useState(() => turnInAddress() === 0 && !prefersLessMotion());
  const { opened, cursor } = useReplay(id, false);
  const match = opened && "replay" in opened ? opened : undefined;
  useTitle(match?.replay.players.map(({ name }) => name).join(" vs ") ?? "Match");
  useLayoutEffect(() => match && syncAddress(cursor), [match, cursor]);
  // An entrant's own match opens as their bot saw it, so that its log agrees with the board.
  const isSecond = match !== undefined && match.replay.players[1].name === me?.entry;
  useLayoutEffect(() => {
    if (isSecond) cursor.flip(SECOND_SEATS_VIEW);
  }, [isSecond, cursor]);
  // Going back, and not on to the same address, finds the list as the reader left it.
  const back = canGoBack ? (
    <Pill onClick={() => history.back()}>
      <Icon name="previous" /> Back
    </Pill>
  ) : (
    <a class="pill" href={to.ladder}>
      <Icon name="previous" /> Ladder
    </a>
  );
  if (match) {
    return (
      <main>
        <Player
          match={match}
          cursor={cursor}
          autoplay={autoplay}
          isLogPrivate={(name) => me?.role !== "organiser" && name !== me?.entry}
        >
          {back}
          <a
            class="round"
            href={downloadAddress("GET /api/matches/:id/replay", { id })}
            download={`match-${id}.json`}
            title="Download the replay"
            aria-label="Download the replay"
          >
            <Icon name="download" />
          </a>
        </Player>
      </main>
    );
  }
  return (
    <main class="welcome">
      <Greeting title={opened ? "No replay" : "Loading the match…"} />
      {opened && "causes" in opened && <Problem {...opened} />}
      {back}
    </main>
  );
}
