import { Icon, Problem } from "@arena/ui";
import { Player, syncAddress, turnInAddress } from "@arena/viewer/internal/parts";
import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf } from "../../client";
import { to } from "../addresses";
import { Greeting } from "../parts/greeting";
import { useSituation, useTitle } from "../shell/context";
import { useReplay } from "./use-replay";

/** @param canGoBack - Whether the reader came from another of these pages. */
export function MatchPage({ id, canGoBack }: { id: string; canGoBack: boolean }) {
  const { me } = useSituation();
  // A link to a turn is for looking at that turn.
  const [autoplay] = useState(
    () => turnInAddress() === 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches,
  );
  const { opened, cursor } = useReplay(id, false);
  const show = opened && "replay" in opened ? opened : undefined;
  useTitle(show?.replay.players.map(({ name }) => name).join(" vs ") ?? "Match");
  useLayoutEffect(() => show && syncAddress(cursor), [show, cursor]);
  // An entrant's own match opens as their bot saw it, so that its log agrees with the board.
  const isSecond = show !== undefined && show.replay.players[1].name === me?.name;
  useLayoutEffect(() => {
    if (isSecond) cursor.flip("turned");
  }, [isSecond, cursor]);
  // Going back, and not on to the same address, finds the list as the reader left it.
  const back = canGoBack ? (
    <button type="button" class="pill" onClick={() => history.back()}>
      <Icon name="previous" /> Back
    </button>
  ) : (
    <a class="pill" href={to.ladder}>
      <Icon name="previous" /> Ladder
    </a>
  );
  if (show) {
    return (
      <main>
        <Player
          show={show}
          cursor={cursor}
          autoplay={autoplay}
          isLogPrivate={(name) => me?.role !== "organiser" && name !== me?.name}
        >
          {back}
          <a
            class="round"
            href={addressOf("GET /api/matches/:id/replay", { id })}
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
