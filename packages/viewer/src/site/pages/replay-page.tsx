import { shownGame } from "@arena/games/shown";
import { Icon, Problem } from "@arena/ui";
import { spoilersInAddress, syncAddress, turnInAddress } from "@arena/ui/page";
import { type Opened, openRecording, Player } from "@arena/ui/player";
import { Cursor } from "@arena/ui/renderer";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ListProblem, useMatches, useRecording } from "../load";
import type { Tournament } from "../tournament";

const SUPERSEDED =
  "it is from an earlier run, and no longer part of these results. See the bots' matches for today's.";

/** One of the site's replays, which is undefined while it loads, and a cursor that is kept in the address. */
export function useReplay(name: string, spoilers?: boolean): { opened?: Opened; cursor: Cursor } {
  const recording = useRecording(name);
  const replay = useMemo(() => {
    const opened = recording && openRecording(recording, { builtIn: shownGame });
    const cursor = new Cursor(opened, { turn: turnInAddress(), spoilers: spoilers ?? spoilersInAddress() });
    return { opened, cursor };
  }, [recording, spoilers]);
  useLayoutEffect(() => (replay.opened ? syncAddress(replay.cursor) : undefined), [replay]);
  return replay;
}

interface Props {
  tournament: Tournament;
  name: string;
  /** The bot whose list has the match. */
  owner: string | undefined;
  /** The address of its pairing, and of the page before this one. */
  back: string;
  from: string | null;
}

export function ReplayPage({ tournament, name, owner, back, from }: Props) {
  const { opened, cursor } = useReplay(name);
  const list = useMatches(tournament, owner);
  // Going back, and not on to the same address, finds the list as the reader left it.
  const goBack = (event: Event): void => {
    event.preventDefault();
    history.back();
  };
  const backLink = (
    <a class="pill" href={back} onClick={from === back ? goBack : undefined}>
      <Icon name="previous" /> Matches
    </a>
  );
  if (opened && "replay" in opened) {
    return (
      <main>
        <Player match={opened} cursor={cursor}>
          {backLink}
        </Player>
      </main>
    );
  }

  let message = <p class="quiet">Loading the replay…</p>;
  if (list?.outdated) message = <ListProblem title="This replay has been superseded" list={list} />;
  else if (opened && list) {
    const isListed = list.problem || list.matches.some(({ replay }) => replay === name);
    message = isListed ? (
      <Problem {...opened} />
    ) : (
      <Problem title="This replay has been superseded" causes={[SUPERSEDED]} />
    );
  }
  return (
    <main class="welcome">
      <h1>Replay</h1>
      {message}
      {backLink}
    </main>
  );
}
