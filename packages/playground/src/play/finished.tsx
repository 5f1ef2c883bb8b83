// The latest matches that were played to their end, so that beginning another loses no result and no replay.
import { formatReplay, InputError, parseReplay, type Replay, type Seat, withoutLogs } from "@arena/game";
import { formatCount } from "@arena/support/text";
import { Icon, recall, remember, useStored } from "@arena/ui";
import { ownKey } from "@arena/ui/account";
import { useMemo } from "preact/hooks";
import { DownloadReplay } from "../shell/download-replay";

const MAX_MATCHES = 10;
/** The oldest make way, so that the list cannot take the room that drafts need. */
const MAX_STORED_LENGTH = 300_000;

interface Finished {
  /** The person's seat. */
  seat: Seat;
  replay: Replay;
}

const keyOf = (game: string): string => ownKey(`by-hand/${game}/finished`);

/** Each match is a line, the latest first: the person's seat, and then the replay. */
const linesOf = (game: string): string[] => recall(keyOf(game))?.split("\n") ?? [];

/** Adds a match to its game's list, unless it is there. Logs and drawings are left out, for their size. */
export function keepFinished(game: string, seat: Seat, replay: Replay): void {
  const line = `${seat}${formatReplay(withoutLogs(replay)).trim()}`;
  const earlier = linesOf(game);
  if (earlier.includes(line) || line.length > MAX_STORED_LENGTH) return;
  const lines = [line, ...earlier].slice(0, MAX_MATCHES);
  while (lines.join("").length > MAX_STORED_LENGTH) lines.pop();
  remember(keyOf(game), lines.join("\n"));
}

function readFinished(game: string): Finished[] {
  return linesOf(game).flatMap((line) => {
    try {
      return { seat: line[0] === "0" ? 0 : 1, replay: parseReplay(line.slice(1)) };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

function describe({ seat, replay: { players, winner, scoreless } }: Finished): string {
  const [mine, theirs] = [players[seat], players[1 - seat]];
  const outcome = winner === seat ? "You beat" : winner === null ? "You drew with" : "You lost to";
  if (scoreless && !theirs.fault) return `${outcome} ${theirs.name}`;
  const how = theirs.fault ? "by forfeit" : `${formatCount(mine.score)} to ${formatCount(theirs.score)}`;
  return `${outcome} ${theirs.name}, ${how}`;
}

/** The list, with a way to watch and to save each match. */
export function FinishedMatches({ game, onWatch }: { game: string; onWatch(replay: Replay): void }) {
  const stored = useStored(keyOf(game));
  const matches = useMemo(() => readFinished(game), [stored]);
  if (matches.length === 0) return null;
  return (
    <details class="finished">
      <summary>Your finished matches</summary>
      <ol>
        {matches.map((match, index) => (
          <li key={index} class="row">
            <p>{describe(match)}</p>
            <button type="button" class="pill" onClick={() => onWatch(match.replay)}>
              <Icon name="play" /> Watch
            </button>
            <DownloadReplay replay={match.replay} />
          </li>
        ))}
      </ol>
    </details>
  );
}
